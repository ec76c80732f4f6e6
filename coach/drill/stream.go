package drill

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	patience       = 6000 // random positions in a row that may fail before a stream ends
	wandersPerMiss = 6
	secondWidth    = 256
	maxSecondLooks = 250
)

// A stream yields the drills of one request, either the winnable or the lost ones.
type stream struct {
	g *Generator
	Request
	lost bool

	listed   bool              // waiting began with every winnable position
	waiting  []engine.Position // listed and not yet tried
	doubtful []engine.Position // make a drill, but no game that leads to them was found
	unproved bool              // some position was passed over without a proof
	tried    map[engine.Position]bool
	misses   int
	wanders  int // the number of positions to take from won games next
}

func (g *Generator) newStream(r Request, lost bool) *stream {
	s := &stream{g: g, Request: r, lost: lost, tried: map[engine.Position]bool{}}
	if !lost {
		s.waiting, s.listed = g.listed(r.Pegs)
		s.waiting = shuffled(g.random, slices.Clone(s.waiting))
	}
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
			s.misses = 0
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
		s.wanders--
		return s.spoil(s.g.wander(s.sourcePegs())), 0, true
	case len(s.waiting) > 0:
		pegs, s.waiting = s.waiting[0], s.waiting[1:]
		return pegs, probeWidth, true
	case !s.listed && s.misses < patience:
		s.misses++
		return s.spoil(s.g.grown(s.sourcePegs())), probeWidth, true
	case len(s.doubtful) > 0:
		pegs, s.doubtful = s.doubtful[0], s.doubtful[1:]
		return pegs, secondWidth, true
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
	key := engine.Canonical(pegs, g.symmetries)
	if s.tried[key] && width != secondWidth || used(engine.Canonical(pegs, g.mirrors)) {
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
	d, opening, ok := g.pose(v, s.Request, p)
	if !ok || width > 0 && !s.arises(pegs, width) {
		return Drill{}, false
	}
	d = g.complete(v, d, s.Theme, opening)
	return d.turned(g.symmetries[g.random.IntN(len(g.symmetries))]), !v.unsure
}

func (s *stream) arises(pegs engine.Position, width int) bool {
	verdict := s.g.arises(pegs, width)
	if verdict == solver.Undecided {
		if width < secondWidth && len(s.doubtful) < maxSecondLooks {
			s.doubtful = append(s.doubtful, pegs)
		} else {
			s.unproved = true
		}
		if width < secondWidth {
			s.wanders = wandersPerMiss
		}
	}
	return verdict == solver.Winnable
}
