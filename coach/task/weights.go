package task

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
)

// blanks returns the holes whose weights are still to be filled in.
func (a Attempt) blanks() engine.Position { return a.Task.Holes &^ a.marked }

// raising returns the jumps that raise the count, among those whose three weights are known.
func (a Attempt) raising() []engine.Jump {
	return slices.DeleteFunc(a.weights.Raising(a.board()), func(j engine.Jump) bool { return j.Holes()&a.blanks() != 0 })
}

// Condemns reports whether a count is a true one that proves the puzzle lost.
func Condemns(count invariant.Count, p engine.Puzzle) bool {
	return len(count.Raising(p.Board)) == 0 && count.Total(p.Pegs) < GoalTotal(count, p)
}

// GoalTotal returns the least that a count can come to at the puzzle's goal.
func GoalTotal(count invariant.Count, p engine.Puzzle) int { return count.Least(heuristics.Finals(p)) }

func (a Attempt) judgeWeights() Response {
	w, now := a.weights, a.now()
	var r Response
	switch raising := a.raising(); {
	case len(raising) > 0:
		j := raising[0]
		r = open("%s would raise the total: it takes away %d and %d, and puts down %d.", a.Name(j), w[j.From], w[j.Over], w[j.To])
		if r.Holes = j.Holes(); len(raising) > 1 {
			r.Text += fmt.Sprintf(" In all, %d jumps would.", len(raising))
		}
	case a.blanks() != 0:
		return Response{}
	case Condemns(w, now):
		return right("No jump raises this count. The pegs total %d and the goal needs %d, so it is out of reach.", w.Total(now.Pegs), GoalTotal(w, now))
	case Condemns(a.Task.Count, now):
		r = open("That is a true count, but it proves nothing here: the pegs total %d, and the goal needs only %d.", w.Total(now.Pegs), GoalTotal(w, now))
	default:
		return right("No jump raises the total: that is a true count.")
	}
	if a.submitted {
		r.Outcome = Wrong
	}
	return r
}
