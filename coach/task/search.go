package task

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// searched is all that the rest of a task with a limit depends on.
type searched struct {
	puzzle engine.Puzzle
	moves  int
	moving engine.Hole
}

// maxSearched keeps the table of a plain search to some tens of megabytes.
const maxSearched = 1 << 19

// search tries every line. It serves the tasks with a limit, which are short
// and which the solver has no question for.
func (a Attempt) search(ctx context.Context, seen map[searched]bool) solver.Answer {
	if a.arrived() {
		return solver.Answer{Verdict: solver.Winnable}
	}
	if ctx.Err() != nil || len(seen) > maxSearched {
		return solver.Answer{}
	}
	key := searched{puzzle: a.now()}
	pegs, hopeless := key.puzzle.Pegs.Count(), false
	switch a.Task.Kind {
	case Stuck:
		hopeless = pegs <= a.Task.Limit
	case Unjump:
		hopeless = pegs > a.Task.Limit
	default:
		if key.moves = len(engine.Moves(a.line)); key.moves > 0 {
			key.moving = a.line[len(a.line)-1].To
		}
		hopeless = key.moves > a.Task.Limit || a.coach.Solver.Verdict(ctx, key.puzzle).Verdict == solver.Lost
	}
	if hopeless || seen[key] {
		return solver.Answer{Verdict: solver.Lost}
	}
	seen[key] = true
	for _, j := range a.nextJumps() {
		next := a
		next.line = append(slices.Clip(a.line), j)
		if answer := next.search(ctx, seen); answer.Verdict != solver.Lost {
			if answer.Verdict == solver.Winnable {
				answer.Line = slices.Insert(answer.Line, 0, j)
			}
			return answer
		}
	}
	return solver.Answer{Verdict: solver.Lost}
}
