package invariant

import (
	"math"

	"github.com/pegcoach/pegcoach/engine"
)

// warmStarts bounds the calls between fresh tableaus, since rounding errors add up.
const warmStarts = 256

// A Finder looks for resource counts that rule out every one of a list of final
// positions. It is quickest on a run of similar positions, and is not safe for
// concurrent use.
//
// It solves a linear programme for the weights, between -1 and 1, that put the
// position furthest below the lightest final. The variables are one minus each
// weight, and the lightest final's total plus the number of holes, so that all
// zeros is a valid start.
type Finder struct {
	board  *engine.Board
	finals []engine.Position
	free   engine.Position
	lp     *simplex
	calls  int
}

// NewFinder returns a Finder for at least one final position.
func NewFinder(b *engine.Board, finals []engine.Position) *Finder {
	return &Finder{board: b, finals: finals}
}

// NewEmptyingFinder returns a Finder of counts that show that the given holes
// can never all be empty. Such a count has no negative weight elsewhere, and a
// negative total.
func NewEmptyingFinder(b *engine.Board, holes engine.Position) *Finder {
	return &Finder{board: b, finals: []engine.Position{0}, free: b.All() &^ holes}
}

// Find returns a count whose total for pegs is below that of every final, if
// there is one. The count is checked in whole numbers.
func (f *Finder) Find(pegs engine.Position) (Count, bool) {
	n := f.board.Size()
	objective := make([]float64, n+1)
	for h := range pegs.Holes() {
		objective[h] = 1
	}
	objective[n] = 1
	var x []float64
	if f.calls++; f.lp != nil && f.calls%warmStarts != 0 {
		x = f.lp.maximise(objective)
	}
	if x == nil {
		f.lp = newSimplex(f.constraints())
		if x = f.lp.maximise(objective); x == nil {
			return nil, false
		}
	}
	gap := x[n] - float64(n)
	weights := x[:n]
	for h := range weights {
		weights[h] = 1 - weights[h]
		gap -= objective[h] * weights[h]
	}
	if gap < 1e-4 {
		return nil, false
	}
	return f.whole(weights, pegs)
}

func (f *Finder) constraints() [][]float64 {
	n := f.board.Size()
	var rows [][]float64
	add := func(holes engine.Position, limit int) []float64 {
		row := make([]float64, n+2)
		for h := range holes.Holes() {
			row[h] = 1
		}
		row[n+1] = float64(limit)
		rows = append(rows, row)
		return row
	}
	for _, j := range f.board.Jumps {
		add(j.Holes(), 1)[j.To] = -1
	}
	// The two jumps over a hole already keep its weight from being negative.
	for h := range f.board.Corners().Holes() {
		if f.free.Has(h) {
			add(1<<h, 1)
		} else {
			add(1<<h, 2)
		}
	}
	for _, final := range f.finals {
		add(final, n+final.Count())[n] = 1
	}
	return rows
}

// whole turns fractional weights into whole ones that still prove the loss.
// An exact multiple is tried first: it keeps the count's full strength.
func (f *Finder) whole(weights []float64, pegs engine.Position) (Count, bool) {
	const exactUpTo = 34
	for scale := 1; scale < 1<<20; scale += 1 + scale/exactUpTo*scale/4 {
		if scale < exactUpTo && !nearlyWhole(weights, scale) {
			continue
		}
		if c := f.rounded(weights, scale); c.Total(pegs) < c.Least(f.finals) {
			return c, true
		}
	}
	return nil, false
}

func nearlyWhole(weights []float64, scale int) bool {
	for _, w := range weights {
		if w *= float64(scale); math.Abs(w-math.Round(w)) > 1e-3 {
			return false
		}
	}
	return true
}

// rounded returns a true count near the scaled weights. Where rounding lets a
// jump raise the total, the jumping peg's hole is made heavier. No weight
// passes the largest one, so this ends.
func (f *Finder) rounded(weights []float64, scale int) Count {
	c := make(Count, len(weights))
	solid := f.free | f.board.All()&^f.board.Corners()
	for h, w := range weights {
		if c[h] = int(math.Round(w * float64(scale))); solid.Has(engine.Hole(h)) {
			c[h] = max(c[h], 0)
		}
	}
	for mended := true; mended; {
		mended = false
		for _, j := range f.board.Jumps {
			if cost := c.Cost(j); cost < 0 {
				c[j.From] -= cost
				mended = true
			}
		}
	}
	return c
}
