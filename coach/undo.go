package coach

import (
	"fmt"

	"github.com/pegcoach/pegcoach/engine/solver"
)

// An UndoPoint brackets the place where a game was lost. Positions are numbered
// by the jumps made, and -1 means that none is proved.
type UndoPoint struct {
	LastWinnable, FirstLost int
}

func undoPoint(positions []solver.Evaluation) UndoPoint {
	u := UndoPoint{-1, -1}
	for n, e := range positions {
		if e.Verdict == solver.Winnable {
			u.LastWinnable = n
		} else if e.Verdict == solver.Lost && u.FirstLost < 0 {
			u.FirstLost = n
		}
	}
	return u
}

// Exact reports whether the losing jump is known: both sides of it are proved.
func (u UndoPoint) Exact() bool { return u.FirstLost > 0 && u.FirstLost == u.LastWinnable+1 }

// Target returns the position to go back to: the last one proved winnable in a game proved lost.
func (u UndoPoint) Target() (n int, ok bool) {
	return max(u.LastWinnable, 0), u.LastWinnable >= 0 && u.FirstLost > 0
}

// Text says where the game could last be won, as exactly as that is proved.
func (u UndoPoint) Text() string {
	switch {
	case u.FirstLost < 0:
		return "No jump is known to have lost the game, so there is no undo point."
	case u.FirstLost == 0:
		return "This puzzle could not be solved even before the first jump, so there is no undo point."
	case u.Exact():
		return fmt.Sprintf("You could still win before jump %d: that is the undo point.", u.FirstLost)
	case u.LastWinnable < 0:
		return fmt.Sprintf("The goal was out of reach by jump %d; whether it was ever in reach is not yet known.", u.FirstLost)
	}
	return fmt.Sprintf("One of jumps %d to %d put the goal out of reach; before jump %[1]d you could still win.", u.LastWinnable+1, u.FirstLost)
}
