package heuristics

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Shape is one of the three block removals.
type Shape uint8

// The shapes that a block removal clears.
const (
	Three Shape = iota // three in a row
	Six                // two by three
	Ell                // an L of six
)

func (s Shape) String() string { return [...]string{"row of three", "block of six", "L of six"}[s] }

// WithArticle returns the shape's name after "a" or "an".
func (s Shape) WithArticle() string {
	if s == Ell {
		return "an " + s.String()
	}
	return "a " + s.String()
}

// shapes gives each block in holes of its own. The same jumps, in another
// order, serve every variant: the catalyst peg on either side, and the hole
// between the catalyst's two full or empty.
var shapes = [...]struct {
	clears, catalyst []string
	jumps            []string
}{
	Three: {[]string{"a2", "b2", "c2"}, []string{"c1", "c3"}, []string{"c1c3", "a2c2", "c3c1"}},
	Six: {
		[]string{"a1", "b1", "c1", "a2", "b2", "c2"}, []string{"b3", "d3"},
		[]string{"c1c3", "b3d3", "a1c1", "a2c2", "c1c3", "d3b3"},
	},
	Ell: {
		[]string{"d2", "c2", "b2", "a2", "a3", "a4"}, []string{"c1", "c3"},
		[]string{"c1c3", "a2c2", "d2b2", "a4a2", "a2c2", "c3c1"},
	},
}

// A Removal is a block removal at one place on a board: a short run of jumps
// that clears a shape and leaves everything else as it was.
type Removal struct {
	Shape    Shape
	Clears   engine.Position // the shape to outline
	Catalyst engine.Position // two holes: one full and one empty at the start, and again at the end
	Home     engine.Position // the full one
	Made     []int           // its jumps so far, by their numbers in the game
	Rest     []engine.Jump   // its other jumps, in a legal order
	Paused   bool            // another block has moved its pegs; Rest is legal once they are back

	touches engine.Position // every hole that its jumps change
	expects engine.Position // the pegs on those holes when it last jumped
}

// Subject names the pegs that the block clears, as in "the bottom arm".
func (r Removal) Subject(b *engine.Board) string {
	for _, arm := range b.Arms {
		if arm.Holes == r.Clears {
			return "the " + arm.Name
		}
	}
	if r.Shape == Three {
		return notation.List(b, r.Clears)
	}
	ends := slices.Collect(r.Clears.Holes())
	if r.Shape == Ell {
		ends = slices.DeleteFunc(ends, func(h engine.Hole) bool { return (b.Neighbours(h) & r.Clears).Count() > 1 })
	}
	return fmt.Sprintf("the pegs from %s to %s", b.HoleName(ends[0]), b.HoleName(ends[len(ends)-1]))
}

// placeBlocks lays every shape on a square-grid board, wherever and however it
// fits. Rest holds each block's jumps, not yet in a legal order.
func placeBlocks(b *engine.Board) []Removal {
	if b.Grid != engine.Square {
		return nil
	}
	l := newLayout(b)
	var placed []Removal
	for shape := range shapes {
		for orientation := range 8 {
			// A row of three is its own mirror image.
			if Shape(shape) == Three && orientation&2 != 0 {
				continue
			}
			for _, anchor := range b.Places {
				if r, fits := l.place(Shape(shape), anchor.Cell, orientation); fits {
					placed = append(placed, r)
				}
			}
		}
	}
	return placed
}

// A layout finds a square-grid board's holes and jumps by their cells.
type layout struct {
	holes [engine.MaxSide][engine.MaxSide]engine.Position // by column and row; 0 off the board
	lands [engine.MaxHoles]engine.Position
	board *engine.Board
}

func newLayout(b *engine.Board) *layout {
	l := &layout{board: b}
	for h, p := range b.Places {
		l.holes[p.Cell.Column][p.Cell.Row] = engine.PositionOf(engine.Hole(h))
	}
	for _, j := range b.Jumps {
		l.lands[j.From] |= engine.PositionOf(j.To)
	}
	return l
}

// place puts a shape's hole c2 on the anchor. The orientation's three bits
// mirror the columns, mirror the rows, and swap the two.
func (l *layout) place(shape Shape, anchor engine.Cell, orientation int) (r Removal, fits bool) {
	at := func(name string) engine.Position {
		x, y := int(name[0])-'c', int(name[1])-'2'
		x, y = x*(1-orientation&1*2), y*(1-orientation&2)
		if orientation&4 != 0 {
			x, y = y, x
		}
		x, y = x+anchor.Column, y+anchor.Row
		if min(x, y) < 0 || max(x, y) >= engine.MaxSide {
			return 0
		}
		return l.holes[x][y]
	}
	var jumps [6]engine.Jump
	for i, name := range shapes[shape].jumps {
		from, to := at(name[:2]), at(name[2:])
		if from == 0 || l.lands[from.First()]&to == 0 {
			return r, false
		}
		over := l.board.Neighbours(from.First()) & l.board.Neighbours(to.First())
		jumps[i] = engine.Jump{From: from.First(), Over: over.First(), To: to.First()}
		r.touches |= jumps[i].Holes()
	}
	r.Shape, r.Rest = shape, slices.Clone(jumps[:len(shapes[shape].jumps)])
	for _, name := range shapes[shape].clears {
		r.Clears |= at(name)
	}
	for _, name := range shapes[shape].catalyst {
		r.Catalyst |= at(name)
	}
	return r, true
}

// start readies a placed block for the given pegs, if they allow it.
func (r Removal) start(pegs engine.Position) (started Removal, ok bool) {
	r.Home, r.expects = r.Catalyst&pegs, r.touches&pegs
	if r.Clears&^pegs != 0 || r.Home.Count() != 1 {
		return r, false
	}
	r.Rest = slices.Clone(r.Rest)
	return r, arrange(pegs, r.Rest)
}

// advance makes jump number n of a game, from the given pegs, as the block's next jump.
func (r Removal) advance(pegs engine.Position, j engine.Jump, n int) (next Removal, ok bool) {
	i := slices.Index(r.Rest, j)
	if i < 0 || pegs&r.touches != r.expects {
		return r, false
	}
	r.expects, r.Paused = r.expects.After(j), false
	r.Made, r.Rest = append(slices.Clip(r.Made), n), slices.Concat(r.Rest[:i], r.Rest[i+1:])
	return r, arrange(r.expects, r.Rest)
}

// arrange puts a few jumps in a legal order, as near to the given one as it can.
func arrange(pegs engine.Position, jumps []engine.Jump) bool {
	for i, j := range jumps {
		if !pegs.Allows(j) {
			continue
		}
		copy(jumps[1:i+1], jumps[:i])
		jumps[0] = j
		if arrange(pegs.After(j), jumps[1:]) {
			return true
		}
		copy(jumps[:i], jumps[1:i+1])
		jumps[i] = j
	}
	return len(jumps) == 0
}
