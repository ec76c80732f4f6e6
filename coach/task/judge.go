package task

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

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
