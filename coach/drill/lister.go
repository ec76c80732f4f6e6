package drill

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A lister gives every winnable position of one size as a root, in random order.
type lister struct {
	*stream
	paid    bool // for the next level
	listed  bool
	waiting [][]engine.Position // in runs, which other listers may share
}

func (l *lister) draw() (root, bool) {
	if !l.listed {
		return root{}, l.list()
	}
	if l.finished() {
		return root{}, false
	}
	r := root{pegs: l.waiting[0][0]}
	if l.g.wins == nil {
		r.width = firstWidth
	}
	if l.waiting[0] = l.waiting[0][1:]; len(l.waiting[0]) == 0 {
		l.waiting = l.waiting[1:]
	}
	return r, true
}

// served puts a root back if more drills may follow from it.
func (l *lister) served(r root) {
	if r.pegs.Count() > l.Pegs {
		l.waiting = append(l.waiting, []engine.Position{r.pegs})
	}
}

func (l *lister) finished() bool { return l.listed && len(l.waiting) == 0 }

// list takes a step toward the list, and reports whether it is within reach. A
// level is charged for before it is grown, so that quicker sources go first.
func (l *lister) list() bool {
	g, ladder, depth := l.g, l.ladder(), l.rootPegs()-l.g.start.GoalPegs()
	switch {
	case g.wins != nil:
		l.begin(g.winsWith(l.rootPegs()))
	case depth < len(ladder.levels) && (l.lost || l.Kind == SpotMistake): // the theme is that of a later position
		l.begin(shuffled(g.random, ladder.levels[depth].fit("", "")))
	case depth < len(ladder.levels):
		l.begin(shuffled(g.random, ladder.levels[depth].fit(l.Kind, l.Theme)))
	case len(ladder.top()) > largestGrown:
		return false
	case !l.paid:
		g.charged, l.paid = g.charged+work(len(ladder.top()))*listingWork, true
	default:
		g.extend(ladder)
		l.paid = false
	}
	return true
}

// begin starts at a random place, so that listers which share a list differ.
func (l *lister) begin(roots []engine.Position) {
	at := l.g.random.IntN(len(roots) + 1)
	l.listed = true
	l.waiting = slices.DeleteFunc([][]engine.Position{roots[at:], roots[:at]}, func(run []engine.Position) bool { return len(run) == 0 })
}

// winsWith returns the shuffled positions of one size from the board's table of wins.
func (g *Generator) winsWith(pegs int) []engine.Position {
	if g.winsByPegs[pegs] == nil {
		g.winsByPegs[pegs] = shuffled(g.random, g.wins.With(pegs))
	}
	return g.winsByPegs[pegs]
}
