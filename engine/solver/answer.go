// Package solver proves things about puzzles by search: verdicts, the fewest
// pegs, shortest solutions and censuses. It never guesses, and it knows nothing
// of what a person sees or is told.
package solver

import "github.com/pegcoach/pegcoach/engine"

// A Verdict says whether a goal can be reached.
type Verdict uint8

// The verdicts. Undecided means that time or memory ran out.
const (
	Undecided Verdict = iota
	Winnable
	Lost
)

func (v Verdict) String() string { return [...]string{"undecided", "winnable", "lost"}[v] }

// An Answer is a verdict and, if that is Winnable, a line that proves it.
// Lines are shared: do not change one.
type Answer struct {
	Verdict Verdict
	Line    []engine.Jump
}

// A JumpAnswer is the answer for the position after a jump.
type JumpAnswer struct {
	Jump engine.Jump
	Answer
}

// A Finish bounds the fewest pegs that any continuation leaves, wherever they
// stand. Only lines that spare the survivor count; once it is taken there are
// none, and the Finish is zero.
type Finish struct {
	AtLeast int           // no line leaves fewer
	Pegs    int           // Line leaves this many
	Line    []engine.Jump // the best line found
}

// Proved reports whether Pegs is the fewest pegs.
func (f Finish) Proved() bool { return f.Pegs > 0 && f.Pegs == f.AtLeast }

// An Evaluation is all that is known of one position.
type Evaluation struct {
	Answer
	Best Finish
}
