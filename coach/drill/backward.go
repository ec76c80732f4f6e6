package drill

import (
	"math/rand/v2"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// largestGrown is the largest level from which another is grown.
const largestGrown = 100_000

func shuffled[T any](r *rand.Rand, items []T) []T {
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// unjumps returns the jumps that can have led to a position: those among its empty holes.
func (g *Generator) unjumps(pegs engine.Position) []engine.Jump {
	return g.legal(g.start.Board.All() &^ pegs)
}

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

// A ladder holds levels by the number of jumps to the goal. It leaves out
// positions that are known not to arise, and those that it does not admit.
type ladder struct {
	levels []level
	// admits must hold after every winning jump from a position for which it holds.
	admits func(engine.Position) bool
}

func (l *ladder) top() level { return l.levels[len(l.levels)-1] }

// extend adds the next level.
func (g *Generator) extend(l *ladder) {
	after := slices.DeleteFunc(slices.Clone(l.top()), func(p listing) bool { return g.cannotArise(p.pegs) })
	l.levels = append(l.levels, slices.DeleteFunc(g.levelBefore(after), func(p listing) bool { return !l.admits(p.pegs) }))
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
		w := way{holes: j.Holes(), landing: engine.PositionOf(j.To), inward: !g.isOutward(j)}
		for _, s := range g.symmetries {
			w.images = append(w.images, s.Position(w.holes))
		}
		ways = append(ways, w)
	}
	before := make(level, 0, 3*len(after))
	index := newPositionMap[int32](3 * len(after))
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
			if at, ok := index.get(least); ok {
				l := &before[at]
				l.several, l.inward = l.several || l.leadsTo != int32(n), l.inward || w.inward
			} else {
				index.add(least, int32(len(before)))
				before = append(before, listing{pegs: least, leadsTo: int32(n), inward: w.inward})
			}
		}
	}
	return before
}
