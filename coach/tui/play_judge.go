package tui

import (
	"context"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/lessons"
)

// judge shows what is proved already, and then works outward: the verdict, the
// undo point, a mistake's cause, and last the verdicts of the next jumps.
func (s *playScreen) judge() {
	a, c, g := s.app, s.coach(), s.play.Game()
	s.judging.stop()
	s.known = c.Glance(g)
	s.lookUpBest()
	if s.play.Level() != coach.Guided && len(g.Jumps) > 0 {
		return
	}
	thinkAhead := func() {
		background(a, &s.judging, func(ctx context.Context) bool { c.ThinkAhead(ctx, g); return true }, func(bool) {})
	}
	explain := func(known coach.Assessment) {
		if s.known = known; known.Last == nil || !known.Last.Mistake {
			thinkAhead()
			return
		}
		background(a, &s.judging, func(ctx context.Context) explained { return explainMistake(ctx, c, a.store, *known.Last) }, func(e explained) {
			s.known.Last, s.mistake = &e.Critique, e
			thinkAhead()
		})
	}
	background(a, &s.judging, func(ctx context.Context) coach.Assessment {
		c.Solver.Verdict(ctx, g.Now())
		return c.Glance(g)
	}, func(known coach.Assessment) {
		if s.known = known; known.Verdict != solver.Undecided {
			background(a, &s.judging, func(ctx context.Context) coach.Assessment { return c.Assess(ctx, g) }, explain)
		}
	})
}

// An explained is a mistake with its reason, and the lesson nearest to it if there is one.
type explained struct {
	coach.Critique
	lesson *lessons.Lesson
}

func explainMistake(ctx context.Context, c *coach.Coach, saved *store.Store, cr coach.Critique) explained {
	cr = c.Explain(ctx, cr)
	return explained{cr, lessonOn(cr, saved)}
}

// lessonOn returns the lesson that this learner should take after a mistake, or nil.
func lessonOn(mistake coach.Critique, saved *store.Store) *lessons.Lesson {
	learnt, _ := saved.CourseProgress() // without it, the lesson suits a beginner
	lesson, _ := learnt.ForMistake(course.Builtin(), mistake.Kind()...)
	return lesson
}

// lessonKey leads from the latest mistake to its lesson, until that mistake is taken back.
func (s *playScreen) lessonKey() (key, bool) {
	m, g := s.mistake, s.play.Game()
	if m.lesson == nil || s.play.Level() != coach.Guided || m.Number > len(g.Jumps) || g.At(m.Number) != m.After {
		return key{}, false
	}
	return key{name: "L", help: "take " + lessonName(m.lesson), do: func() { s.app.openLesson(m.lesson.ID) }}, true
}

func (s *playScreen) lookUpBest() {
	s.looking.stop()
	s.best = 0
	start, library, own := s.play.Game().Puzzle, s.app.store, s.saved.ID
	if !coach.Over(s.play.Now()) || start.GoalPegs() > 1 || start.Survivor != 0 {
		return
	}
	background(s.app, &s.looking, func(context.Context) int {
		games, _ := library.Library() // the library screen reports what cannot be read
		return games.FewestPegs(store.IDOf(start), own)
	}, func(best int) { s.best = best })
}
