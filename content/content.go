// Package content embeds the data that ships in the binary. It holds no logic.
package content

import "embed"

// Boards holds the flat built-in boards, as boards/NAME.board.
//
//go:embed boards
var Boards embed.FS
