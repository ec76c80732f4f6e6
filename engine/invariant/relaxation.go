package invariant

import (
	"math"

	"github.com/pegcoach/pegcoach/engine"
)

// A relaxation asks whether fractions of jumps can take a surplus of pegs away.
// It is a simplex tableau that the search for a virtual solution changes by
// one jump at a time, so that a few dual pivots answer each new question.
// Its numbers only guide: whatever it suggests is checked in whole numbers.
type relaxation struct {
	// One row for each hole and a last one of costs. The columns are the jumps,
	// then one barred variable for each hole, then the value of the row.
	cells        []float64
	basic        []int // the column that each row solves for
	jumps, width int
}

const negligible = 1e-7

func newRelaxation(b *engine.Board, surplus Credit) *relaxation {
	holes, jumps := b.Size(), len(b.Jumps)
	r := &relaxation{jumps: jumps, width: jumps + holes + 1, basic: make([]int, holes)}
	r.cells = make([]float64, (holes+1)*r.width)
	for i, j := range b.Jumps {
		r.row(int(j.From))[i], r.row(int(j.Over))[i], r.row(int(j.To))[i] = 1, 1, -1
		// Unequal costs break the ties on which the pivots could cycle.
		_, r.row(holes)[i] = math.Modf(float64(i+1) * math.Phi)
	}
	for h := range holes {
		r.basic[h] = jumps + h
		r.row(h)[jumps+h], r.row(h)[r.width-1] = 1, float64(surplus[h])
	}
	return r
}

func (r *relaxation) row(i int) []float64 { return r.cells[i*r.width : (i+1)*r.width] }

func (r *relaxation) copyFrom(other *relaxation) {
	r.cells, r.basic = append(r.cells[:0], other.cells...), append(r.basic[:0], other.basic...)
	r.jumps, r.width = other.jumps, other.width
}

// use takes one whole jump out of the surplus.
func (r *relaxation) use(jump int) {
	for i := range r.basic {
		row := r.row(i)
		row[r.width-1] -= row[jump]
	}
}

// share returns how much of a jump the fractional solution uses.
func (r *relaxation) share(jump int) float64 {
	for i, column := range r.basic {
		if column == jump {
			return r.row(i)[r.width-1]
		}
	}
	return 0
}

// refute looks for a fractional solution without the barred jumps. If there
// seems to be none, it fills in the weights of a count that should show it.
func (r *relaxation) refute(barred []bool, weights Count) bool {
	costs := r.row(len(r.basic))
	for range 8 * len(r.basic) {
		leaving, excess := r.worstRow(barred)
		if leaving < 0 {
			return false
		}
		row, sign := r.row(leaving), math.Copysign(1, excess)
		entering, least := -1, math.Inf(1)
		for column, a := range row[:r.jumps] {
			if a *= sign; a > negligible && !barred[column] && costs[column] < least*a {
				entering, least = column, costs[column]/a
			}
		}
		if entering < 0 {
			for h := range weights {
				weights[h] = int(math.Round(-sign * max(-1e3, min(row[r.jumps+h], 1e3)) * (1 << 14)))
			}
			return true
		}
		r.pivot(leaving, entering)
	}
	return false
}

// worstRow finds the variable farthest below zero or, if barred, from zero.
func (r *relaxation) worstRow(barred []bool) (worst int, excess float64) {
	worst, excess = -1, negligible
	for i, column := range r.basic {
		value := r.row(i)[r.width-1]
		if (value < 0 || column >= r.jumps || barred[column]) && math.Abs(value) > math.Abs(excess) {
			worst, excess = i, value
		}
	}
	return worst, excess
}

func (r *relaxation) pivot(leaving, entering int) {
	source := r.row(leaving)
	scale := 1 / source[entering]
	for column := range source {
		source[column] *= scale
	}
	for i := range len(r.basic) + 1 {
		row := r.row(i)[:len(source)]
		if times := row[entering]; i != leaving && math.Abs(times) > negligible*negligible {
			addScaled(row, source, -times)
		}
	}
	r.basic[leaving] = entering
}
