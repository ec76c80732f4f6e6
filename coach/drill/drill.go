// Package drill makes short exercises, measures how hard they are, rates the
// player and brings mistakes back until they are learnt. It knows nothing of
// terminals or disks, and leaves the judging of an attempt to package task.
package drill

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Kind is what a drill asks for.
type Kind string

// The kinds of drill.
const (
	Finish      Kind = "finish"
	OnlyJump    Kind = "only-jump"
	Winnable    Kind = "winnable"
	SpotMistake Kind = "spot-mistake"
	Plan        Kind = "plan"
	BestFinish  Kind = "best-finish"
	// OwnMistake is a position from a saved game. It is never generated.
	OwnMistake Kind = "own-mistake"
)

// Kinds lists the kinds that can be generated.
func Kinds() []Kind { return []Kind{Finish, OnlyJump, Winnable, SpotMistake, Plan, BestFinish} }

// Title names the kind in words.
func (k Kind) Title() string {
	switch k {
	case OnlyJump:
		return "the only jump"
	case Winnable:
		return "winnable or not"
	case SpotMistake:
		return "spot the mistake"
	case Plan:
		return "plan ahead"
	case BestFinish:
		return "best finish"
	case OwnMistake:
		return "your own mistake"
	}
	return string(k)
}

// A Drill is a position, a question about it and the proved answer.
type Drill struct {
	Kind   Kind
	Puzzle engine.Puzzle
	Themes []Theme
	// Played is the line of a SpotMistake drill, and Sound the number of its
	// jumps that come before the mistake.
	Played []engine.Jump
	Sound  int
	// Fewest is the fewest pegs of a lost position, and 0 for a winnable one.
	Fewest int
	Line   []engine.Jump // from Crux to the goal, or to the fewest pegs
	Rating int           // the rating of a player who solves it half the time
}

// Crux returns the position that the themes and the answer are about: the undo
// point of a SpotMistake drill, and otherwise the drill's own.
func (d Drill) Crux() engine.Puzzle { return d.Puzzle.After(d.Played[:d.Sound]...) }

// Game returns the position with the jumps that the drill shows.
func (d Drill) Game() engine.Game { return engine.Game{Puzzle: d.Puzzle, Jumps: d.Played} }

// Difficulty grades the rating from 1 to 10.
func (d Drill) Difficulty() int { return min(10, max(1, 1+(d.Rating-easiestRating)/ratingPerGrade)) }

// picture is the same for a position and its mirror images.
func picture(p engine.Puzzle) engine.Position {
	return engine.Canonical(p.Pegs, p.Board.Symmetries(p.Goal))
}

// Question says what to do.
func (d Drill) Question() string {
	goal := "leave one peg"
	if p := d.Puzzle; p.Goal != engine.Anywhere {
		goal = "finish on " + notation.List(p.Board, p.Goal)
	}
	switch d.Kind {
	case OnlyJump:
		return fmt.Sprintf("Only one of the %d jumps lets you %s. Find it.", len(d.Puzzle.Legal()), goal)
	case Winnable:
		return fmt.Sprintf("Can you still %s?", goal)
	case SpotMistake:
		return fmt.Sprintf("There was a way to %s, and one of these %d jumps threw it away. Which?", goal, len(d.Played))
	case Plan:
		return fmt.Sprintf("Plan how to %s. Give all %d jumps before a peg moves.", goal, d.Puzzle.Pegs.Count()-d.Puzzle.GoalPegs())
	case BestFinish:
		return "The goal is out of reach. Leave as few pegs as you can."
	case OwnMistake:
		return "You made a mistake here. Find a jump that gives nothing away."
	}
	return fmt.Sprintf("Jump until you %s.", goal)
}

// Task returns the drill in the form in which attempts are judged.
func (d Drill) Task() task.Task {
	t := task.Task{Game: d.Game()}
	switch d.Kind {
	case Finish:
		t.Kind = task.Reach
	case OnlyJump, OwnMistake:
		t.Kind = task.Jump
	case SpotMistake:
		t.Kind = task.Spot
	case Plan:
		t.Kind = task.Plan
	case BestFinish:
		t.Kind = task.Fewest
	case Winnable:
		t.Kind, t.ShowVerdict = task.Choose, true
		t.Options = []task.Option{{Text: "Yes", Reply: "Not so."}, {Text: "No", Reply: "Not so."}}
		// With two options the coach's own hint is the answer, so a neutral one comes first.
		t.Hints = []string{"Start with the pegs that lie farthest out. Which peg could take each one, or let it jump in? The next hint tells the answer."}
		right := &t.Options[min(d.Fewest, 1)]
		right.Right, right.Reply = true, "Right."
	}
	return t
}

// turned returns the drill's image.
func (d Drill) turned(s engine.Symmetry) Drill {
	d.Puzzle, d.Played, d.Line = s.Puzzle(d.Puzzle), slices.Clone(d.Played), slices.Clone(d.Line)
	for _, line := range [][]engine.Jump{d.Played, d.Line} {
		for i, j := range line {
			line[i] = s.Jump(j)
		}
	}
	return d
}
