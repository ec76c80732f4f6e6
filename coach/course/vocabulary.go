package course

import (
	"github.com/pegcoach/pegcoach/heuristics"
	"github.com/pegcoach/pegcoach/lessons"
)

// BeforeBlocks reports whether a lesson comes before the one that introduces blocks.
func (c *Course) BeforeBlocks(l *lessons.Lesson) bool {
	first, taught := c.ForTheme(string(heuristics.Block))
	return taught && l.Number < first.Number
}
