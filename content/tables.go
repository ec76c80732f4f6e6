package content

import _ "embed" // a string, unlike a file system, is read in place

// CentralWins lists the winnable positions of the English board's central game.
// engine/solver defines the format, and makes the file with go generate.
//
//go:embed tables/english.wins
var CentralWins string
