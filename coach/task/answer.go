package task

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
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
		switch sprung := trap.Holes & extra; {
		case sprung != 0 && trap.Holes.Count() > 1: // its reply cannot name the hole
			return a.wrongMark(sprung.First(), trap.Reply)
		case sprung != 0 || extra == 0 && a.marked != 0 && trap.Holes&missed != 0:
			return Response{Outcome: Wrong, Text: trap.Reply, Holes: sprung}
		}
	}
	switch {
	case a.marked == 0:
		return wrong("Nothing is marked yet, and there is something to find.")
	case extra == 0:
		return wrong("Every mark is right so far. Find %d more.", missed.Count())
	case t.Describe == nil:
		return a.wrongMark(extra.First(), "")
	}
	return a.wrongMark(extra.First(), t.Describe(ctx, extra.First()))
}

func (a Attempt) wrongMark(h engine.Hole, why string) Response {
	return Response{Outcome: Wrong, Text: strings.TrimSpace("Not " + a.board().HoleName(h) + ". " + why), Holes: engine.PositionOf(h)}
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
