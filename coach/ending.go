package coach

import (
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Result says how a game has ended.
type Result uint8

// The results, worst first.
const (
	Unfinished      Result = iota
	Stuck                  // nothing can jump
	Good                   // two or three pegs, where the goal is one
	OnePegElsewhere        // one peg, but not on the goal hole
	Won
)

// goodPegs is the most pegs that still make a good result.
const goodPegs = 3

// Over reports whether the goal is reached or nothing can jump.
func Over(p engine.Puzzle) bool { return p.Solved() || p.Stuck() }

// ResultOf returns the result of a game that stands at p.
func ResultOf(p engine.Puzzle) Result {
	switch pegs := p.Pegs.Count(); {
	case p.Solved():
		return Won
	case !p.Stuck():
		return Unfinished
	case !HasBestFinish(p) || pegs > goodPegs || pegs == 0:
		return Stuck
	case pegs == 1:
		return OnePegElsewhere
	}
	return Good
}

// Ending returns the words for the end of a game, and nothing while it goes on.
func Ending(p engine.Puzzle) string {
	pegs, where := p.Pegs.Count(), notation.List(p.Board, p.Pegs)
	switch result := ResultOf(p); {
	case result == Unfinished:
		return ""
	case result == Won && pegs > 1:
		return "Perfect! The pegs stand exactly on the goal pattern."
	case result == Won && p.Survivor != 0:
		return "Perfect! The survivor is the last peg standing, on " + where + "."
	case result == Won:
		return "Perfect! One peg left, on " + where + "."
	case result == OnePegElsewhere:
		return fmt.Sprintf("One peg left: a victory! It stands on %s; a perfect game ends on %s.", where, goalName(p))
	case result == Good:
		return fmt.Sprintf("Only %d pegs left: a good result. Nothing can jump now.", pegs)
	case p.SurvivorTaken:
		return "Nothing can jump, and the survivor was taken. The game ends with " + notation.Amount(pegs, "peg") + "."
	case p.GoalPegs() > 1:
		return "Nothing can jump. The game ends with " + notation.Amount(pegs, "peg") + ", and without the goal pattern."
	}
	return "Nothing can jump. The game ends with " + notation.Amount(pegs, "peg") + "."
}

// HasBestFinish reports whether fewer pegs are a better result from p. They are
// no nearer to a goal pattern, and do not make up for a survivor that is taken.
func HasBestFinish(p engine.Puzzle) bool { return p.GoalPegs() == 1 && !p.SurvivorTaken }
