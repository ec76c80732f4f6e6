package drill

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	narrowSeeds   = 500 // the size of level that is enough to grow from
	smallestBlock = 3
)

// A narrower grows positions backward from the goal while they keep few winning
// jumps. Those with one, or only outward ones, are too rare to be met by chance.
type narrower struct {
	*stream
	seeded  bool
	waiting []engine.Position
	trust   int // how many positions in a row were seen to arise
	grown   map[engine.Position]bool
}

func (n *narrower) draw() (root, bool) {
	if !n.seeded {
		n.seed()
	}
	if len(n.waiting) == 0 {
		return root{}, false
	}
	pegs := n.take()
	if pegs.Count() < n.Pegs {
		n.grow(pegs)
		return root{}, true
	}
	return root{pegs: pegs, width: firstWidth}, true
}

func (n *narrower) served(root) {}

func (n *narrower) seed() {
	g, l, depth := n.g, n.ladder(), 0
	for ; len(l.levels[depth]) < narrowSeeds && depth < n.narrowPegs()-g.start.GoalPegs(); depth++ {
		if depth+1 == len(l.levels) {
			g.extend(l)
		}
	}
	n.waiting, n.seeded, n.grown = shuffled(g.random, l.levels[depth].fit(OnlyJump, "")), true, map[engine.Position]bool{}
}

// narrowPegs is the size to which un-jumps lead. A block is put back whole.
func (n *narrower) narrowPegs() int {
	if n.Theme == Block {
		return n.Pegs - smallestBlock
	}
	return n.Pegs
}

// take takes one of the latest positions, so that growth goes deep without
// giving close relatives in a row.
func (n *narrower) take() engine.Position {
	const latest = 8
	last := len(n.waiting) - 1
	i := last - n.g.random.IntN(min(latest, last+1))
	pegs := n.waiting[i]
	n.waiting[i] = n.waiting[last]
	n.waiting = n.waiting[:last]
	return pegs
}

// grow adds the positions before one that has few winning jumps. A jump that
// leaves a winning jump legal could as well come after it, so both would win:
// the un-jumps worth trying are those that block the winning jumps.
func (n *narrower) grow(pegs engine.Position) {
	const few = 2
	g, p := n.g, n.g.start
	p.Pegs = pegs
	key := engine.Canonical(pegs, g.symmetries)
	if n.grown[key] || !n.ladder().admits(pegs) || g.cannotArise(pegs) {
		return
	}
	n.grown[key] = true
	v := prover{ctx: context.Background(), g: g}
	var wins []engine.Jump
	for _, j := range g.legal(pegs) {
		if v.plainlyKeeps(p.After(j)) {
			if wins = append(wins, j); len(wins) > few {
				return
			}
		}
	}
	if !n.mayArise(pegs) {
		return
	}
	if n.Theme == Block {
		// Played backward, a block clears its shape among the empty holes.
		for _, removal := range g.coach.Observer.Available(p.Vacant()) {
			if before := pegs | removal.Clears; before.Count() == n.Pegs {
				n.waiting = append(n.waiting, before)
			}
		}
	}
	if pegs.Count() == n.narrowPegs() {
		return
	}
	for _, j := range shuffled(g.random, g.unjumps(pegs)) {
		before := pegs.After(j)
		unblocked := slices.DeleteFunc(slices.Clone(wins), func(win engine.Jump) bool { return !before.Allows(win) })
		suits := len(unblocked) < few
		if before.Count() == n.Pegs {
			suits = (n.Kind != OnlyJump || len(unblocked) == 0) &&
				(n.Theme != Outward || len(slices.DeleteFunc(append(unblocked, j), g.isOutward)) == 0)
		}
		if suits {
			n.waiting = append(n.waiting, before)
		}
	}
}

// mayArise spares the growth from a position to which no game is found. While
// games are always found, it checks only now and then.
func (n *narrower) mayArise(pegs engine.Position) bool {
	if n.g.random.IntN(1+n.trust) > 0 {
		return true
	}
	if n.trust++; n.g.arises(context.Background(), pegs, firstWidth) != solver.Winnable {
		n.trust = 0
	}
	return n.trust > 0
}
