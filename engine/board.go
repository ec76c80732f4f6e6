package engine

import (
	"slices"
	"strings"
	"sync"
)

// A Grid is the way a board's holes line up.
type Grid uint8

// The grids that a board can have.
const (
	Square      Grid = iota // four directions
	Triangular              // six directions
	CubeSurface             // four directions, straight on over the cube's edges
	Cube                    // six directions, through the layers
)

// Flat reports whether the grid lies in a plane.
func (g Grid) Flat() bool { return g == Square || g == Triangular }

// A Cell is a hole's column letter and row digit, both counted from 0.
type Cell struct{ Column, Row int }

// Name spells the cell, as in "d4".
func (c Cell) Name() string { return string([]byte{byte('a' + c.Column), byte('1' + c.Row)}) }

// A Place says what a hole is called and where it lies.
type Place struct {
	Cell Cell
	// X and Y are where the hole is drawn, from 0. Holes side by side are 2
	// apart in X, so that a triangular row can be offset by half a step.
	X, Y  int
	point point
}

// An Arm is an outlying part of a board: an arm of a cross, or a corner.
type Arm struct {
	Name  string   // reads well after "the", as in "top arm"
	Holes Position // the whole arm, tip included
	Tip   Position // its outermost holes
}

// A Board is a set of holes and the lines that jumps follow. Its maker sets
// the exported fields; after that it is read-only and safe to share.
type Board struct {
	Name    string
	Title   string
	Grid    Grid
	Places  []Place // indexed by Hole
	Jumps   []Jump  // every jump that some position allows, ordered by From
	Arms    []Arm
	Vacancy Position // the holes left empty in the usual start
	Goal    Position // the usual goal from the usual start; 0 is one peg anywhere
	Source  string   // the text of a custom board's file; empty for a built-in board

	neighbours []Position
	symmetries func() []Symmetry
}

func newBoard(grid Grid, places []Place, lines []Jump) *Board {
	b := &Board{Grid: grid, Places: places, neighbours: make([]Position, len(places))}
	for _, j := range lines {
		b.Jumps = append(b.Jumps, j, j.Reversed())
		b.link(j.From, j.Over)
		b.link(j.Over, j.To)
	}
	slices.SortFunc(b.Jumps, func(x, y Jump) int {
		return (int(x.From)-int(y.From))*MaxHoles + int(x.To) - int(y.To)
	})
	b.Jumps = slices.Compact(b.Jumps)
	b.symmetries = sync.OnceValue(b.findSymmetries)
	return b
}

func (b *Board) link(x, y Hole) {
	b.neighbours[x] |= 1 << y
	b.neighbours[y] |= 1 << x
}

// Size returns the number of holes.
func (b *Board) Size() int { return len(b.Places) }

// All returns the set of every hole.
func (b *Board) All() Position { return 1<<b.Size() - 1 }

// Neighbours returns the holes next to h.
func (b *Board) Neighbours(h Hole) Position { return b.neighbours[h] }

// Corners returns the holes that no jump passes over. A peg there can never be taken.
func (b *Board) Corners() Position {
	corners := b.All()
	for _, j := range b.Jumps {
		corners &^= 1 << j.Over
	}
	return corners
}

// HoleAt returns the hole with the given column and row.
func (b *Board) HoleAt(c Cell) (Hole, bool) {
	i := slices.IndexFunc(b.Places, func(p Place) bool { return p.Cell == c })
	return Hole(i), i >= 0
}

// Hole returns the hole with a name such as "d4", in either case.
func (b *Board) Hole(name string) (Hole, bool) {
	if name = strings.ToLower(name); len(name) != 2 {
		return 0, false
	}
	return b.HoleAt(Cell{Column: int(name[0]) - 'a', Row: int(name[1]) - '1'})
}

// HoleName spells a hole, as in "d4".
func (b *Board) HoleName(h Hole) string { return b.Places[h].Cell.Name() }

// HoleNames spells each hole of a set. The result is never nil.
func (b *Board) HoleNames(p Position) []string {
	names := make([]string, 0, p.Count())
	for h := range p.Holes() {
		names = append(names, b.HoleName(h))
	}
	return names
}

// JumpName spells a jump, as in "d2-d4".
func (b *Board) JumpName(j Jump) string { return b.HoleName(j.From) + "-" + b.HoleName(j.To) }

// JumpNames spells each jump of a line. The result is never nil.
func (b *Board) JumpNames(line []Jump) []string {
	names := make([]string, len(line))
	for i, j := range line {
		names[i] = b.JumpName(j)
	}
	return names
}
