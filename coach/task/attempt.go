package task

import (
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// An Attempt is a task and what the learner has done about it. It is a plain
// value that shares nothing it may change: hand a copy to a goroutine to judge.
// The methods that change it never search.
type Attempt struct {
	Task  Task
	coach *coach.Coach

	line      []engine.Jump // the learner's jumps; an un-jump is the jump that it takes back
	undone    []engine.Jump // for Redo, the latest last
	at        int           // how many of the replayed jumps are on the board
	marked    engine.Position
	weights   invariant.Count
	choice    int
	named     bool // the mistake of an Undo or a Repair task
	submitted bool
}

// Start begins an attempt. The coach is one for the task's board.
func Start(t Task, c *coach.Coach) Attempt {
	switch t.Kind {
	case Clear:
		t.Game.Puzzle.Goal = t.Game.Now().Pegs &^ t.Holes
	case Stuck:
		t.Limit = max(t.Limit, 2)
	}
	a := Attempt{Task: t, coach: c}
	switch t.Kind {
	case Undo, Repair:
		a.at = len(t.Game.Jumps)
	case Weights:
		a.weights = slices.Clone(t.Count)
		for h := range t.Holes.Holes() {
			a.weights[h] = 0
		}
	}
	return a
}

// Restart takes back everything.
func (a *Attempt) Restart() { *a = Start(a.Task, a.coach) }

// Line returns the learner's jumps.
func (a Attempt) Line() []engine.Jump { return a.line }

// Replayed returns the jumps that the learner steps through, and how many of them are on the board.
func (a Attempt) Replayed() (jumps []engine.Jump, at int) {
	if a.Task.Kind == Watch {
		return a.Task.Line, a.at
	}
	return a.Task.Game.Jumps, a.at
}

// Marked returns the holes that are marked, or the blanks that are filled in.
func (a Attempt) Marked() engine.Position { return a.marked }

// Weights returns the count so far, with 0 in each blank.
func (a Attempt) Weights() invariant.Count { return a.weights }

// Choice returns the option that was picked, if one was.
func (a Attempt) Choice() (option int, picked bool) { return a.choice, a.submitted }

// Choosing reports whether the learner is to pick one of the task's options.
func (a Attempt) Choosing() bool { return len(a.Task.Options) > 0 && !a.named }

// credit returns the pegs and debts after the learner's jumps.
func (a Attempt) credit() invariant.Credit { return a.creditAfter(a.line) }

func (a Attempt) creditAfter(line []engine.Jump) invariant.Credit {
	return invariant.CreditOf(a.board(), a.Task.Game.Now().Pegs).After(line...)
}

func (a Attempt) board() *engine.Board { return a.Task.Game.Puzzle.Board }

// Game returns the legal play that leads to the position on the board.
func (a Attempt) Game() engine.Game {
	g := a.Task.Game
	switch a.Task.Kind {
	case Watch:
		g.Jumps = slices.Concat(g.Jumps, a.Task.Line[:a.at])
	case Undo, Spot, Repair:
		g.Jumps = slices.Concat(g.Jumps[:a.at], a.line)
	case Unjump:
		return engine.Game{Puzzle: a.now()}
	case Credit:
	case Plan:
		if a.over() {
			g = a.gameAfter(len(a.line))
		}
	default:
		g = a.gameAfter(len(a.line))
	}
	return g
}

func (a Attempt) gameAfter(jumps int) engine.Game {
	return engine.Game{Puzzle: a.Task.Game.Puzzle, Jumps: slices.Concat(a.Task.Game.Jumps, a.line[:jumps])}
}

// now returns the position that the next jump starts from, which a plan does not show.
func (a Attempt) now() engine.Puzzle {
	switch start := a.Task.Game.Now(); a.Task.Kind {
	case Unjump:
		return engine.Puzzle{Board: start.Board, Pegs: start.Goal.After(a.line...), Goal: start.Goal}
	case Plan:
		return start.After(a.line...)
	}
	return a.Game().Now()
}

// Left returns the jumps of the task's line that the learner has not made.
func (a Attempt) Left() []engine.Jump {
	left, _ := invariant.Without(a.Task.Line, a.line)
	return left
}

// strays returns the learner's jumps that are not in the task's line.
func (a Attempt) strays() []engine.Jump {
	strays, _ := invariant.Without(a.line, a.Task.Line)
	return strays
}

// Name spells a jump as the learner enters it, so an un-jump reads backward.
func (a Attempt) Name(j engine.Jump) string {
	if a.Task.Kind == Unjump {
		j = j.Reversed()
	}
	return a.board().JumpName(j)
}

// Spell names the jumps of a line, as the learner enters them.
func (a Attempt) Spell(line []engine.Jump) string {
	names := make([]string, len(line))
	for i, j := range line {
		names[i] = a.Name(j)
	}
	return strings.Join(names, " ")
}
