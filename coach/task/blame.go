package task

import (
	"context"
	"fmt"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// blame finds the first jump after which the task could not be done, given that it cannot be now.
func (a Attempt) blame(ctx context.Context) Response {
	n, before := len(a.line), solver.Lost
	for ; n > 0; n-- {
		if before = a.after(n - 1).way(ctx).Verdict; before != solver.Lost {
			break
		}
	}
	var r Response
	switch {
	case n == 0:
		return wrong("This task cannot be done from its start.")
	case before == solver.Undecided:
		r = wrong("By jump %d, %s, this could no longer be done. Whether it could before is undecided.", n, a.Name(a.line[n-1]))
	default:
		r = a.after(n).lastJumpFails(ctx)
		if n < len(a.line) {
			r.Text = fmt.Sprintf("It went wrong at your jump %d. %s", n, r.Text)
		}
	}
	r.back = n - 1
	return a.withTrap(r)
}

func (a Attempt) lastJumpFails(ctx context.Context) Response {
	t, now, name := a.Task, a.now(), a.Name(a.line[len(a.line)-1])
	switch {
	case t.Kind == Empty:
		return wrong("After %s no line leaves %s empty.", name, a.list(t.Holes))
	case t.Kind == Stuck:
		return wrong("After %s you cannot get stuck with %d pegs or more.", name, t.Limit)
	case t.Kind == Unjump && t.Limit > 0:
		return wrong("After %s there is no room to un-jump to %d pegs.", name, t.Limit)
	case t.Kind == Unjump:
		return wrong("After %s no un-jumps lead back to the position that you want.", name)
	case t.Kind == Order:
		return wrong("After %s the rest have no legal order: %s.", name, a.Spell(a.Left()))
	case t.Limit > 0 && a.coach.Solver.Verdict(ctx, now).Verdict != solver.Lost:
		return wrong("After %s the goal takes more moves than the %d allowed. Jumps in a row by one peg are one move.", name, t.Limit)
	}
	return a.refute(ctx, a.coach.Critique(ctx, a.gameAfter(len(a.line))))
}

// refute says what a mistake cost and why. It does not give a better jump away.
func (a Attempt) refute(ctx context.Context, critique coach.Critique) Response {
	name, best := a.Name(critique.Jump), a.coach.Solver.Best(ctx, critique.After)
	r := wrong("After %s the goal is out of reach.", name)
	r.Shown = engine.Game{Puzzle: critique.After, Jumps: best.Line}
	switch onePeg := coach.HasBestFinish(critique.After); {
	case a.Task.Kind == Clear:
		r.Text = fmt.Sprintf("After %s the shape cannot be cleared with the rest left as it was.", name)
		if gone := critique.After.Goal &^ critique.After.Pegs; gone != 0 {
			r.Text, r.Holes = r.Text+fmt.Sprintf(" It has to end with a peg back on %s.", a.list(gone)), gone
		}
		r.Shown = engine.Game{}
		return r
	case onePeg && critique.After.Stuck() && critique.After.Pegs.Count() > 1:
		r.Text, r.Lost = fmt.Sprintf("After %s nothing can jump, with %d pegs left.", name, critique.After.Pegs.Count()), critique.After
		return r
	case onePeg && best.Proved() && best.Pegs > 1:
		r.Text = fmt.Sprintf("After %s the best finish is %d pegs.", name, best.Pegs)
	case onePeg && best.Pegs == 1 && critique.After.Goal != engine.Anywhere:
		r.Text = fmt.Sprintf("After %s you can still leave one peg, but not on %s.", name, a.list(critique.After.Goal))
		if critique.After.Pegs.Count() == 1 {
			r.Text = fmt.Sprintf("One peg is left, but on %s and not on %s.", a.list(critique.After.Pegs), a.list(critique.After.Goal))
			return r
		}
	}
	if !critique.LostTheGame() {
		return r
	}
	// A reason that rests on colours or counts means nothing without its drawing, so it waits to be asked for.
	r.Lost = critique.After
	switch reason := a.coach.Proof(ctx, r.Lost); reason.Kind {
	case coach.ReasonStuck, coach.ReasonSurvivor, coach.ReasonDoomedPeg, coach.ReasonRegion:
		r.Text, r.Holes = r.Text+" "+reason.Headline, reason.Holes
	default:
		if left := r.Shown.Now().Pegs; best.Proved() && best.Pegs > 1 && best.Pegs <= 4 && r.Lost.GoalPegs() == 1 {
			r.Text += fmt.Sprintf(" One best line strands them on %s.", a.list(left))
		}
	}
	return r
}

// withTrap puts the teacher's reply first, if the learner's line passed through a trap.
func (a Attempt) withTrap(r Response) Response {
	start := a.Task.Game.Now()
	for _, trap := range a.Task.Traps {
		if n := len(trap.Jumps); n <= len(a.line) && start.After(a.line[:n]...) == start.After(trap.Jumps...) {
			r.Text, r.Holes = trap.Reply, 0
			break
		}
	}
	return r
}
