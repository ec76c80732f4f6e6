package task

import (
	"context"
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// Hints returns the steps toward the answer from where the attempt stands,
// vaguest first. It may search. There is always at least one.
func (a Attempt) Hints(ctx context.Context) []Hint {
	if a.Task.Help == Exam {
		return []Hint{{Text: "An exam has no hints."}}
	}
	if a.Choosing() && a.Task.Kind != Choose {
		return a.choiceHints() // the teacher's are about the repair
	}
	var hints []Hint
	// The teacher's hints speak of the task's own position, and may be false of a later one.
	// On credit they stay true, since the order of the jumps does not matter.
	if len(a.line) == 0 || a.Task.Kind == Credit {
		for _, text := range a.Task.Hints {
			hints = append(hints, Hint{Text: text})
		}
	}
	return append(hints, a.coachHints(ctx)...)
}

func hint(holes engine.Position, format string, args ...any) Hint {
	return Hint{Text: fmt.Sprintf(format, args...), Holes: holes}
}

func (a Attempt) coachHints(ctx context.Context) []Hint {
	t := a.Task
	switch t.Kind {
	case Watch:
		return []Hint{hint(0, "Just step through the line, at your own pace.")}
	case Try:
		return []Hint{hint(engine.PositionOf(t.Line[0].From, t.Line[0].To), "Try %s.", a.Name(t.Line[0]))}
	case Choose:
		return a.choiceHints()
	case Mark:
		return a.markHints()
	case Weights:
		hints := []Hint{hint(0, "For every jump, the first two holes together must weigh at least as much as the landing hole.")}
		for h := range t.Holes.Holes() {
			if a.blanks().Has(h) || a.weights[h] != t.Count[h] {
				hints = append(hints, hint(engine.PositionOf(h), "One answer has %d on %s.", t.Count[h], a.board().HoleName(h)))
			}
		}
		return hints
	case Undo, Spot, Repair:
		return a.replayHints(ctx)
	case Credit:
		if extra := a.strays(); len(extra) > 0 {
			return []Hint{hint(extra[0].Holes(), "Take back %s first.", a.Name(extra[0]))}
		}
	}
	return a.jumpHints(ctx)
}

func (a Attempt) choiceHints() []Hint {
	var hints []Hint
	for i, option := range a.Task.Options {
		if justRefused := a.submitted && i == a.choice; !option.Right && !justRefused {
			hints = append(hints, hint(0, "It is not %q.", option.Text))
		}
	}
	return append(hints, hint(0, "The answer is %q.", a.Task.Options[a.rightOption()].Text))
}

func (a Attempt) rightOption() int {
	return slices.IndexFunc(a.Task.Options, func(o Option) bool { return o.Right })
}

func (a Attempt) markHints() []Hint {
	answer := a.Task.Holes
	hints := []Hint{hint(0, "Holes to mark: %d.", answer.Count())}
	if extra := a.marked &^ answer; extra != 0 {
		hints = append(hints, hint(extra, "Take the mark off %s.", a.list(extra)))
	}
	if missed := answer &^ a.marked; missed != 0 {
		first := engine.PositionOf(missed.First())
		hints = append(hints, hint(first, "Mark %s.", a.list(first)), hint(answer, "The answer is %s.", a.list(answer)))
	}
	return hints
}

func (a Attempt) replayHints(ctx context.Context) []Hint {
	point, proved := a.undoPoint(ctx)
	if !proved {
		return []Hint{{Text: undecided().Text}}
	}
	if a.Task.Kind == Repair && a.at == point {
		return append([]Hint{hint(0, "This is the place: the game's next jump lost it.")}, a.jumpHints(ctx)...)
	}
	losing, side := a.Task.Game.Jumps[point], "The goal can still be reached from the position on the board."
	if a.at > point {
		side = "The position on the board is already lost."
	}
	return []Hint{hint(0, "%s", side), hint(0, "Jump %d, %s, lost it.", point+1, a.Name(losing))}
}

func (a Attempt) jumpHints(ctx context.Context) []Hint {
	t := a.Task
	oneJump := t.Kind == Jump || t.Kind == Repair
	if oneJump && len(a.line) > 0 {
		return []Hint{hint(0, "Take your jump back first.")}
	}
	var way solver.Answer
	if oneJump {
		way = a.wayInOne(ctx)
	} else {
		way = a.way(ctx)
	}
	switch {
	case way.Verdict == solver.Undecided:
		return []Hint{{Text: undecided().Text}}
	case way.Verdict == solver.Lost && t.Kind == Order && a.after(0).way(ctx).Verdict == solver.Lost:
		return []Hint{hint(0, "See which jumps are waiting for each other."), hint(0, "These jumps have no legal order.")}
	case way.Verdict == solver.Lost:
		return []Hint{hint(0, "It cannot be done from here. Take a jump back.")}
	case len(way.Line) == 0:
		return []Hint{hint(0, "There is nothing left to do.")}
	}
	if t.Accept == nil && t.Limit == 0 && (oneJump || t.Kind == Reach || t.Kind == Clear || t.Kind == Plan) {
		g := a.Game()
		if t.Kind == Plan {
			g = a.gameAfter(len(a.line))
		}
		if advice := a.coach.Hint(ctx, g); advice.OK && !(t.BeforeBlocks && advice.Kind == coach.BlockHint) {
			hints := make([]Hint, len(advice.Steps))
			for i, step := range advice.Steps {
				hints[i] = Hint{Text: step.Text, Holes: step.Holes}
			}
			return hints
		}
	}
	j := way.Line[0]
	peg := engine.PositionOf(j.From)
	if t.Kind == Unjump {
		peg = engine.PositionOf(j.To)
	}
	region, area := heuristics.Region(a.board(), peg)
	return []Hint{hint(area, "Look at %s.", region), hint(peg, "Start from %s.", a.list(peg)), hint(j.Holes(), "Play %s.", a.Name(j))}
}

// wayInOne finds a jump that a task of one jump accepts.
func (a Attempt) wayInOne(ctx context.Context) solver.Answer {
	now, line := a.now(), a.Task.Accept
	if line == nil {
		answer := a.coach.Solver.Verdict(ctx, now)
		if answer.Verdict == solver.Undecided {
			return answer
		}
		if line = answer.Line; len(line) == 0 {
			line = a.coach.Solver.Best(ctx, now).Line
		}
	}
	if len(line) == 0 {
		return solver.Answer{Verdict: solver.Lost}
	}
	return solver.Answer{Verdict: solver.Winnable, Line: line[:1]}
}
