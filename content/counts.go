package content

import "embed"

// Counts holds the named resource counts of a built-in board, as counts/NAME.counts.
//
//go:embed counts
var Counts embed.FS

// Maps holds a win by block removals from a built-in board's usual start, as
// maps/NAME.map. It is the one that the course teaches.
//
//go:embed maps
var Maps embed.FS
