package report

import (
	"strconv"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// A Bar is one position in the graph of a game's best finish.
type Bar struct {
	Number   int // of jumps made
	Verdict  solver.Verdict
	Standing string // the verdict for people, who are not told "lost" while one peg may be possible
	Pegs     int    // the fewest pegs; 0 if that is not proved
	Changed  bool   // Pegs is not what it was before
	Mistake  bool   // the jump that led here
}

// Graph returns a bar for the start of a game and one for each jump.
func Graph(r coach.Review) []Bar {
	bars := make([]Bar, len(r.Jumps)+1)
	for n := range bars {
		at, bar := r.At(n), &bars[n]
		bar.Number, bar.Verdict, bar.Standing = n, at.Verdict, coach.Outlook(r.Game.At(n), at)
		if at.Best.Proved() {
			bar.Pegs = at.Best.Pegs
		}
		bar.Changed = n == 0 || bar.Pegs != bars[n-1].Pegs
		bar.Mistake = n > 0 && r.Jumps[n-1].Mistake
	}
	return bars
}

// Label is the bar's number of pegs, or "?".
func (b Bar) Label() string {
	if b.Pegs == 0 {
		return "?"
	}
	return strconv.Itoa(b.Pegs)
}

// Tallest returns the most pegs of any bar, and at least 1.
func Tallest(bars []Bar) int {
	tallest := 1
	for _, b := range bars {
		tallest = max(tallest, b.Pegs)
	}
	return tallest
}
