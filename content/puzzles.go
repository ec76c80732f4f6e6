package content

import "embed"

// Puzzles holds the beginners' patterns as records without jumps, easiest first.
//
//go:embed puzzles
var Puzzles embed.FS
