package task

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// arrived reports whether the learner's line has done what the task asks.
func (a Attempt) arrived() bool {
	t, now := a.Task, a.now()
	switch t.Kind {
	case Fewest:
		return !slices.ContainsFunc(now.Legal(), func(j engine.Jump) bool { return !now.Survivor.Has(j.Over) })
	case Empty:
		return now.Pegs&t.Holes == 0
	case Stuck:
		return now.Stuck() && now.Pegs.Count() >= t.Limit
	case Unjump:
		return now.Pegs.Count() == t.Limit || t.Limit == 0 && now.Pegs == t.Game.Now().Pegs
	case Order:
		return len(a.line) == len(t.Line)
	case Credit:
		wanted := a.creditAfter(t.Line)
		return slices.Equal(a.credit(), wanted) || wanted.Solves(now) && a.credit().Solves(now)
	}
	return now.Solved() && (t.Limit == 0 || len(engine.Moves(a.line)) <= t.Limit)
}

// over reports whether there is no point in another jump.
func (a Attempt) over() bool {
	switch t, now := a.Task, a.now(); t.Kind {
	case Credit:
		return len(a.line) >= len(t.Line)
	case Order:
		return !slices.ContainsFunc(a.Left(), now.Pegs.Allows)
	case Unjump:
		return len(a.nextJumps()) == 0 || t.Limit == 0 && now.Pegs.Count() >= t.Game.Now().Pegs.Count()
	case Reach, Clear, Plan:
		return now.Stuck() || now.Pegs.Count() <= now.GoalPegs()
	default:
		return now.Stuck()
	}
}

// nextJumps returns the jumps, or the un-jumps, that the rules allow now.
func (a Attempt) nextJumps() []engine.Jump {
	now := a.now()
	if a.Task.Kind != Unjump {
		return now.Legal()
	}
	// A jump can be taken back just when it is legal among the empty holes.
	return now.Board.Legal(now.Vacant())
}

func (a Attempt) after(jumps int) Attempt {
	a.line = a.line[:jumps]
	return a
}

// way says whether the task can still be done from here, and by which jumps.
func (a Attempt) way(ctx context.Context) solver.Answer {
	t, now, s := a.Task, a.now(), a.coach.Solver
	switch {
	case t.Kind == Fewest:
		return a.wayToFewest(ctx)
	case a.arrived():
		return solver.Answer{Verdict: solver.Winnable}
	case t.Kind == Empty:
		return s.CanEmpty(ctx, now, t.Holes)
	case t.Kind == Credit:
		return solver.Answer{Verdict: solver.Winnable, Line: a.Left()}
	case t.Kind == Order:
		line, outcome := invariant.Order(ctx, now, a.Left())
		return solver.Answer{Verdict: VerdictOf(outcome), Line: line}
	case t.Kind == Unjump && t.Limit == 0:
		answer := s.Verdict(ctx, engine.Puzzle{Board: now.Board, Pegs: t.Game.Now().Pegs, Goal: now.Pegs})
		answer.Line = slices.Clone(answer.Line)
		slices.Reverse(answer.Line)
		return answer
	case t.Limit > 0:
		return a.search(ctx, map[searched]bool{})
	}
	return s.Verdict(ctx, now)
}

// VerdictOf puts the outcome of a search for virtual jumps in the solver's terms.
func VerdictOf(outcome invariant.Outcome) solver.Verdict {
	switch outcome {
	case invariant.Found:
		return solver.Winnable
	case invariant.None:
		return solver.Lost
	}
	return solver.Undecided
}

func (a Attempt) wayToFewest(ctx context.Context) solver.Answer {
	wanted, best := a.coach.Solver.Best(ctx, a.Task.Game.Now()), a.coach.Solver.Best(ctx, a.now())
	switch {
	case a.now().SurvivorTaken || best.AtLeast > wanted.Pegs:
		return solver.Answer{Verdict: solver.Lost}
	case best.Pegs == wanted.AtLeast:
		return solver.Answer{Verdict: solver.Winnable, Line: best.Line}
	}
	return solver.Answer{}
}
