package task

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

func (a Attempt) list(holes engine.Position) string { return notation.List(a.board(), holes) }

func (a Attempt) judgeMarks(ctx context.Context) Response {
	t := a.Task
	extra, missed := a.marked&^t.Holes, t.Holes&^a.marked
	switch {
	case !a.submitted:
		return Response{}
	case extra|missed == 0 && t.Holes == 0:
		return right("Yes: there are none.")
	case extra|missed == 0:
		return right("Yes: %s.", a.list(t.Holes))
	}
	for _, trap := range t.Traps {
		if trap.Holes&extra != 0 || extra == 0 && a.marked != 0 && trap.Holes&missed != 0 {
			return Response{Outcome: Wrong, Text: trap.Reply, Holes: trap.Holes & extra}
		}
	}
	switch {
	case a.marked == 0:
		return wrong("Nothing is marked yet, and there is something to find.")
	case extra == 0:
		return wrong("Every mark is right so far. Find %d more.", missed.Count())
	}
	r := wrong("Not %s.", a.board().HoleName(extra.First()))
	if r.Holes = engine.PositionOf(extra.First()); t.Describe != nil {
		r.Text = strings.TrimSpace(r.Text + " " + t.Describe(ctx, extra.First()))
	}
	return r
}

func (a Attempt) judgeChoice(ctx context.Context) Response {
	if !a.submitted {
		return Response{}
	}
	option := a.Task.Options[a.choice]
	r := wrong("%s", cmp.Or(option.Reply, fmt.Sprintf("No, not %q.", option.Text)))
	if option.Right {
		r = right("%s", cmp.Or(option.Reply, "Yes."))
	}
	if !a.Task.ShowVerdict {
		return r
	}
	now := a.now()
	switch answer := a.coach.Solver.Verdict(ctx, now); answer.Verdict {
	case solver.Winnable:
		r.Text += " It can be won: " + a.Spell(answer.Line) + "."
		r.Shown = engine.Game{Puzzle: now, Jumps: answer.Line}
	case solver.Lost:
		reason := a.coach.Proof(ctx, now)
		r.Text, r.Lost, r.Holes = r.Text+" "+reason.Headline, now, reason.Holes
		r.Shown = engine.Game{Puzzle: now, Jumps: a.coach.Solver.Best(ctx, now).Line}
	}
	return r
}

// Blanks returns the holes whose weights are still to be filled in.
func (a Attempt) Blanks() engine.Position { return a.Task.Holes &^ a.marked }

// Raising returns the jumps that raise the count, among those whose three weights are known.
func (a Attempt) Raising() []engine.Jump {
	return slices.DeleteFunc(a.weights.Raising(a.board()), func(j engine.Jump) bool { return j.Holes()&a.Blanks() != 0 })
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
	switch raising := a.Raising(); {
	case len(raising) > 0:
		j := raising[0]
		r = open("%s would raise the total: it takes away %d and %d, and puts down %d.", a.Name(j), w[j.From], w[j.Over], w[j.To])
		if r.Holes = j.Holes(); len(raising) > 1 {
			r.Text += fmt.Sprintf(" In all, %d jumps would.", len(raising))
		}
	case a.Blanks() != 0:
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
