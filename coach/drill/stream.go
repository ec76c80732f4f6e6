package drill

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	// A stream of random positions ends once so many fail in a row. One that
	// looks right but proves wrong counts for more.
	patience       = 60_000
	searchCost     = 10
	maxWandered    = 6000
	mostUnreached  = 40 // before won games are drawn on
	wandersPerMiss = 6
	// A position to which no game was found is looked at again, ever more widely,
	// once all others are used up. The budget is the sum of those widths.
	widening          = 16
	secondLooksBudget = 200_000
)

// A stream yields the drills of one request, either the winnable or the lost ones.
type stream struct {
	g *Generator
	Request
	lost bool

	listed    bool              // waiting began with every position that could serve
	waiting   []engine.Position // listed and not yet tried
	doubtful  []doubt
	spent     int  // of secondLooksBudget
	unproved  bool // some position was passed over without a proof
	tried     map[engine.Position]bool
	misses    int
	unreached int // recent searches for a game that failed
	wandered  int // since the last drill
	wanders   int // the number of positions to take from won games next
}

// A doubt is a position to which no game was found, with the width to try next.
type doubt struct {
	pegs  engine.Position
	width int
}

func (g *Generator) newStream(r Request, lost bool) *stream {
	s := &stream{g: g, Request: r, lost: lost, tried: map[engine.Position]bool{}}
	switch rare := r.Kind == OnlyJump || r.Theme == Outward; {
	case lost:
	case rare && r.Kind == SpotMistake && !g.isSmall(r.Pegs):
		// The theme belongs to the undo point, which may be a few jumps on.
		for sound := range spotJumps(r.Pegs) {
			if l, exact := g.levelNear(r.Pegs-sound, largeLevel); exact {
				for _, crux := range l.fit(r.Kind, r.Theme) {
					s.waiting = append(s.waiting, g.unjumped(crux, r.Pegs))
				}
			}
		}
	case rare && r.Kind != SpotMistake:
		l, exact := g.levelNear(r.Pegs, largeLevel)
		if s.listed = exact; !exact {
			r.Kind, r.Theme = OnlyJump, "" // to be grown
		}
		s.waiting = l.fit(r.Kind, r.Theme)
	case g.isSmall(r.Pegs):
		l, _ := g.levelNear(r.Pegs, smallLevel)
		s.waiting, s.listed = l.fit(r.Kind, ""), true
	}
	shuffled(g.random, s.waiting)
	return s
}

// exhaustive reports, once the stream has ended, whether it is proved to have missed nothing.
func (s *stream) exhaustive() bool { return s.listed && !s.unproved && s.Pegs <= smallPegs }

func (s *stream) next(ctx context.Context, used func(engine.Position) bool) (Drill, bool) {
	for ctx.Err() == nil {
		pegs, width, ok := s.candidate()
		if !ok {
			return Drill{}, false
		}
		if pegs.Count() != s.Pegs {
			continue
		}
		if d, ok := s.try(ctx, pegs, width, used); ok {
			if width <= probeWidth {
				s.misses, s.wandered = 0, 0
			}
			return d, true
		}
	}
	return Drill{}, false
}

// candidate returns a position, and the width of the search for a game that
// leads to it. That is 0 if such a game is in hand.
func (s *stream) candidate() (pegs engine.Position, width int, ok bool) {
	switch {
	case s.wanders > 0:
		s.wanders, s.wandered = s.wanders-1, s.wandered+1
		return s.spoil(s.g.wander(s.sourcePegs())), 0, true
	case len(s.waiting) > 0:
		pegs = s.takeWaiting()
		if pegs.Count() < s.Pegs {
			s.growNarrow(pegs)
		}
		return pegs, probeWidth, true
	case !s.listed && s.misses < patience:
		s.misses++
		return s.spoil(s.g.grown(s.sourcePegs())), probeWidth, true
	case len(s.doubtful) > 0:
		d := s.doubtful[0]
		s.doubtful = s.doubtful[1:]
		return d.pegs, d.width, true
	}
	return 0, 0, false
}

// sourcePegs is the size of the winnable position that a candidate comes from.
// A lost one is a jump or two past it, as in a real game.
func (s *stream) sourcePegs() int {
	if s.lost {
		return s.Pegs + 1 + s.g.random.IntN(2)
	}
	return s.Pegs
}

func (s *stream) spoil(pegs engine.Position) engine.Position {
	for pegs.Count() > s.Pegs {
		legal := s.g.start.Board.Legal(pegs)
		if len(legal) == 0 {
			break
		}
		pegs = pegs.After(legal[s.g.random.IntN(len(legal))])
	}
	return pegs
}

// try makes the cheap checks first.
func (s *stream) try(ctx context.Context, pegs engine.Position, width int, used func(engine.Position) bool) (Drill, bool) {
	g, p := s.g, s.g.start
	p.Pegs = pegs
	if s.Kind != SpotMistake && !g.looksLike(s.Theme, p) {
		return Drill{}, false
	}
	if s.Kind == BestFinish && s.Theme == Outward && len(g.notOutward(p)) > 2 { // one of so many would nearly always do
		return Drill{}, false
	}
	if len(s.waiting) == 0 {
		s.misses += searchCost
	}
	key := engine.Canonical(pegs, g.symmetries)
	if s.tried[key] && width <= probeWidth || used(engine.Canonical(pegs, g.mirrors)) {
		return Drill{}, false
	}
	s.tried[key] = true
	v := &prover{ctx: ctx, solver: g.coach.Solver}
	defer func() { s.unproved = s.unproved || v.unsure }()
	if s.lost {
		if v.keeps(p) {
			return Drill{}, false
		}
		v.fewest = v.best(p)
	}
	// Most large positions with so few winning jumps cannot arise, which is quicker to see.
	if (s.Kind == OnlyJump && s.Theme != Block || s.Theme == Outward && !s.lost) && s.Pegs > 7 && width > 0 {
		if !s.arises(pegs, width) {
			return Drill{}, false
		}
		width = 0
	}
	d, opening, ok := g.pose(v, s.Request, p)
	if !ok || width > 0 && !s.arises(pegs, width) {
		return Drill{}, false
	}
	d = g.complete(v, d, s.Theme, opening)
	return d.turned(g.symmetries[g.random.IntN(len(g.symmetries))]), !v.unsure
}

func (s *stream) arises(pegs engine.Position, width int) bool {
	switch s.g.arises(pegs, width) {
	case solver.Winnable:
		s.unreached /= 2
		return true
	case solver.Lost:
		return false
	}
	if wider := width * widening; pegs.Count() == s.Pegs && s.spent+wider <= secondLooksBudget {
		s.doubtful, s.spent = append(s.doubtful, doubt{pegs, wider}), s.spent+wider
	} else {
		s.unproved = true
	}
	if s.unreached++; s.unreached > mostUnreached && width == probeWidth && s.wandered < maxWandered {
		s.wanders = wandersPerMiss
	}
	return false
}
