package tui

import (
	"testing"

	"github.com/pegcoach/pegcoach/coach/course"
)

func launchLesson(t *testing.T, id string) *driver {
	t.Helper()
	l, ok := course.Builtin().Find(id)
	if !ok {
		t.Fatalf("there is no lesson %s", id)
	}
	return launch(t, Learn(course.Builtin(), l))
}

func TestBriefOverlayFollowsTheJumpsWithoutExplaining(t *testing.T) {
	d := launchLesson(t, "19-three-colours")
	d.want("A 11 odd")
	d.typeText("d2d4")
	d.want("A 10 even")
	d.wantNo("odd one out")
}

func TestBareOverlayShowsItsTotalOnlyOnceTheTaskIsDone(t *testing.T) {
	d := launchLesson(t, "23-a-count")
	d.want("●-1")
	d.wantNo("to spare")
	d.typeText("1")
	d.want("Total 1, goal 0: 1 to spare")
}
