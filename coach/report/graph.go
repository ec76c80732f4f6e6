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
	Moot     bool   // fewer pegs are no better here, so there is no best finish
	Pegs     int    // the best finish; 0 if that is moot or not proved
	Changed  bool   // Pegs is not what it was before
	Mistake  bool   // the jump that led here
}

// Graph returns a bar for the start of a game and one for each jump.
func Graph(r coach.Review) []Bar {
	bars := make([]Bar, len(r.Jumps)+1)
	for n := range bars {
		at, bar := r.At(n), &bars[n]
		bar.Number, bar.Verdict, bar.Standing = n, at.Verdict, coach.Outlook(r.Game.At(n), at)
		if bar.Moot = !coach.HasBestFinish(r.Game.At(n)); !bar.Moot && at.Best.Proved() {
			bar.Pegs = at.Best.Pegs
		}
		bar.Changed = n == 0 || bar.Label() != bars[n-1].Label()
		bar.Mistake = n > 0 && r.Jumps[n-1].Mistake
	}
	return bars
}

// Label is the bar's number of pegs, "-" if that is moot, or "?".
func (b Bar) Label() string {
	switch {
	case b.Moot:
		return "-"
	case b.Pegs == 0:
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
