package drill

import (
	"math/rand/v2"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// The largest levels that are grown in full. Positions with one winning jump are
// so rare, 1 in 50 at 12 pegs on the English board, that they repay a longer list.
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
type level struct {
	all []engine.Position
	// narrow holds those whose winning jumps all lead to images of one position,
	// and so every one with a single winning jump.
	narrow []engine.Position
}

// levelNear returns the level of so many pegs or, if that takes un-jumping from
// a level of more than the given size, the last level before it.
func (g *Generator) levelNear(pegs, mostGrown int) (l level, exact bool) {
	wanted, depth := pegs-g.start.GoalPegs(), 0
	for ; depth < wanted && len(g.levels[depth].all) <= mostGrown; depth++ {
		if depth+1 == len(g.levels) {
			g.levels = append(g.levels, g.levelBefore(g.levels[depth].all))
		}
	}
	return g.levels[depth], depth == wanted
}

// levelBefore un-jumps every position in every way. A position's images are
// carried along, so that each way costs one XOR for each symmetry.
func (g *Generator) levelBefore(positions []engine.Position) (l level) {
	b := g.start.Board
	needs, changes := make([]engine.Position, len(b.Jumps)), make([][]engine.Position, len(b.Jumps))
	for i, j := range b.Jumps {
		needs[i] = engine.PositionOf(j.To)
		for _, s := range g.symmetries {
			changes[i] = append(changes[i], s.Position(j.Holes()))
		}
	}
	const several = -1
	var leadsTo []int32 // by index in l.all
	index := make(map[engine.Position]int32, 3*len(positions))
	images := make([]engine.Position, len(g.symmetries))
	for n, p := range positions {
		for k, s := range g.symmetries {
			images[k] = s.Position(p)
		}
		for i, change := range changes {
			if p&change[0] != needs[i] {
				continue
			}
			least := b.All()
			for k, image := range images {
				least = min(least, image^change[k])
			}
			if at, known := index[least]; !known {
				index[least] = int32(len(l.all))
				l.all, leadsTo = append(l.all, least), append(leadsTo, int32(n))
			} else if leadsTo[at] != int32(n) {
				leadsTo[at] = several
			}
		}
	}
	for at, p := range l.all {
		if leadsTo[at] != several {
			l.narrow = append(l.narrow, p)
		}
	}
	return l
}

// grown un-jumps at random from a listed position. The result is winnable, and
// short of pegs if there was no room.
func (g *Generator) grown(pegs int) engine.Position {
	near, _ := g.levelNear(pegs, smallLevel)
	if len(near.all) == 0 {
		return 0
	}
	p := near.all[g.random.IntN(len(near.all))]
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
