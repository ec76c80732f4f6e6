package tui

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func (s *playScreen) asked() {
	s.play.Asked()
	s.saveIfBegun()
}

// askCoach puts one question about the position to the coach, in place of the last.
func askCoach[T any](s *playScreen, question func(*coach.Coach, context.Context, engine.Game) T, answered func(T)) {
	s.dismiss()
	s.asked()
	c, g := s.coach(), s.play.Game()
	background(s.app, &s.asking, func(ctx context.Context) T { return question(c, ctx, g) }, func(answer T) {
		if s.known.Verdict == solver.Undecided {
			s.known = c.Glance(g) // the question may have settled it
		}
		answered(answer)
	})
}

// nextHint gives the hint's next step and, after the last, plays its jump.
func (s *playScreen) nextHint() {
	switch h := s.hint; {
	case h == nil || !h.OK && !s.asking.busy():
		h = &hintShown{}
		askCoach(s, (*coach.Coach).Hint, func(hint coach.Hint) { h.Hint, h.step = hint, min(h.step, len(hint.Steps)-1) })
		s.hint = h
	case s.asking.busy() || h.step < len(h.Steps)-1:
		h.step++
	default:
		s.jump(h.Jump)
	}
}

// verdictFirst assesses a game, but does not search twice for a verdict that it cannot find.
func verdictFirst(c *coach.Coach, ctx context.Context, g engine.Game) coach.Assessment {
	if c.Solver.Verdict(ctx, g.Now()).Verdict == solver.Lost {
		c.Solver.Verdicts(ctx, g)
	}
	return c.Glance(g)
}

func (s *playScreen) askStanding() {
	askCoach(s, verdictFirst, func(a coach.Assessment) { s.reply.text.say(verdictTone(a.Verdict), a.Standing()) })
}

func (s *playScreen) backToUndoPoint() {
	goBack := func(a coach.Assessment) {
		if n, ok := a.Undo.Target(); ok && s.play.BackTo(n) {
			s.moved()
			s.reply.text.say(toneGood, "You can still win from here.")
			s.reply.text.offer("t", "get a hint", s.nextHint)
			s.reply.text.offer("r", "replay the jumps that you took back", s.redo)
		} else if a.Verdict == solver.Lost {
			s.reply.text.say(tonePlain, a.Undo.Text())
		} else {
			s.reply.text.say(tonePlain, a.Undo.Text(), a.Standing())
		}
	}
	if s.play.Level() == coach.Guided && s.known.Undo.Exact() {
		goBack(s.known)
	} else {
		askCoach(s, verdictFirst, goBack)
	}
}

// leap goes back to before the previous mistake, or along the undone line to before the next.
func (s *playScreen) leap(direction int) {
	line, made := s.play.Line(), len(s.play.Game().Jumps)
	review := func(c *coach.Coach, ctx context.Context, _ engine.Game) coach.Review { return c.Review(ctx, line) }
	askCoach(s, review, func(r coach.Review) {
		mistakes, where := r.Mistakes(), "later mistake among the jumps that you took back"
		if direction < 0 {
			slices.Reverse(mistakes)
			where = "mistake before this position"
		}
		i := slices.IndexFunc(mistakes, func(cr coach.Critique) bool { return (cr.Number-1-made)*direction > 0 })
		if i < 0 {
			s.app.notify(tonePlain, "The coach has found no "+where+".")
			return
		}
		cr := mistakes[i]
		for s.play.BackTo(cr.Number - 1); len(s.play.Game().Jumps) < cr.Number-1; {
			s.play.Redo()
		}
		s.moved()
		s.reply.marks.mistake(cr.Jump)
		s.reply.text.say(toneBad, cr.Headline())
		s.reply.text.say(tonePlain, "The board stands before it. Try another jump.")
		s.reply.text.offer("t", "get a hint", s.nextHint)
	})
}

// showing reports whether a reason, a hint or a solution is on the board.
func (s *playScreen) showing() bool {
	ahead, _ := s.solutionAhead()
	return s.reasonShown || s.hint != nil || len(ahead) > 0
}

// askWhy draws the reason on the board. Asked again, it steps through the lines that teach from it.
func (s *playScreen) askWhy() {
	if s.reasonShown {
		s.app.openReason(s.play.Game())
		return
	}
	askCoach(s, why, func(l layer) {
		s.reply = l
		if s.reasonShown = s.known.Verdict == solver.Lost; s.reasonShown {
			s.reply.text.gap()
			s.reply.text.offer("w", "step through it on the board", s.askWhy)
		}
	})
}

// why explains a lost position, or else what can be seen of the last jump.
func why(c *coach.Coach, ctx context.Context, g engine.Game) (l layer) {
	a := verdictFirst(c, ctx, g)
	var reason coach.Reason
	if a.Last != nil && a.Last.LostTheGame() {
		reason = c.WhyAfter(ctx, a.Last.Before, a.Last.Jump)
	} else if a.Verdict == solver.Lost {
		reason = c.Why(ctx, g.Now())
	}
	if reason.Kind != coach.NoReason {
		return proofLayer(c.Board, reason)
	}
	l.text.say(verdictTone(a.Verdict), a.Standing())
	if a.Last != nil && !g.Now().Solved() {
		l.marks.flags(a.Last.Flags)
		for _, f := range a.Last.Flags {
			l.text.say(tonePlain, f.Sentence())
		}
	}
	return l
}

func (s *playScreen) askSolution() {
	askCoach(s, (*coach.Coach).Solution, func(solution coach.Solution) {
		s.reply.text.say(tonePlain, solution.Text)
		if g := s.play.Game(); len(solution.Line) > 0 {
			s.solution = engine.Game{Puzzle: g.Puzzle, Jumps: slices.Concat(g.Jumps, solution.Line)}
		}
	})
}

// solutionAhead returns the rest of the line on show, if the game is still on it.
func (s *playScreen) solutionAhead() (ahead []engine.Jump, following bool) {
	made, line := s.play.Game().Jumps, s.solution.Jumps
	if len(made) > len(line) || !slices.Equal(made, line[:len(made)]) {
		return nil, false
	}
	return line[len(made):], true
}
