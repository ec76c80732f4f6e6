package task

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// Judge says how the attempt stands. It may search, so run it in the background.
func (a Attempt) Judge(ctx context.Context) Response {
	if a.Choosing() {
		return a.judgeChoice(ctx)
	}
	switch a.Task.Kind {
	case Watch:
		return a.judgeWatch()
	case Try:
		return a.judgeTry()
	case Jump:
		return a.judgeJump(ctx)
	case Undo, Spot, Repair:
		return a.judgeReplay(ctx)
	case Mark:
		return a.judgeMarks(ctx)
	case Weights:
		return a.judgeWeights()
	case Credit:
		return a.judgeCredit()
	case Order:
		return a.judgeOrder(ctx)
	}
	return a.judgeLine(ctx)
}

func undecided() Response {
	return Response{Outcome: Undecided, Text: "The coach could not decide this in time, so it counts neither way."}
}

func right(format string, args ...any) Response {
	return Response{Outcome: Right, Text: fmt.Sprintf(format, args...)}
}

func wrong(format string, args ...any) Response {
	return Response{Outcome: Wrong, Text: fmt.Sprintf(format, args...)}
}

func open(format string, args ...any) Response { return Response{Text: fmt.Sprintf(format, args...)} }

func (a Attempt) judgeWatch() Response {
	var r Response
	if a.at > 0 {
		r.Text = strings.TrimSpace(a.Name(a.Task.Line[a.at-1]) + ". " + a.Task.Notes[a.at])
	}
	if a.at == len(a.Task.Line) {
		r.Outcome = Right
	}
	return r
}

func (a Attempt) judgeTry() Response {
	if !a.submitted {
		return Response{}
	}
	j := a.Task.Line[0]
	if _, err := a.board().Jump(a.now().Pegs, j.From, j.To); err != nil {
		return right("Refused: %v.", err)
	}
	return wrong("%s is a legal jump.", a.Name(j))
}

func (a Attempt) judgeJump(ctx context.Context) Response {
	if len(a.line) == 0 {
		return Response{}
	}
	name := a.Name(a.line[0])
	if slices.Contains(a.Task.Accept, a.line[0]) {
		return right("Yes, %s.", name)
	}
	critique := a.coach.Critique(ctx, a.Game())
	switch {
	case a.Task.Accept != nil && !(critique.LostTheGame() && a.asksForAWin(ctx)):
		return a.withTrap(wrong("%s is a legal jump, but not one that this step asks for.", name))
	case critique.Mistake:
		return a.withTrap(a.refute(ctx, critique))
	case !critique.Sound:
		return undecided()
	case critique.After.Solved():
		return right("Yes, %s wins.", name)
	case critique.Now.Verdict == solver.Winnable:
		r := right("Yes, %s keeps the win.", name)
		r.Shown = engine.Game{Puzzle: critique.After, Jumps: critique.Now.Line}
		return r
	}
	return right("Yes, %s gives nothing more away.", name)
}

// asksForAWin reports whether every accepted jump keeps the win. If not, the goal is beside the point.
func (a Attempt) asksForAWin(ctx context.Context) bool {
	return !slices.ContainsFunc(a.Task.Accept, func(j engine.Jump) bool {
		return a.coach.Solver.Verdict(ctx, a.Task.Game.Now().After(j)).Verdict != solver.Winnable
	})
}

// refute says what a mistake cost and why. It does not give a better jump away.
func (a Attempt) refute(ctx context.Context, critique coach.Critique) Response {
	name, best := a.Name(critique.Jump), a.coach.Solver.Best(ctx, critique.After)
	r := wrong("After %s the goal is out of reach.", name)
	r.Shown = engine.Game{Puzzle: critique.After, Jumps: best.Line}
	switch onePeg := critique.After.GoalPegs() == 1; {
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

// judgeLine judges the tasks that are done by a line of any jumps.
func (a Attempt) judgeLine(ctx context.Context) Response {
	guided := cmp.Or(a.Task.Help, Guided) == Guided && a.Task.Kind != Plan
	if len(a.line) == 0 || !guided && !a.over() && !a.arrived() {
		return Response{}
	}
	switch verdict := a.way(ctx).Verdict; {
	case verdict == solver.Lost:
		return a.blame(ctx)
	case verdict == solver.Undecided:
		return undecided()
	case a.arrived():
		return right("%s", a.praise())
	}
	return Response{}
}

func (a Attempt) praise() string {
	t, now := a.Task, a.now()
	switch {
	case t.Kind == Clear:
		return "Cleared, and every other peg is where it was."
	case t.Kind == Empty:
		return fmt.Sprintf("Done: no peg is left on %s.", a.list(t.Holes))
	case t.Kind == Stuck:
		return fmt.Sprintf("Stuck, with %d pegs: nothing can jump.", now.Pegs.Count())
	case t.Kind == Unjump:
		line := slices.Clone(a.line)
		slices.Reverse(line)
		return fmt.Sprintf("Played forward, that is a win: %s.", strings.Join(now.Board.JumpNames(line), " "))
	case now.Pegs.Count() == 1:
		return fmt.Sprintf("Solved: one peg, on %s.", a.list(now.Pegs))
	case t.Kind == Fewest:
		return fmt.Sprintf("%d pegs: no line leaves fewer.", now.Pegs.Count())
	}
	return "Solved: that is the goal."
}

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
