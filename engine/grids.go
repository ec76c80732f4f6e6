package engine

import (
	"cmp"
	"fmt"
	"slices"
)

// MaxSide is the most columns or rows that a flat board can have: a to i, 1 to 9.
const MaxSide = 9

// A point places a hole in space, so that one method finds the symmetries of
// every grid. A triangular grid is the plane x+y+z = 0.
type point [3]int

func (p point) plus(q point, times int) point {
	return point{p[0] + q[0]*times, p[1] + q[1]*times, p[2] + q[2]*times}
}

func holesByPoint(places []Place) map[point]Hole {
	holes := make(map[point]Hole, len(places))
	for h, p := range places {
		holes[p.point] = Hole(h)
	}
	return holes
}

var steps = map[Grid][]point{
	Square:     {{1, 0, 0}, {0, 1, 0}},
	Triangular: {{1, 0, -1}, {0, -1, 1}, {1, -1, 0}},
	Cube:       {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
}

// newLattice makes a board whose lines are two equal steps of its grid.
func newLattice(grid Grid, places []Place, rimJumps bool) *Board {
	holes := holesByPoint(places)
	var lines []Jump
	var links [][2]Hole
	degree := make([]int, len(places))
	for i, p := range places {
		for _, step := range steps[grid] {
			over, ok := holes[p.point.plus(step, 1)]
			if !ok {
				continue
			}
			links = append(links, [2]Hole{Hole(i), over})
			degree[i]++
			degree[over]++
			if to, ok := holes[p.point.plus(step, 2)]; ok {
				lines = append(lines, Jump{Hole(i), over, to})
			}
		}
	}
	if !rimJumps {
		lines = slices.DeleteFunc(lines, func(j Jump) bool {
			return max(degree[j.From], degree[j.Over], degree[j.To]) < 2*len(steps[grid])
		})
	}
	b := newBoard(grid, places, lines)
	for _, l := range links {
		b.link(l[0], l[1])
	}
	return b
}

// NewFlatBoard makes a square or triangular board from its cells. Without
// rimJumps, no jump runs along three holes of the rim.
func NewFlatBoard(grid Grid, cells []Cell, rimJumps bool) (*Board, error) {
	cells = slices.Compact(slices.SortedFunc(slices.Values(cells), func(a, b Cell) int {
		return cmp.Or(a.Row-b.Row, a.Column-b.Column)
	}))
	if len(cells) == 0 || len(cells) > MaxHoles {
		return nil, fmt.Errorf("the board has %d holes; it needs 1 to %d", len(cells), MaxHoles)
	}
	places := make([]Place, len(cells))
	left := 2 * MaxSide
	for i, c := range cells {
		if min(c.Column, c.Row) < 0 || max(c.Column, c.Row) >= MaxSide {
			return nil, fmt.Errorf("the board is wider or taller than %d holes; names run from a1 to i9", MaxSide)
		}
		places[i] = Place{Cell: c, X: 2 * c.Column, Y: c.Row, point: point{c.Column, c.Row, 0}}
		if grid == Triangular {
			places[i].X -= c.Row
			places[i].point = point{c.Column, -c.Row, c.Row - c.Column}
		}
		left = min(left, places[i].X)
	}
	for i := range places {
		places[i].X -= left
	}
	return newLattice(grid, places, rimJumps), nil
}

// NewCube makes the 4x4x4 board. Its layers are tiled two by two as a1 to h8,
// in reading order.
func NewCube() *Board {
	var places []Place
	for row := range 8 {
		for column := range 8 {
			places = append(places, Place{
				Cell: Cell{column, row},
				X:    2 * (column + column/4), Y: row + row/4,
				point: point{column % 4, row % 4, column/4 + row/4*2},
			})
		}
	}
	return newLattice(Cube, places, true)
}

// NewCubeSurface makes the surface of a 3x3x3 cube. It is drawn unfolded, with
// faces b, c, d and e in a row, a above c and f below it. Each face numbers
// its holes 1 to 9 in reading order.
func NewCubeSurface() *Board {
	faces := []struct {
		x, y             int
		out, right, down point
	}{
		{1, 0, point{0, -1, 0}, point{1, 0, 0}, point{0, 0, 1}},
		{0, 1, point{-1, 0, 0}, point{0, 0, 1}, point{0, 1, 0}},
		{1, 1, point{0, 0, 1}, point{1, 0, 0}, point{0, 1, 0}},
		{2, 1, point{1, 0, 0}, point{0, 0, -1}, point{0, 1, 0}},
		{3, 1, point{0, 0, -1}, point{-1, 0, 0}, point{0, 1, 0}},
		{1, 2, point{0, 1, 0}, point{1, 0, 0}, point{0, 0, -1}},
	}
	var places []Place
	for f, face := range faces {
		for n := range 9 {
			places = append(places, Place{
				Cell: Cell{f, n},
				X:    2 * (4*face.x + n%3), Y: 4*face.y + n/3,
				point: point{}.plus(face.out, 3).plus(face.right, 2*(n%3-1)).plus(face.down, 2*(n/3-1)),
			})
		}
	}
	holes := holesByPoint(places)
	var lines []Jump
	for h, p := range places {
		face := faces[p.Cell.Column]
		next := func(direction point, sign int) Hole {
			if same, ok := holes[p.point.plus(direction, 2*sign)]; ok {
				return same
			}
			return holes[p.point.plus(direction, sign).plus(face.out, -1)]
		}
		for _, direction := range []point{face.right, face.down} {
			lines = append(lines, Jump{next(direction, -1), Hole(h), next(direction, 1)})
		}
	}
	return newBoard(CubeSurface, places, lines)
}
