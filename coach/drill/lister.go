package drill

import "github.com/pegcoach/pegcoach/engine"

// A lister gives every winnable position of one size as a root, in random order.
type lister struct {
	*stream
	paid    bool // for the next level
	listed  bool
	waiting []engine.Position
}

func (l *lister) draw() (root, bool) {
	if !l.listed {
		return root{}, l.list()
	}
	if len(l.waiting) == 0 {
		return root{}, false
	}
	r, last := root{}, len(l.waiting)-1
	if l.g.wins == nil {
		r.width = firstWidth
	}
	i := l.g.random.IntN(last + 1)
	r.pegs, l.waiting[i], l.waiting = l.waiting[i], l.waiting[last], l.waiting[:last]
	return r, true
}

// served puts a root back if more drills may follow from it.
func (l *lister) served(r root) {
	if r.pegs.Count() > l.Pegs {
		l.waiting = append(l.waiting, r.pegs)
	}
}

func (l *lister) finished() bool { return l.listed && len(l.waiting) == 0 }

// list takes a step toward the list, and reports whether it is within reach. A
// level is charged for before it is grown, so that quicker sources go first.
func (l *lister) list() bool {
	g, depth := l.g, l.rootPegs()-l.g.start.GoalPegs()
	ladder := l.ladder()
	switch last := ladder.top(); {
	case g.wins != nil:
		l.waiting, l.listed = g.wins.With(l.rootPegs()), true
	case depth < len(ladder.levels) && (l.lost || l.Kind == SpotMistake): // the theme is that of a later position
		l.waiting, l.listed = ladder.levels[depth].fit("", ""), true
	case depth < len(ladder.levels):
		l.waiting, l.listed = ladder.levels[depth].fit(l.Kind, l.Theme), true
	case len(last) > largestGrown:
		return false
	case !l.paid:
		g.charged, l.paid = g.charged+work(len(last))*listingWork, true
	default:
		g.extend(ladder)
		l.paid = false
	}
	return true
}
