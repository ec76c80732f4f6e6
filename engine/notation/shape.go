package notation

import (
	"errors"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// A shape is a drawing whose holes have been given their columns.
type shape struct {
	grid engine.Grid
	rows []drawnRow // each spot's x is its column, from 0
}

// readShape finds the grid and the spacing of a drawing. What could be meant in two ways is refused.
func readShape(lines []textLine, gridHeader textLine) (shape, error) {
	grid, declared := map[string]engine.Grid{
		"square": engine.Square, "triangular": engine.Triangular, "triangle": engine.Triangular, "hex": engine.Triangular, "hexagonal": engine.Triangular,
	}[strings.ToLower(gridHeader.text)]
	if !declared && gridHeader.text != "" {
		return shape{}, errorAt(gridHeader.line, "there is no grid called %s; it is square or triangular", quote(gridHeader.text))
	}
	rows, err := readRows(lines)
	if err != nil {
		return shape{}, err
	}
	pitch, err := pitchOf(rows)
	if err != nil {
		return shape{}, err
	}
	straight, staggered := misfit(rows, pitch, 0), misfit(rows, pitch, pitch/2)
	switch isStaggered := pitch%2 == 0 && staggered == len(rows) && len(rows) > 1; {
	case isStaggered && (grid == engine.Triangular || !declared):
		return newShape(engine.Triangular, rows, func(y, _, x int) int { return 2*x/pitch + y }, 2), nil
	case grid == engine.Triangular && isFlushLeft(rows, pitch):
		return newShape(grid, rows, func(y, n, _ int) int { return 2*n - len(rows[y].spots) + y }, 2), nil
	case grid == engine.Triangular:
		return shape{}, errorAt(rows[min(staggered, len(rows)-1)].line,
			"on a triangular grid, put a space between holes and shift each row by half a step, so that its holes fall between those above")
	case straight < len(rows):
		return shape{}, errorAt(rows[max(straight, staggered%len(rows))].line, "the holes of this row do not line up with those above; count its spaces")
	case !declared && len(rows) > 2 && len(rows[0].spots) == 1 && len(rows[len(rows)-1].spots) == len(rows) && isFlushLeft(rows, pitch):
		return shape{}, errorAt(rows[0].line, "this could be a triangle or a staircase; add the line \"grid: triangular\" or \"grid: square\"")
	}
	return newShape(engine.Square, rows, func(_, _, x int) int { return x }, pitch), nil
}

func readRows(lines []textLine) ([]drawnRow, error) {
	var rows []drawnRow
	holes := 0
	for _, line := range lines {
		row, err := readRow(line.line, line.text)
		if err != nil {
			return nil, err
		}
		if len(row.spots) == 0 {
			continue
		}
		rows, holes = append(rows, row), holes+len(row.spots)
		switch {
		case len(rows) > engine.MaxSide:
			return nil, errorAt(line.line, "a board has at most %d rows", engine.MaxSide)
		case holes > engine.MaxHoles:
			return nil, errorAt(line.line, "this row takes the board past %d holes, the most it can have", engine.MaxHoles)
		}
	}
	if rows == nil {
		return nil, errors.New("there is no drawing; draw the board with o for a peg and a full stop for an empty hole")
	}
	return rows, checkTabs(lines)
}

// checkTabs allows tabs between a spreadsheet's cells, or as the same indent
// on every row. Elsewhere, nobody can know how wide they were meant to be.
func checkTabs(lines []textLine) error {
	spaces := slices.ContainsFunc(lines, func(l textLine) bool { return strings.Contains(l.text, " ") })
	between := slices.ContainsFunc(lines, func(l textLine) bool { return strings.Contains(strings.TrimSpace(l.text), "\t") })
	indent := func(l textLine) string { return l.text[:strings.LastIndexByte(l.text, '\t')+1] }
	for _, line := range lines {
		if (spaces || !between) && (between && indent(line) != "" || indent(line) != indent(lines[0])) {
			return errorAt(line.line, "tabs have no fixed width; line the drawing up with spaces")
		}
	}
	return nil
}

// pitchOf returns the distance in the text between holes that are side by side.
func pitchOf(rows []drawnRow) (int, error) {
	gaps := func(row drawnRow) (gaps []int) {
		for i, s := range row.spots[1:] {
			gaps = append(gaps, s.x-row.spots[i].x)
		}
		return gaps
	}
	var all []int
	for _, row := range rows {
		all = append(all, gaps(row)...)
	}
	if all == nil {
		return 2, nil
	}
	pitch := slices.Min(all)
	for _, row := range rows {
		if own := gaps(row); pitch == 1 && len(own) > 1 && slices.Index(own, 1) < 0 && slices.Max(own) == 2 {
			return 0, errorAt(row.line, "this row has spaces between its holes, but another has none; draw every row with spaces")
		}
	}
	return pitch, nil
}

// misfit returns the first row that is off the grid if each row is shifted by so much, or len(rows).
func misfit(rows []drawnRow, pitch, shift int) int {
	for y, row := range rows {
		if slices.ContainsFunc(row.spots, func(s spot) bool { return (s.x+y*shift-rows[0].spots[0].x)%pitch != 0 }) {
			return y
		}
	}
	return len(rows)
}

// isFlushLeft reports whether the rows all start in one column, have no gaps,
// and grow or shrink by one hole, so that they can only be meant as centred.
func isFlushLeft(rows []drawnRow, pitch int) bool {
	for y, row := range rows {
		first, n := row.spots[0].x, len(row.spots)
		if first != rows[0].spots[0].x || row.spots[n-1].x-first != (n-1)*pitch {
			return false
		}
		if y > 0 && n != len(rows[y-1].spots)+1 && n != len(rows[y-1].spots)-1 {
			return false
		}
	}
	return true
}

// newShape gives columns to the holes. place says where the n'th hole of row y, drawn at x, lies; a column is step wide.
func newShape(grid engine.Grid, rows []drawnRow, place func(y, n, x int) int, step int) shape {
	left := place(0, 0, rows[0].spots[0].x)
	for y, row := range rows {
		for n, s := range row.spots {
			row.spots[n].x = place(y, n, s.x)
			left = min(left, row.spots[n].x)
		}
	}
	for _, row := range rows {
		for n, s := range row.spots {
			row.spots[n].x = (s.x - left) / step
		}
	}
	return shape{grid, rows}
}

func (s shape) board(rimJumps bool) (*engine.Board, error) {
	var cells []engine.Cell
	for y, row := range s.rows {
		for _, spot := range row.spots {
			if spot.x >= engine.MaxSide {
				return nil, errorAt(row.line, "this row reaches past column i; a board has at most %d columns", engine.MaxSide)
			}
			cells = append(cells, engine.Cell{Column: spot.x, Row: y})
		}
	}
	b, err := engine.NewFlatBoard(s.grid, cells, rimJumps)
	if err != nil {
		return nil, err
	}
	if len(b.Jumps) == 0 {
		return nil, errorAt(s.rows[0].line, "no jump is possible on this board; it needs three holes in a line")
	}
	h := engine.Hole(0)
	for _, row := range s.rows {
		for _, spot := range row.spots {
			if b.Neighbours(h) == 0 {
				return nil, errorAt(row.line, "the hole %s has no hole next to it; count the spaces in its row", b.HoleName(h))
			}
			if !spot.peg {
				b.Vacancy |= engine.PositionOf(h)
			}
			h++
		}
	}
	return b, nil
}
