package invariant

import "math"

const (
	tolerance = 1e-9
	maxPivots = 4000
)

// A simplex maximises a linear objective over x ≥ 0 with Ax ≤ b, where b > 0.
// It keeps its vertex between calls, so a similar objective takes few pivots.
type simplex struct {
	// Each row is one basic variable: row[n] minus the sum of row[c] times column c's variable.
	rows [][]float64
	// Variables below n are x; the others are the slacks of the constraints.
	ofRow, ofColumn []int
}

// newSimplex takes over constraints, each a row of A followed by its b.
func newSimplex(constraints [][]float64) *simplex {
	n := len(constraints[0]) - 1
	s := &simplex{rows: constraints, ofRow: make([]int, len(constraints)), ofColumn: make([]int, n)}
	for c := range s.ofColumn {
		s.ofColumn[c] = c
	}
	for r, row := range s.rows {
		s.ofRow[r] = n + r
		row[n] += 1e-8 * (1 + math.Mod(float64(r)*math.Phi, 1)) // distinct nudges keep it from cycling
	}
	return s
}

// maximise returns the best x, or nil if rounding errors have spoilt the tableau.
func (s *simplex) maximise(objective []float64) []float64 {
	n := len(objective)
	costs := make([]float64, n+1)
	for c, v := range s.ofColumn {
		if v < n {
			costs[c] = -objective[v]
		}
	}
	for r, v := range s.ofRow {
		if v < n {
			addScaled(costs, s.rows[r], objective[v])
		}
	}
	for range maxPivots {
		enter, leave := 0, -1
		for c, cost := range costs[:n] {
			if cost < costs[enter] {
				enter = c
			}
		}
		if costs[enter] > -tolerance {
			return s.vertex()
		}
		step := math.Inf(1)
		for r, row := range s.rows {
			if row[enter] > 1e-7 && row[n] < step*row[enter] {
				leave, step = r, row[n]/row[enter]
			}
		}
		if leave < 0 {
			break
		}
		s.pivot(leave, enter, costs)
	}
	return nil
}

func (s *simplex) vertex() []float64 {
	n := len(s.ofColumn)
	x := make([]float64, n)
	for r, v := range s.ofRow {
		if v < n {
			x[v] = s.rows[r][n]
		}
	}
	return x
}

func (s *simplex) pivot(leave, enter int, costs []float64) {
	lead := s.rows[leave]
	scale := 1 / lead[enter]
	lead[enter] = 1
	for c := range lead {
		lead[c] *= scale
	}
	eliminate := func(row []float64) {
		factor := row[enter]
		row[enter] = 0
		if math.Abs(factor) > 1e-12 {
			addScaled(row, lead, -factor)
		}
	}
	for r, row := range s.rows {
		if r != leave {
			eliminate(row)
		}
	}
	eliminate(costs)
	s.ofRow[leave], s.ofColumn[enter] = s.ofColumn[enter], s.ofRow[leave]
}

// addScaled is where the time goes, so it takes four cells a step.
func addScaled(sum, row []float64, factor float64) {
	for len(row) >= 4 && len(sum) >= 4 {
		sum[0] += factor * row[0]
		sum[1] += factor * row[1]
		sum[2] += factor * row[2]
		sum[3] += factor * row[3]
		sum, row = sum[4:], row[4:]
	}
	for c, v := range row {
		sum[c] += factor * v
	}
}
