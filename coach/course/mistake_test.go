package course

import (
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/lessons"
)

func finishing(finished ...*lessons.Lesson) (p Progress) {
	for _, l := range finished {
		for step := range l.Steps {
			p.Complete(Builtin(), l, step)
		}
	}
	return p
}

func TestNoMistakeSendsABeginnerToTheTheory(t *testing.T) {
	c := Builtin()
	beginner, graduate := finishing(c.Lessons[:17]...), finishing(c.Lessons[:18]...)
	for _, kind := range mistakeKinds() {
		if l, ok := beginner.ForMistake(c, kind); !ok || l.Number > 18 {
			t.Errorf("%s sends a beginner to %+v", kind, l)
		}
		if l, ok := graduate.ForMistake(c, kind); !ok || !slices.Contains(l.Mistakes, kind) {
			t.Errorf("no lesson is about %s", kind)
		}
	}
}

func TestAMistakeLeadsToTheNearestLessonThatTheLearnerCanUse(t *testing.T) {
	c := Builtin()
	for _, learner := range []struct {
		finished []*lessons.Lesson
		kinds    []string
		want     int
	}{
		{nil, []string{"virtual-pegs"}, 4},
		{nil, nil, 4},
		{nil, []string{"search", "island"}, 5},
		{nil, []string{"resource-count", "arm-tip", "count-spent"}, 6},
		{c.Lessons[:4], []string{"virtual-pegs"}, 8},
		{c.Lessons[:18], []string{"virtual-pegs", "island"}, 26},
		{c.Lessons[22:23], []string{"resource-count", "arm-tip"}, 24},
	} {
		if l, _ := finishing(learner.finished...).ForMistake(c, learner.kinds...); l.Number != learner.want {
			t.Errorf("after %d lessons, %v leads to %s, want lesson %d", len(learner.finished), learner.kinds, l.ID, learner.want)
		}
	}
}
