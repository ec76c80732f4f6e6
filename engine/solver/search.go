package solver

import (
	"context"
	"math"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A search goes forward one jump at a time. It keeps every position that its
// counts do not rule out, so running dry is a proof. Each time that its levels
// have grown several times larger, it sends a beam ahead: the same steps, keeping
// only the best-looking positions. Beams find wins early, and since they grow
// with the search they add only a fraction to the cost of a proof.
type search struct {
	board    *engine.Board
	target   *target
	expander expander
	gauge    gauge
	bounds   []*bound // those in the gauge
	scratch  []engine.Position
	scores   []uint16
	arena
	expanded int
}

const (
	firstBeamAt = 100 // positions in a level
	beamEvery   = 5   // the growth that earns another beam
	beamShare   = 6   // a beam is this many times narrower than the level it starts from
	minWidth    = 32
)

// An outcome is what one search showed.
type outcome struct {
	verdict Verdict
	root    int           // where line starts
	line    []engine.Jump // to the target or, if nothing prunes, as far as the search got
}

// run searches from roots, which have equal numbers of pegs and have not
// reached the target. It gives up once a level has more than limit positions.
func (s *search) run(ctx context.Context, roots []engine.Puzzle, limit int) outcome {
	levels := s.begin(roots)
	for beamAt := firstBeamAt; ; {
		last := levels[len(levels)-1]
		size := last.size()
		if size >= beamAt {
			beamAt = beamEvery * size
			mark := s.arena.cursor
			if result := s.beam(ctx, roots, levels, max(minWidth, size/beamShare)); result.verdict == Winnable {
				return result
			}
			s.arena.cursor = mark
		}
		if size > limit {
			return outcome{}
		}
		next, err := s.advance(ctx, last, math.MaxInt)
		if err != nil {
			return outcome{}
		}
		if result, over := s.judge(roots, &levels, next); over {
			return result
		}
	}
}

func (s *search) begin(roots []engine.Puzzle) []level {
	s.arena.reset()
	if s.target.likelyToMeetImages(roots) {
		s.expander.mirror = s.target.mirror()
	}
	return []level{rootLevel(roots)}
}

// beam goes on from the last level, keeping at most width positions of each.
// It can find a win, but its failure proves nothing.
func (s *search) beam(ctx context.Context, roots []engine.Puzzle, levels []level, width int) outcome {
	bounds, growth := s.bounds, s.growth
	defer func() { s.prune(bounds); s.growth = growth }()
	levels = slices.Clone(levels)
	start := slices.Clone(levels[len(levels)-1])
	for i := range start {
		start[i] = s.narrow(start[i], width)
	}
	for levels[len(levels)-1] = start; ; {
		next, err := s.advance(ctx, levels[len(levels)-1], width)
		if err != nil {
			return outcome{}
		}
		if result, over := s.judge(roots, &levels, next); over {
			if result.verdict == Lost {
				result.verdict = Undecided
			}
			return result
		}
	}
}

// judge adds the next level, and says whether the search is over and how it ended.
func (s *search) judge(roots []engine.Puzzle, levels *[]level, next level) (result outcome, over bool) {
	if len(next) > 0 {
		*levels = append(*levels, next)
		atEnd := next.pegs() == s.target.lastPegs()
		if atEnd || s.target.empty != 0 {
			for _, b := range next {
				if i := slices.IndexFunc(b.positions, s.target.reachedBy); i >= 0 {
					return s.retrace(Winnable, roots, *levels, b.positions[i], b.survivor), true
				}
			}
		}
		if !atEnd {
			return outcome{}, false
		}
	}
	if s.target.counts != nil {
		return outcome{verdict: Lost}, true
	}
	last := (*levels)[len(*levels)-1][0]
	return s.retrace(Lost, roots, *levels, last.positions[0], last.survivor), true
}

// advance returns the next level, with at most width positions in a band.
func (s *search) advance(ctx context.Context, from level, width int) (level, error) {
	var next level
	for _, survivor := range s.survivorHoles(from) {
		s.expander.reset(s.expectedChildren(from.size()) / len(from))
		if err := s.collect(ctx, from, survivor); err != nil {
			return nil, err
		}
		s.growth = float64(s.expander.size()*len(from)) / float64(from.size())
		// Finals are told apart by more than looks, so the last level is never cut.
		if size := s.expander.size(); size > width && from.pegs()-1 > s.target.lastPegs() {
			s.scratch = s.expander.appendPositions(s.scratch[:0])
			next = append(next, s.narrow(band{survivor: survivor, positions: s.scratch}, width))
		} else if size > 0 {
			next = append(next, band{survivor, s.expander.appendPositions(s.store(size)[:0]), nil})
			if width == math.MaxInt {
				next[len(next)-1].lines = s.expander.lastLines()
			}
		}
	}
	return next, nil
}

// collect fills the expander with the children that have the survivor on the given hole.
func (s *search) collect(ctx context.Context, from level, survivor engine.Position) error {
	for _, b := range from {
		if b.survivor == survivor {
			s.tunePruning(b.positions)
		}
		if filter := s.linesThatLead(b.survivor, survivor); filter != (lineFilter{}) {
			if err := s.expandAll(ctx, b, &filter); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *search) expandAll(ctx context.Context, parents band, filter *lineFilter) error {
	for from := 0; from < len(parents.positions); from += roundSize {
		if err := ctx.Err(); err != nil {
			return err
		}
		if !s.account() {
			return ErrOutOfMemory
		}
		round := parents.part(from, min(from+roundSize, len(parents.positions)))
		s.expander.expand(round, filter)
		s.expanded += len(round.positions)
	}
	return nil
}

// retrace finds the root and the jumps that lead to a position of the last level.
// Levels hold positions as they were reached, never their mirror images, so
// each has a parent in the level before.
func (s *search) retrace(verdict Verdict, roots []engine.Puzzle, levels []level, pegs, survivor engine.Position) outcome {
	now := engine.Puzzle{Pegs: pegs, Survivor: survivor}
	line := make([]engine.Jump, len(levels)-1)
	for i := len(line) - 1; i >= 0; i-- {
		now, line[i] = s.parent(levels[i], now)
	}
	return outcome{verdict, slices.IndexFunc(roots, func(r engine.Puzzle) bool { return stateOf(r) == stateOf(now) }), line}
}

func (s *search) parent(l level, of engine.Puzzle) (engine.Puzzle, engine.Jump) {
	for _, b := range l {
		for _, pegs := range b.positions {
			if (pegs ^ of.Pegs).Count() != 3 {
				continue
			}
			p := engine.Puzzle{Pegs: pegs, Survivor: b.survivor}
			for _, j := range s.board.Jumps {
				if j.Holes() == pegs^of.Pegs && pegs.Allows(j) && p.After(j) == of {
					return p, j
				}
			}
		}
	}
	panic("solver: a position has no parent in the level before it")
}
