package drill

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	narrowestProbe = 4
	widestProbe    = 16384
	// freshWanders is how often the won game is changed between two drills, so that they are not alike.
	freshWanders = 3
	// deepestLead is the most jumps by which a root of over smallPegs comes before the size that is needed.
	deepestLead = 5
	// longestLook is the work after which a root is left for another.
	longestLook work = 100_000
)

// A wanderer takes its roots from a won game, which it keeps changing. They all
// arise, so it serves where a game to a given position is hard to find.
type wanderer struct {
	*stream
	misses int
}

func (w *wanderer) draw() (root, bool) {
	g := w.g
	if g.won == nil {
		return root{}, g.lookForWin()
	}
	// The rarer the drills, the more positions are looked at for each change of the game.
	lead := min(max(deepestLead, smallPegs-w.rootPegs()), 1+w.misses/2)
	if w.rootPegs() > smallPegs { // a wrong turn would take too long to see
		lead = 0
	}
	pegs := min(w.rootPegs()+lead, g.start.Pegs.Count())
	w.misses++
	g.wander(pegs)
	return root{pegs: g.wonAt(pegs), until: g.work() + longestLook}, true
}

func (w *wanderer) served(root) {
	w.misses /= 2
	for range freshWanders {
		w.g.wander(w.Pegs)
	}
}

// lookForWin searches more widely on each call, and reports whether it had a width left to try.
func (g *Generator) lookForWin() bool {
	if g.wonWidth > widestProbe {
		return false
	}
	g.won = g.probe(g.start, g.wonWidth).Line
	g.wonWidth *= 4
	return true
}

// wonAt returns the won game's position with so many pegs.
func (g *Generator) wonAt(pegs int) engine.Position {
	return g.start.Pegs.After(g.won[:g.start.Pegs.Count()-pegs]...)
}

// wander changes how the won game comes to so many pegs. It swaps jumps that
// have no hole in common, and then strays from the game and tries to win again.
func (g *Generator) wander(pegs int) {
	for range 8 * (len(g.won) - 1) {
		if i := g.random.IntN(len(g.won) - 1); g.won[i].Holes()&g.won[i+1].Holes() == 0 {
			g.won[i], g.won[i+1] = g.won[i+1], g.won[i]
		}
	}
	g.charged += work(len(g.won)) * glanceWork
	at := g.start.Pegs.Count() - pegs
	if at == 0 {
		return
	}
	// Late changes are the quickest, and the likeliest to win.
	line := slices.Clone(g.won[:max(g.random.IntN(at), g.random.IntN(at))])
	p := g.start.After(line...)
	for range 1 + g.random.IntN(3) {
		if legal := g.legal(p.Pegs); len(legal) > 0 {
			line = append(line, legal[g.random.IntN(len(legal))])
			p = p.After(line[len(line)-1])
		}
	}
	// Where wins come easily, a narrower search will do.
	if answer := g.probe(p, g.strayWidth); answer.Verdict == solver.Winnable {
		g.won, g.strayWidth = append(line, answer.Line...), max(narrowestProbe, g.strayWidth-2)
	} else {
		g.strayWidth = min(probeWidth, g.strayWidth+1)
	}
}
