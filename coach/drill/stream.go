package drill

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	// patience is the work after which a source that gives no drill is given up.
	patience      work = 12_000_000
	largePatience      = 10 * patience // above smallPegs
	// turnWork is how long a stream may keep another waiting.
	turnWork work = 500_000
	// favouriteShare is how many times more work goes to the source of the last drill.
	favouriteShare = 4
	// headStart keeps a second-best source waiting while the best one is quick.
	headStart work = 40_000
)

// A root is a position from which drills are looked for: itself if it has the
// wanted size, and otherwise what follows from it.
type root struct {
	pegs  engine.Position // none after a step that only prepares
	width int             // of the search for a game that leads here; 0 if one is known
	again bool            // it was put off before
	until work            // when to stop looking, if set
}

// A source gives winnable roots, or positions that were put off.
type source interface {
	// draw takes one short step, and reports false once it has no more to give.
	draw() (root, bool)
	// served says that the last root gave a drill.
	served(root)
}

// A lane is a source with what it has cost.
type lane struct {
	source
	spent work // since its last drill
	ended bool
	done  *positionMap[struct{}] // positions from which it has no more to give
}

// A stream yields the drills of one request, either the winnable or the lost
// ones. Which source is quickest depends on the board and the request, so each
// step goes to the one that has spent the least since its last drill.
type stream struct {
	g *Generator
	Request
	lost bool

	lanes     []*lane
	favourite *lane // gave the last drill
	lister    lister
	putOff    secondLooks
	unproved  bool // some position was passed over without a proof
}

func (g *Generator) newStream(r Request, lost bool) *stream {
	s := &stream{g: g, Request: r, lost: lost}
	s.lister.stream = s
	s.lanes = []*lane{{source: &s.lister}, {source: &s.putOff, spent: headStart}}
	if g.wins == nil {
		s.lanes = append(s.lanes, &lane{source: &wanderer{stream: s}, spent: headStart})
		if !lost && r.Kind != SpotMistake && (r.Kind == OnlyJump || r.Theme == Outward) {
			s.lanes = append(s.lanes, &lane{source: &narrower{stream: s}, spent: headStart})
		}
	}
	for _, l := range s.lanes {
		l.done = newPositionMap[struct{}](64)
	}
	return s
}

// rootPegs is the size of the last winnable position on the way to a drill. A
// lost one is at most two jumps past it, as in a real game.
func (s *stream) rootPegs() int {
	if s.lost {
		return min(s.Pegs+2, s.g.start.Pegs.Count())
	}
	return s.Pegs
}

// ladder returns the levels that hold the stream's roots.
func (s *stream) ladder() *ladder {
	if s.Theme == Count && !s.lost && s.Kind != SpotMistake {
		return &s.g.tightLevels
	}
	return &s.g.levels
}

// finished reports whether every position that could serve has been looked at.
func (s *stream) finished() bool { return s.lister.finished() && len(s.putOff.waiting) == 0 }

// exhaustive reports, once the stream has ended, whether it is proved to have missed nothing.
func (s *stream) exhaustive() bool {
	return s.finished() && !s.lost && !s.unproved && (s.Pegs <= smallPegs || s.g.wins != nil)
}

func (s *stream) ended() bool { return s.finished() || s.cheapest() == nil }

// next looks for a drill for the length of one turn.
func (s *stream) next(ctx context.Context) (Drill, bool) {
	for until := s.g.work() + turnWork; s.g.work() < until && !s.ended() && ctx.Err() == nil; {
		l := s.cheapest()
		before := s.g.work()
		r, more := l.draw()
		d, ok := s.search(ctx, l, r, r.pegs)
		l.spent, l.ended = l.spent+s.g.work()-before+1, !more
		if ok {
			l.served(r)
			s.favourite = l
			if l.spent = 0; r.again {
				l.spent = headStart
			}
			return d, true
		}
	}
	return Drill{}, false
}

func (s *stream) cheapest() (cheapest *lane) {
	limit := patience
	if s.Pegs > smallPegs {
		limit = largePatience
	}
	var least work
	for _, l := range s.lanes {
		if l.ended || l.spent >= limit || l.source == &s.putOff && len(s.putOff.waiting) == 0 {
			continue
		}
		cost := l.spent
		if l == s.favourite {
			cost /= favouriteShare
		}
		if cheapest == nil || cost < least {
			cheapest, least = l, cost
		}
	}
	return cheapest
}

// search returns the first drill that it meets from a position that follows from the root.
func (s *stream) search(ctx context.Context, l *lane, r root, pegs engine.Position) (d Drill, ok bool) {
	g, count := s.g, pegs.Count()
	if count < s.Pegs {
		return d, false
	}
	g.charged += glanceWork
	if r.again || l.source == &s.lister && r.pegs.Count() == s.Pegs { // these need no record
		return s.try(ctx, r, pegs)
	}
	if _, done := l.done.get(pegs); done {
		return d, false
	}
	if count == s.Pegs {
		l.done.add(pegs, struct{}{})
		return s.try(ctx, r, pegs)
	}
	if astray := pegs != r.pegs && s.rootPegs() <= count && count <= smallPegs && g.endgame.Result(pegs) > 0; !astray {
		for _, j := range shuffled(g.random, g.legal(pegs)) {
			if d, ok = s.search(ctx, l, r, pegs.After(j)); ok {
				return d, true
			}
			if ctx.Err() != nil || r.until > 0 && g.work() > r.until {
				return d, false
			}
		}
	}
	l.done.add(pegs, struct{}{})
	return d, false
}

// try poses a position as a drill. It makes the cheap checks first.
func (s *stream) try(ctx context.Context, r root, pegs engine.Position) (Drill, bool) {
	g, p := s.g, s.g.start
	p.Pegs = pegs
	if !s.looksRight(p) || r.width > 0 && g.cannotArise(pegs) {
		return Drill{}, false
	}
	v := &prover{ctx: ctx, g: g}
	defer func() { s.unproved = s.unproved || v.unsure }()
	switch {
	case s.lost && v.keeps(p), !s.lost && pegs != r.pegs && !v.plainlyKeeps(p):
		return Drill{}, false
	case s.lost:
		v.fewest = v.best(p)
	}
	d, opening, ok := g.pose(v, s.Request, p)
	if !ok || g.given[givenKey{s.Kind, engine.Canonical(pegs, g.mirrors)}] {
		return Drill{}, false
	}
	// Each sound jump gives more chances of so rare a theme. Unless those lines
	// were thinned out, the mistake would nearly always come last.
	if s.Theme == Outward && !r.again && g.random.IntN((1+d.Sound)*(1+d.Sound)) > 0 {
		s.putOff.add(pegs, r.width)
		return Drill{}, false
	}
	if !s.arises(ctx, pegs, r.width) {
		return Drill{}, false
	}
	d = g.complete(v, d, s.Theme, opening)
	return d.turned(g.symmetries[g.random.IntN(len(g.symmetries))]), !v.unsure
}

// looksRight holds the checks that need no search.
func (s *stream) looksRight(p engine.Puzzle) bool {
	switch g := s.g; {
	case s.Kind == SpotMistake:
		return true
	case s.Kind == OnlyJump && len(g.legal(p.Pegs)) < 3:
		return false
	case s.Kind == BestFinish && s.Theme == Outward && len(slices.DeleteFunc(g.legal(p.Pegs), g.isOutward)) > 2:
		return false // one of so many would nearly always do
	}
	return s.g.looksLike(s.Theme, p)
}

// arises puts a position off if it cannot tell.
func (s *stream) arises(ctx context.Context, pegs engine.Position, width int) bool {
	if width == 0 {
		return true
	}
	verdict := s.g.arises(ctx, pegs, width)
	if verdict == solver.Undecided {
		if wider := width * widening; wider <= widestProbe {
			s.putOff.add(pegs, wider)
		} else {
			s.unproved = true
		}
	}
	return verdict == solver.Winnable
}
