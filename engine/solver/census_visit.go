package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// visit completes one bundle, counts it, and shelves what follows from it.
func (p *pass) visit(h *hand, s *shelf, place, height int, survivor engine.Position) {
	b := &h.turned[0]
	*b = *s.bundle(place)
	for i := range p.mirror.sets {
		p.mirror.sets[i].table.sum(b.base, &h.images[i])
	}
	kept := &s.bundle(place).indexes
	if p.backward {
		if kept = new(indexSet); !p.byHalves {
			kept = &s.winning[0][place]
		}
		if p.reversible {
			p.reverse(h, height, kept)
		} else if s.winning[1] != nil {
			kept.include(&s.winning[1][place])
		}
		if b.indexes.intersect(kept); b.indexes.empty() {
			*kept = indexSet{}
			return
		}
	}
	var more bundle
	for range p.repeats {
		for _, j := range p.inside {
			j.apply(b, &more)
			b.indexes.include(&more.indexes)
		}
	}
	// A bundle that is its own image must hold the images of its positions.
	var keeping []engine.Symmetry
	for i := 1; i < len(p.turns); i++ {
		if t := &p.turns[i]; (h.image(i)^b.base)&^p.fringe.holes == 0 && t.symmetry.Position(survivor) == survivor {
			t.apply(p.fringe, b, h.image(i), &more)
			b.indexes.include(&more.indexes)
			keeping = append(keeping, t.symmetry)
		}
	}
	if p.backward {
		b.indexes.intersect(&s.bundle(place).indexes)
	}
	*kept = b.indexes
	if p.counting {
		p.count(h, b, keeping, p.byHalves && 2*height > p.fullHeight)
	}
	if !p.backward || !p.reversible {
		p.spread(h, height, survivor)
	}
}

// reverse finds the positions of the bundle in h.turned[0] whose complement is reachable.
func (p *pass) reverse(h *hand, height int, found *indexSet) {
	all, way := p.puzzle.Board.All(), 0
	image := h.turned[0].base
	for i := 1; i < len(p.turns); i++ {
		if h.image(i)&^p.fringe.holes > image&^p.fringe.holes {
			image, way = h.image(i), i
		}
	}
	base, _ := p.fringe.split(all &^ image)
	if height = p.fullHeight - height; height >= p.heights || p.shelves[0][height].size == 0 {
		return
	}
	s := &p.shelves[0][height]
	if place := s.find(base).place; place != 0 {
		var complement bundle
		back := &p.turns[p.inverse[way]]
		back.apply(p.fringe, s.bundle(place-1), all&^back.symmetry.Position(base), &complement)
		*found = complement.indexes
	}
}

func (h *hand) image(symmetry int) engine.Position {
	return engine.Position(h.images[symmetry/8][symmetry%8])
}

// count tallies a bundle's positions, one for each set of images, and
// their complements too if asked.
func (p *pass) count(h *hand, b *bundle, keeping []engine.Symmetry, withComplements bool) {
	tally := func(pegs, positions int) {
		if h.counts[pegs] += positions; withComplements {
			h.counts[p.puzzle.Board.Size()-pegs] += positions
		}
	}
	if keeping != nil {
		for _, pegs := range p.fringe.appendPositions(nil, b) {
			tally(pegs.Count(), one(engine.Canonical(pegs, keeping) == pegs))
		}
		return
	}
	outer := b.base & p.fringe.holes
	if h.byPegs == nil {
		h.byPegs = map[engine.Position][]indexSet{}
	}
	byPegs := h.byPegs[outer]
	if byPegs == nil {
		for pegs := range p.fringe.holes.Count() + 1 {
			byPegs = append(byPegs, indexesWhere(func(i int) bool { return (outer ^ p.fringe.toggles[i]).Count() == pegs }))
		}
		h.byPegs[outer] = byPegs
	}
	for pegs := range byPegs {
		tally((b.base^outer).Count()+pegs, b.indexes.countCommon(&byPegs[pegs]))
	}
}

// spread makes every jump that leaves the bundle in h.turned[0]. Each result is
// wanted in its least orientation, so the jump is made in a copy of the bundle
// turned that way: several jumps share one turn.
func (p *pass) spread(h *hand, height int, survivor engine.Position) {
	b, turned := &h.turned[0], uint64(1)
	movable := b.base
	if p.backward {
		movable = p.puzzle.Board.All() &^ b.base
	}
	for g, group := range p.lines.groups {
		may, must := group.state(movable|p.fringe.holes), group.state(movable&^p.fringe.holes)
		for direction, open := range [2]uint64{must.middle & may.low &^ must.high, must.middle & may.high &^ must.low} {
			for ; open != 0; open &= open - 1 {
				line := 64*g + bits.TrailingZeros64(open)
				j := &p.jumps[2*line+direction]
				after, spared := survivor, !survivor.Has(j.Over)
				if survivor&j.Holes() != 0 {
					after ^= engine.PositionOf(j.From, j.To)
				}
				if !spared || height-j.drop >= p.heights {
					continue
				}
				way := p.leastWay(h, line, after)
				t := &p.turns[way]
				if turned>>way&1 == 0 {
					turned |= 1 << way
					t.apply(p.fringe, b, h.image(way), &h.turned[way])
				}
				next := &h.found[h.nFound]
				p.jumps[t.jumps[2*line+direction]].apply(&h.turned[way], &next.bundle)
				next.shelf = p.shelfAt(height-j.drop, t.symmetry.Position(after))
				if h.nFound += one(!next.indexes.empty()); h.nFound == len(h.found) {
					p.shelve(h)
				}
			}
		}
	}
}

// leastWay returns the symmetry that gives the least image of the pegs off the
// fringe after a jump on the given line and, among those, of the survivor.
func (p *pass) leastWay(h *hand, line int, survivor engine.Position) int {
	inner, best, least := uint64(^p.fringe.holes), 0, uint64(1<<64-1)
	for i := range p.mirror.sets {
		images, change := &h.images[i], &p.mirror.sets[i].ofLine[line]
		for k := range images {
			image := (images[k] ^ change[k]) & inner
			best ^= (best ^ (8*i + k)) & -one(image < least)
			least = min(least, image)
		}
	}
	if survivor == 0 || len(p.turns) == 1 {
		return best
	}
	for way := range p.turns {
		image := (uint64(h.image(way)) ^ p.mirror.sets[way/8].ofLine[line][way%8]) & inner
		if image == least && p.turns[way].symmetry.Position(survivor) < p.turns[best].symmetry.Position(survivor) {
			best = way
		}
	}
	return best
}
