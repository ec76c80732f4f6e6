// Package task runs one attempt at a task and judges it by its result, so that
// every right answer is accepted. It serves lessons, drills and a review's
// retry, and knows nothing of terminals, lesson files or saved progress.
package task

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// A Kind is what a task asks for. Its text is the word that lessons use.
type Kind string

// The kinds of task, with the fields of Task that each one reads.
const (
	Watch   Kind = "watch"   // step through Line, with Notes
	Jump    Kind = "jump"    // make one of Accept or, without it, any jump that is no mistake
	Try     Kind = "try"     // try the illegal jump in Line
	Reach   Kind = "reach"   // play to the goal, in at most Limit moves if that is set
	Fewest  Kind = "fewest"  // leave as few pegs as can be left
	Clear   Kind = "clear"   // remove the pegs on Holes and leave the rest as it was
	Empty   Kind = "empty"   // have Holes all empty at once
	Stuck   Kind = "stuck"   // get stuck with at least Limit pegs
	Undo    Kind = "undo"    // take Game back to its undo point
	Spot    Kind = "spot"    // point to the jump that lost Game
	Repair  Kind = "repair"  // replace the jump that lost Game with one that wins
	Plan    Kind = "plan"    // enter a whole finish before the board moves
	Unjump  Kind = "unjump"  // play backward from the goal: to Limit pegs, or else to the position
	Mark    Kind = "mark"    // mark exactly Holes
	Choose  Kind = "choose"  // pick a right one of Options
	Weights Kind = "weights" // fill in the Holes of Count
	Credit  Kind = "credit"  // jump on credit to the result of Line
	Order   Kind = "order"   // play Line in a legal order, or say that it has none
)

// Help is how much a learner is told before the end of an attempt.
type Help string

// The levels of help. The zero value counts as Guided.
const (
	Guided Help = "guided" // a losing jump is named at once
	Silent Help = "silent" // nothing is said until the end
	Exam   Help = "exam"   // likewise, and there is no undo
)

// A Task is something to do on a board. It starts where Game stands.
type Task struct {
	Kind   Kind
	Game   engine.Game
	Help   Help
	Line   []engine.Jump
	Notes  map[int]string // by the number of jumps watched
	Accept []engine.Jump
	Holes  engine.Position
	Limit  int
	Count  invariant.Count // one right answer, for Weights

	Options     []Option // in Undo and Repair, names for the mistake, of which one is picked first
	ShowVerdict bool     // the response to a choice adds the winning line or the reason

	Hints []string // given before the coach's own
	Traps []Trap
	// BeforeBlocks keeps blocks out of the hints, for a learner who has not met them.
	BeforeBlocks bool
	// Describe may say, for Mark, why a hole belongs to the answer or does not.
	Describe func(context.Context, engine.Hole) string
}

// An Option is one answer to choose from.
type Option struct {
	Text  string
	Right bool
	Reply string
}

// A Trap is a wrong answer with a reply of its own. It is sprung by reaching
// the position that Jumps lead to, or by getting one of Holes wrong.
type Trap struct {
	Jumps []engine.Jump
	Holes engine.Position
	Reply string
}

// An Outcome says how an attempt stands.
type Outcome uint8

// The outcomes. Undecided means that the search ran out of time or memory.
const (
	Open Outcome = iota
	Right
	Wrong
	Undecided
)

// A Response is what the coach has to say about an attempt as it stands.
type Response struct {
	Outcome Outcome
	Text    string          // may be empty while the attempt is Open
	Lost    engine.Puzzle   // if its Board is set, a lost position whose reason can be asked for
	Holes   engine.Position // those that Text speaks of
	Shown   engine.Game     // a line to play out: the refutation, or the win that was missed
	back    int             // where Retry goes: so many of the learner's jumps, or of the game's
}

// A Hint is one step toward the answer.
type Hint struct {
	Text  string
	Holes engine.Position
}

// Replays reports whether the learner steps through jumps that are given.
func (k Kind) Replays() bool { return k == Watch || k == Undo || k == Spot || k == Repair }

// TakesJumps reports whether the learner names jumps.
func (k Kind) TakesJumps() bool {
	return k != Undo && k != Spot && k != Mark && k != Choose && k != Weights
}
