package solver

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A moveBound says how many moves a position needs at least. It counts moves
// that must start in different places, since a move starts in only one.
type moveBound struct {
	// regions are Merson regions: every jump over one of a region's holes starts
	// or lands inside it. While a region is full nothing can land there, so only
	// a move that starts inside can disturb it. A corner is a region of one hole.
	regions []engine.Position
	// lastStarts holds every hole from which the last move can start.
	lastStarts engine.Position
	corners    engine.Position // those that have to be left
	herds      []herd
}

// A herd is the pegs of one orbit: a set of holes that no jump leads into or out of.
type herd struct {
	holes   engine.Position
	takers  engine.Position // where a move that takes one of its pegs can start
	perMove int             // its holes that can be jumped over; a move takes from each only once
	stay    int             // the most of its pegs that the goal leaves
}

// largestRegion admits the square of four and, on a triangular grid, the hexagon of seven.
const largestRegion = 7

// newMoveBound derives the bound for play that ends in one of the given positions.
func (s *Solver) newMoveBound(finals []engine.Position) *moveBound {
	b := s.board
	var ends engine.Position
	for _, final := range finals {
		ends |= final
	}
	m := &moveBound{lastStarts: s.board.Orbit(ends), corners: b.Corners()}
	// A region that may still be full at the end needs no move.
	m.regions = slices.DeleteFunc(mersonRegions(b), func(region engine.Position) bool {
		return slices.ContainsFunc(finals, func(final engine.Position) bool { return region&^final == 0 })
	})
	for _, final := range finals {
		m.corners &^= final
	}
	for rest := b.All(); rest != 0; {
		h := herd{holes: s.board.Orbit(engine.PositionOf(rest.First()))}
		rest &^= h.holes
		for _, j := range b.Jumps {
			if h.holes.Has(j.Over) {
				h.takers |= engine.PositionOf(j.From)
			}
		}
		h.takers, h.perMove = s.board.Orbit(h.takers), (h.holes &^ b.Corners()).Count()
		for _, final := range finals {
			h.stay = max(h.stay, (final & h.holes).Count())
		}
		if h.perMove > 0 {
			m.herds = append(m.herds, h)
		}
	}
	return m
}

// atLeast bounds the moves from a position that is not yet the goal.
func (m *moveBound) atLeast(pegs engine.Position) int {
	moves, free := 0, pegs
	for _, region := range m.regions {
		// No branch: whether a region is full cannot be predicted.
		_, full := bits.Sub64(uint64(region&^free), 1, 0)
		moves += int(full)
		free &^= region & -engine.Position(full)
	}
	if (pegs&^free)&m.lastStarts == 0 {
		moves++ // none of those moves can be the last
	}
	// Each herd has to be thinned, and moves that cannot take from it come on top.
	for _, h := range m.herds {
		taking := ((pegs & h.holes).Count() - h.stay + h.perMove - 1) / h.perMove
		leaving := pegs & m.corners &^ h.takers
		others := leaving.Count()
		if (leaving|h.takers)&m.lastStarts == 0 {
			others++
		}
		moves = max(moves, taking+others)
	}
	return moves
}

// mersonRegions lists the board's regions that hold no smaller one, smallest first.
func mersonRegions(b *engine.Board) []engine.Position {
	var found []engine.Position
	var grow func(region engine.Position)
	grow = func(region engine.Position) {
		i := slices.IndexFunc(b.Jumps, func(j engine.Jump) bool {
			return region&j.Holes() == engine.PositionOf(j.Over)
		})
		if i < 0 {
			found = append(found, region)
		} else if region.Count() < largestRegion {
			grow(region | engine.PositionOf(b.Jumps[i].From))
			grow(region | engine.PositionOf(b.Jumps[i].To))
		}
	}
	for h := range b.All().Holes() {
		grow(engine.PositionOf(h))
	}
	slices.SortFunc(found, func(x, y engine.Position) int { return cmp.Or(x.Count()-y.Count(), cmp.Compare(x, y)) })
	var least []engine.Position
	for _, region := range found {
		if !slices.ContainsFunc(least, func(smaller engine.Position) bool { return smaller&^region == 0 }) {
			least = append(least, region)
		}
	}
	return least
}
