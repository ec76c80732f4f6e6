package course

import (
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/coach/task"
)

func TestEveryLessonIsShortAndEndsWithoutHelp(t *testing.T) {
	for _, l := range Builtin().Lessons {
		if n := len(l.Steps); n < 3 || n > 6 || l.Steps[n-1].Help == string(task.Guided) || l.Summary.Plain() == "" {
			t.Errorf("%s needs a summary and three to six steps, the last without help", l.ID)
		}
	}
}

func TestALessonIsFoundByNumberNameOrTitle(t *testing.T) {
	for _, name := range []string{"4", "04", "04-stuck", "04-stuck.md", "Stuck", "stuck, and lost before that"} {
		if l, ok := Builtin().Find(name); !ok || l.Number != 4 {
			t.Errorf("%q is not lesson 4", name)
		}
	}
	if l, ok := Builtin().Find("0"); ok {
		t.Errorf("0 is %s", l.ID)
	}
}

func TestProgressLeadsOnFromTheLessonLastWorkedOn(t *testing.T) {
	c := Builtin()
	third := c.Lessons[2]
	var p Progress
	for step := len(third.Steps) - 1; step > 0; step-- {
		p.Complete(c, third, step)
	}
	if next, _ := p.Next(c); next != third || p.Place(c, third).Step != 0 || p.CountFinished(c) != 0 {
		t.Errorf("with its first step skipped: next is %s, progress %+v", next.ID, p)
	}
	p.Complete(c, third, 0)
	if next, _ := p.Next(c); next.Number != 4 || p.Standing(c, third) != "done" {
		t.Errorf("once it is done: next is %s, progress %+v", next.ID, p)
	}
	if theirs := (&Course{Folder: "theirs", Lessons: c.Lessons}); p.CountFinished(theirs) != 0 {
		t.Error("a teacher's lesson of the same name counts as done")
	}
}

func TestProgressFitsALessonThatHasLostSteps(t *testing.T) {
	c := Builtin()
	l := c.Lessons[0]
	p := Progress{Lessons: map[string]Place{l.ID: {Step: 40, Done: []int{1, 1, 40, -1}}}}
	if place := p.Place(c, l); place.Step != len(l.Steps)-1 || !slices.Equal(place.Done, []int{1}) {
		t.Errorf("got %+v", place)
	}
}

func TestBlocksAreIntroducedInLessonTen(t *testing.T) {
	c := Builtin()
	for _, l := range c.Lessons {
		if early := c.BeforeBlocks(l); early != (l.Number < 10) {
			t.Errorf("%s: before blocks is %v", l.ID, early)
		}
	}
}
