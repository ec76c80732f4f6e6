package notation

import (
	"fmt"

	"github.com/pegcoach/pegcoach/content"
)

// Patterns returns the beginners' patterns, easiest first, as titled records without jumps.
func Patterns() ([]Record, error) {
	files, err := content.Puzzles.ReadDir("puzzles")
	if err != nil {
		return nil, err
	}
	patterns := make([]Record, len(files))
	for i, file := range files {
		text, err := content.Puzzles.ReadFile("puzzles/" + file.Name())
		if err == nil {
			patterns[i], err = ReadStored(string(text))
		}
		if err != nil {
			return nil, fmt.Errorf("pattern %s: %w", file.Name(), err)
		}
	}
	return patterns, nil
}
