package course

import (
	"slices"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/lessons"
)

// theoryPart is the heading on the course map under which the theory begins.
const theoryPart = "Theory"

// deepProofs are the reasons that a player cannot see on the board without the theory.
var deepProofs = []coach.ReasonKind{
	coach.ReasonPositionClass, coach.ReasonResourceCount, coach.ReasonSAXCount, coach.ReasonVirtualPegs,
}

// ForMistake returns the nearest lesson about a mistake that the learner is
// ready for, given its kinds as Critique.Kind lists them. A beginner learns more
// from its flags than from a deep proof. Failing all kinds, the lesson is one on
// hidden losses.
func (p Progress) ForMistake(c *Course, kinds ...string) (*lessons.Lesson, bool) {
	c, beginner := p.withinReach(c)
	mistakes := func(l *lessons.Lesson) []string { return l.Mistakes }
	for _, kind := range kinds {
		if reason := coach.ReasonKind(kind); reason == coach.ReasonSearch || beginner && slices.Contains(deepProofs, reason) {
			continue
		}
		if l, ok := c.about(kind, mistakes); ok {
			return l, true
		}
	}
	const hidden = string(coach.ReasonSearch)
	if l, ok := c.first(func(l *lessons.Lesson) bool { return slices.Contains(l.Mistakes, hidden) && !p.Finished(c, l) }); ok {
		return l, true
	}
	return c.about(hidden, mistakes)
}

// withinReach cuts a course short of its theory for a beginner: a learner who has
// neither finished the lessons before the theory nor gone on to finish one of it.
func (p Progress) withinReach(c *Course) (reach *Course, beginner bool) {
	theory := slices.IndexFunc(c.Lessons, func(l *lessons.Lesson) bool { return l.Part == theoryPart })
	if theory < 0 {
		return c, false
	}
	groundwork := &Course{Folder: c.Folder, Lessons: c.Lessons[:theory]}
	if finished := p.CountFinished(groundwork); finished == theory || p.CountFinished(c) > finished {
		return c, false
	}
	return groundwork, true
}
