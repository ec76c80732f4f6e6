package drill

import (
	"math"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/heuristics"
)

const (
	easiestRating  = 400
	ratingPerGrade = 220
	// maxTree is the most positions that are visited to measure one drill.
	maxTree = 5000
)

// A measurement is what a position's own tree says of its difficulty.
type measurement struct {
	share        float64 // the chance that random jumps get the best result
	trapDepth    float64 // how many jumps a line can last after the first chance to go wrong
	naturalLoses bool    // the tidiest first jump is a mistake
}

func (m measurement) rating(d Drill) int {
	rating := easiestRating - 85*math.Log2(m.share) + 45*m.trapDepth
	if m.naturalLoses {
		rating += 130
	}
	switch d.Kind {
	case Plan: // nothing can be seen on the way
		rating += 150
	case Winnable, SpotMistake: // a guess is often right, but each sound jump has to be cleared first
		rating += 80*float64(d.Sound) - 100
	}
	return int(rating)
}

// A node sums up all the lines from one position.
type node struct {
	best    int8 // the fewest pegs, or 0 for the goal
	longest int8 // the most jumps
	share   float32
}

// A tree holds the nodes of one puzzle's positions.
type tree struct{ *positionMap[node] }

// at returns the node of a position that has been visited.
func (t tree) at(pegs engine.Position) node { return t.slot(pegs).value }

// visit returns a position's node, unless the tree has grown too large.
func (g *Generator) visit(p engine.Puzzle) (node, bool) {
	if n, ok := g.tree.get(p.Pegs); ok || g.tree.size >= maxTree {
		return n, ok
	}
	n, legal := node{best: int8(p.Pegs.Count())}, g.legal(p.Pegs)
	for _, j := range legal {
		child, ok := g.visit(engine.Puzzle{Pegs: p.Pegs.After(j), Goal: p.Goal})
		if !ok {
			return n, false
		}
		if child.best < n.best {
			n.best, n.share = child.best, 0
		}
		if child.best == n.best {
			n.share += child.share
		}
		n.longest = max(n.longest, child.longest+1)
	}
	switch {
	case p.Solved():
		n = node{share: 1}
	case len(legal) == 0:
		n.share = 1
	default:
		n.share /= float32(len(legal))
	}
	g.tree.add(p.Pegs, n)
	return n, true
}

// measure works back along a best line. As far as the tree fits, the figures
// are exact. Before that, the share is estimated from how many of the jumps at
// each step are seen to keep the result.
func (g *Generator) measure(v *prover, p engine.Puzzle, line []engine.Jump) measurement {
	m := measurement{share: 1}
	g.tree.clear()
	for i := len(line) - 1; i >= 0; i-- {
		now := p.After(line[:i]...)
		n, exact := g.visit(now)
		legal := now.Legal()
		traps := slices.DeleteFunc(slices.Clone(legal), func(j engine.Jump) bool {
			switch next := now.After(j); {
			case exact:
				return g.tree.at(next.Pegs).best == n.best
			default:
				return j == line[i] || v.plainlyKeeps(next)
			}
		})
		m.naturalLoses = slices.Contains(traps, g.natural(now, legal))
		if !exact {
			m.share *= 1 - float64(len(traps))/float64(len(legal))
			m.trapDepth++
			continue
		}
		if m.share = float64(n.share); len(traps) > 0 {
			m.trapDepth = 0
			for _, j := range traps {
				m.trapDepth += float64(g.tree.at(now.Pegs.After(j)).longest) / float64(len(traps))
			}
		}
	}
	return m
}

// natural returns the jump that the folk rules pick: the fewest islands, and then inward.
func (g *Generator) natural(p engine.Puzzle, legal []engine.Jump) engine.Jump {
	untidiness := func(j engine.Jump) int {
		u := 2 * heuristics.Islands(p.Board, p.Pegs.After(j)).Count()
		if g.isOutward(j) {
			u++
		}
		return u
	}
	return slices.MinFunc(legal, func(a, b engine.Jump) int { return untidiness(a) - untidiness(b) })
}
