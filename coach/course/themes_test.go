package course_test

import (
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/drill"
)

func TestLessonsAndDrillsNameTheSameThemes(t *testing.T) {
	for _, theme := range drill.Themes() {
		if _, ok := course.Builtin().ForTheme(string(theme)); !ok {
			t.Errorf("no lesson is about %s", theme)
		}
	}
	for _, l := range course.Builtin().Lessons {
		for _, theme := range l.Themes {
			if !slices.Contains(drill.Themes(), drill.Theme(theme)) {
				t.Errorf("%s names %s, which is no drill theme", l.ID, theme)
			}
		}
	}
}
