package solver

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A search goes forward one jump at a time and keeps at most a given width of
// the best-looking positions at each level. If it never has to drop one, it has
// seen everything, and a failure is a proof. So the same code finds wins
// quickly when narrow and proves losses when wide.
type search struct {
	board    *engine.Board
	target   *target
	expander expander
	gauge    gauge
	bounds   []*bound // those in the gauge
	scores   [workers][]uint16
	arena
	unlearnt int // positions expanded since counts were last chosen
	expanded int
}

var trace = tune("TRACE",0)==1
var Posted int
// An outcome is what one search showed.
type outcome struct {
	verdict Verdict
	// root and line lead to the target or, failing that, to the deepest position seen.
	root        int
	line        []engine.Jump
	outOfMemory bool
}

// run searches from roots, which have equal numbers of pegs and have not reached the target.
func (s *search) run(ctx context.Context, roots []engine.Puzzle, width int) outcome {
	s.arena.reset()
	if s.target.likelyToMeetImages(roots) {
		s.expander.mirror = s.target.mirror()
	}
	levels := []level{rootLevel(roots)}
	result := outcome{verdict: Lost}
	for pegs := roots[0].Pegs.Count(); pegs > s.target.lastPegs(); pegs-- {
		next, complete, err := s.advance(ctx, levels[len(levels)-1], width)
		if err != nil || !complete {
			result.verdict, result.outOfMemory = Undecided, err == ErrOutOfMemory
		}
		if err != nil || len(next) == 0 {
			break
		}
		levels = append(levels, next)
		if s.target.empty == 0 && pegs-1 > s.target.lastPegs() {
			continue
		}
		for _, b := range next {
			if i := slices.IndexFunc(b.positions, s.target.reachedBy); i >= 0 {
				root, line := s.retrace(roots, levels, b.positions[i], b.survivor)
				return outcome{verdict: Winnable, root: root, line: line}
			}
		}
	}
	if last := levels[len(levels)-1][0]; s.target.counts == nil || width < 100 {
		result.root, result.line = s.retrace(roots, levels, last.positions[0], last.survivor)
	}
	return result
}

// advance returns the next level, and whether it is complete.
func (s *search) advance(ctx context.Context, from level, width int) (next level, complete bool, err error) {
	complete = true
	for _, survivor := range s.survivorHoles(from) {
		if err := s.collect(ctx, from, survivor); err != nil {
			return nil, false, err
		}
		var b band
		// Finals are told apart by more than looks, so the last level is never cut.
		if size := s.expander.size(); size > width && from[0].positions[0].Count()-1 > s.target.lastPegs() {
			b, complete = s.narrow(width), false
		} else {
			b = s.keepAll()
		}
		if b.survivor = survivor; len(b.positions) > 0 {
			next = append(next, b)
		}
	}
	return next, complete, nil
}

// collect fills the expander with the children that have the survivor on the given hole.
func (s *search) collect(ctx context.Context, from level, survivor engine.Position) error {
	parents := from.size()
	s.expander.reset(s.expectedChildren(parents) / len(from))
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
	if trace {println(from[0].positions[0].Count(), parents, s.expander.size(), Posted); Posted=0}
	s.growth = float64(s.expander.size()*len(from)) / float64(parents)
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
		for w := range 2 {Posted += len(s.expander.workers[w].outbox[0])+len(s.expander.workers[w].outbox[1])}
		s.expanded += len(round.positions)
	}
	return nil
}

func (s *search) keepAll() band {
	all := band{positions: s.store(s.expander.size())[:0], lines: make([]uint8, 0, s.expander.size())}
	for w := range s.expander.workers {
		set := &s.expander.workers[w].set
		all.positions, all.lines = append(all.positions, set.members...), append(all.lines, set.lines...)
	}
	return all
}

// retrace finds the root and the jumps that lead to a position of the last level.
// Levels hold positions as they were reached, never their mirror images, so
// each has a parent in the level before.
func (s *search) retrace(roots []engine.Puzzle, levels []level, pegs, survivor engine.Position) (int, []engine.Jump) {
	now := engine.Puzzle{Pegs: pegs, Survivor: survivor}
	line := make([]engine.Jump, len(levels)-1)
	for i := len(line) - 1; i >= 0; i-- {
		now, line[i] = s.parent(levels[i], now)
	}
	return slices.IndexFunc(roots, func(r engine.Puzzle) bool { return r.Pegs == now.Pegs && r.Survivor == now.Survivor }), line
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
