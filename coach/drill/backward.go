package drill

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// The largest levels that are grown in full. Positions with one winning jump,
// or only outward ones, are so rare that they repay a longer list.
const (
	smallLevel = 1000
	largeLevel = 100_000
)

func shuffled[T any](r *rand.Rand, items []T) []T {
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// unjumps returns the jumps that can have led to a position: those among its empty holes.
func unjumps(b *engine.Board, pegs engine.Position) []engine.Jump { return b.Legal(b.All() &^ pegs) }

// A level lists the winnable positions of one size, up to the start's symmetry.
type level []listing

// A listing is a position with what is known of its winning jumps.
type listing struct {
	pegs    engine.Position
	leadsTo int32 // where one of them leads, in the next smaller level
	several bool  // they lead to more than one place there
	inward  bool  // one of them is not outward
}

// fit returns the positions whose winning jumps may suit a kind and a theme.
func (l level) fit(kind Kind, theme Theme) []engine.Position {
	var fit []engine.Position
	for _, p := range l {
		if !(kind == OnlyJump && p.several || theme == Outward && p.inward) {
			fit = append(fit, p.pegs)
		}
	}
	return fit
}

// levelNear returns the level of so many pegs or, if that takes un-jumping from
// a level of more than the given size, the last level before it.
func (g *Generator) levelNear(pegs, mostGrown int) (l level, exact bool) {
	wanted, depth := pegs-g.start.GoalPegs(), 0
	for ; depth < wanted && len(g.levels[depth]) <= mostGrown; depth++ {
		if depth+1 == len(g.levels) {
			g.levels = append(g.levels, g.levelBefore(g.levels[depth]))
		}
	}
	return g.levels[depth], depth == wanted
}

func (g *Generator) isSmall(pegs int) bool {
	_, exact := g.levelNear(pegs, smallLevel)
	return exact
}

// levelBefore un-jumps every position in every way. A position's images are
// carried along, so that each way costs one XOR for each symmetry.
func (g *Generator) levelBefore(after level) level {
	type way struct {
		holes, landing engine.Position
		images         []engine.Position
		inward         bool
	}
	var ways []way
	for _, j := range g.start.Board.Jumps {
		w := way{holes: j.Holes(), landing: engine.PositionOf(j.To), inward: !slices.Contains(g.outward, j)}
		for _, s := range g.symmetries {
			w.images = append(w.images, s.Position(w.holes))
		}
		ways = append(ways, w)
	}
	before := make(level, 0, 3*len(after))
	index := make(positionIndex, 1<<bits.Len(uint(4*len(after))))
	images := make([]engine.Position, len(g.symmetries))
	for n, p := range after {
		for k, s := range g.symmetries {
			images[k] = s.Position(p.pegs)
		}
		for i := range ways {
			w := &ways[i]
			if p.pegs&w.holes != w.landing {
				continue
			}
			least := p.pegs ^ w.holes
			for k, image := range images {
				least = min(least, image^w.images[k])
			}
			if at := index.find(before, least); *at > 0 {
				l := &before[*at-1]
				l.several, l.inward = l.several || l.leadsTo != int32(n), l.inward || w.inward
			} else {
				before = append(before, listing{pegs: least, leadsTo: int32(n), inward: w.inward})
				if *at = int32(len(before)); 4*len(before) > 3*len(index) {
					index = index.doubled(before)
				}
			}
		}
	}
	return before
}

// A positionIndex is a hash table of places in a level, counted from 1. A Go map
// would double the wait for the first drill of a large level.
type positionIndex []int32

// find returns the slot that holds a position's place, or the empty one where it belongs.
func (x positionIndex) find(l level, pegs engine.Position) *int32 {
	for i := int(uint64(pegs) * 0x9e3779b97f4a7c15 >> 40); ; i++ {
		if slot := &x[i&(len(x)-1)]; *slot == 0 || l[*slot-1].pegs == pegs {
			return slot
		}
	}
}

func (x positionIndex) doubled(l level) positionIndex {
	x = make(positionIndex, 2*len(x))
	for i, p := range l {
		*x.find(l, p.pegs) = int32(i + 1)
	}
	return x
}

// grown un-jumps at random from a listed position. The result is winnable, and
// short of pegs if there was no room.
func (g *Generator) grown(pegs int) engine.Position {
	near, _ := g.levelNear(pegs, smallLevel)
	if len(near) == 0 {
		return 0
	}
	return g.unjumped(near[g.random.IntN(len(near))].pegs, pegs)
}

func (g *Generator) unjumped(p engine.Position, pegs int) engine.Position {
	for p.Count() < pegs {
		ways := unjumps(g.start.Board, p)
		if len(ways) == 0 {
			break
		}
		p = p.After(ways[g.random.IntN(len(ways))])
	}
	return p
}

// arises looks for a game that leads from the usual start to a position. Played
// backward, that game takes the position's empty holes to the usual vacancy.
func (g *Generator) arises(pegs engine.Position, width int) solver.Verdict {
	b := g.start.Board
	return g.coach.Solver.Probe(engine.Puzzle{Board: b, Pegs: b.All() &^ pegs, Goal: b.Vacancy}, width).Verdict
}
