package task

import (
	"cmp"
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine/solver"
)

// undoPoint returns the last winnable position of the task's game, if the next one is proved lost.
func (a Attempt) undoPoint(ctx context.Context) (int, bool) {
	answers := a.coach.Solver.Verdicts(ctx, a.Task.Game)
	lost := slices.IndexFunc(answers, func(answer solver.Answer) bool { return answer.Verdict == solver.Lost })
	return lost - 1, lost > 0 && answers[lost-1].Verdict == solver.Winnable
}

// judgeReplay judges the tasks about a game that was lost.
func (a Attempt) judgeReplay(ctx context.Context) Response {
	if a.Task.Kind != Undo && !a.submitted && len(a.line) == 0 {
		return a.beforeSteppingBack()
	}
	point, proved := a.undoPoint(ctx)
	switch {
	case !proved:
		return undecided()
	case a.Task.Kind == Spot:
		return a.judgeSpot(ctx, point)
	case a.Task.Kind == Repair:
		return a.judgeRepair(ctx, point)
	}
	r := right("This is the undo point: the goal can still be reached, and %s gave it away.", a.Name(a.Task.Game.Jumps[point]))
	switch {
	case a.at == len(a.Task.Game.Jumps):
		r = a.beforeSteppingBack()
	case a.at > point:
		r = open("The goal is still out of reach here.")
	case a.at < point:
		r = open("This can be won, but you have gone back further than you need to.")
	}
	r.back = point
	return r
}

// beforeSteppingBack answers the right name for the mistake, while the game still stands at its end.
func (a Attempt) beforeSteppingBack() Response {
	if !a.named || a.at < len(a.Task.Game.Jumps) {
		return Response{}
	}
	return open("%s", cmp.Or(a.Task.Options[a.choice].Reply, "Yes."))
}

func (a Attempt) judgeSpot(ctx context.Context, point int) Response {
	if a.at == 0 {
		return open("Step on to a jump first.")
	}
	name := a.Name(a.Task.Game.Jumps[a.at-1])
	switch {
	case a.at <= point:
		r := wrong("After jump %d, %s, the goal can still be reached. Look later.", a.at, name)
		r.Shown.Puzzle, r.Shown.Jumps = a.now(), a.coach.Solver.Verdict(ctx, a.now()).Line
		return r
	case a.at > point+1:
		return wrong("The goal was already out of reach before jump %d, %s. Look earlier.", a.at, name)
	}
	r := a.refute(ctx, a.coach.Critique(ctx, a.Game()))
	r.Outcome, r.Text = Right, "Yes. "+r.Text
	return r
}

func (a Attempt) judgeRepair(ctx context.Context, point int) Response {
	if a.at > point {
		return wrong("No jump helps here: the goal was already out of reach. Look earlier.")
	}
	r := a.judgeJump(ctx)
	if a.at < point && r.Outcome != Undecided {
		return wrong("Nothing needs repair here: the game's own jump, %s, kept the win. Look later.", a.Name(a.Task.Game.Jumps[a.at]))
	}
	if r.Outcome == Wrong {
		r.Text = "This is the right place, but not the right jump. " + r.Text
	}
	return r
}
