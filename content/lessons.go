package content

import "embed"

// Lessons holds the built-in course, as lessons/NN-slug.md.
//
//go:embed lessons
var Lessons embed.FS
