package solver

import (
	"context"
	"math"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A front is one end of a search from both ends. Taking a jump back is making
// one among the empty holes, so the front that starts at the goal is an ordinary
// search on complements, whose target is the complement of the start.
type front struct {
	counts *countPool
	levels []level
}

func (f *front) last() level { return f.levels[len(f.levels)-1] }

// findWinning returns the positions of every winning line, level by level. It
// grows a front from each end until they touch, and then works back to both
// ends, keeping only what is linked to the other side.
func (c *census) findWinning(ctx context.Context) ([]level, error) {
	p, all := c.puzzle, c.puzzle.Board.All()
	start := rootLevel([]engine.Puzzle{p})
	if verdict := c.solver.obvious(p, goalOf(p)).Verdict; verdict == Winnable {
		return []level{start}, nil
	}
	finals := c.finals()
	jumps := p.Pegs.Count() - p.GoalPegs()
	if len(finals) == 0 || jumps < 1 {
		return nil, nil
	}
	forward := &front{c.solver.target(p, goalOf(p)).counts, []level{start}}
	backward := forward
	// A game that ends in its starting holes is its own reverse: one front serves as both.
	if p.Goal != p.Vacant() || p.Survivor != 0 {
		backward = &front{c.solver.target(engine.Puzzle{Pegs: all &^ finals[0].Pegs}, aim{exactly: p.Vacant()}).counts, []level{rootLevel(finals).complement(all)}}
	}
	s := c.newSearch(nil)
	defer c.solver.endSearch(s)
	for len(forward.levels)+len(backward.levels) <= jumps {
		f := forward
		if backward.last().size() < forward.last().size() {
			f = backward
		}
		s.use(f.counts)
		next, err := s.advance(ctx, f.last(), math.MaxInt)
		if err != nil || len(next) == 0 {
			return nil, err
		}
		f.levels = append(f.levels, next)
		c.levelDone()
	}
	// With one front and an even number of jumps, the two halves share the middle level.
	early, late := forward.levels[:jumps+1-len(backward.levels)], backward.levels
	if err := c.trim(ctx, s, forward.counts, early[len(early)-1], late); err != nil || len(late[0]) == 0 {
		return nil, err
	}
	if backward != forward {
		if err := c.trim(ctx, s, backward.counts, backward.last(), early); err != nil {
			return nil, err
		}
	}
	winning := slices.Clone(early)
	for _, l := range slices.Backward(late) {
		winning = append(winning, l.complement(all))
	}
	return winning, nil
}

// finals lists the goal's positions, once for each place of the survivor and up to symmetry.
func (c *census) finals() []engine.Puzzle {
	p := c.puzzle
	var finals []engine.Puzzle
	goals := []engine.Position{p.Goal}
	if p.Goal == engine.Anywhere {
		goals = c.solver.classes.Members(c.solver.classes.Of(p.Pegs), 1)
	}
	for _, goal := range goals {
		if p.Survivor == 0 && c.mirror.key(goal) == goal && c.solver.classes.Allows(p) {
			finals = append(finals, engine.Puzzle{Pegs: goal})
		}
		for h := range (goal & c.solver.orbit(p.Survivor)).Holes() {
			finals = append(finals, engine.Puzzle{Pegs: goal, Survivor: 1 << h})
		}
	}
	return finals
}

// trim walks from the last level of one front through the levels of the other,
// last to first, and drops from each the positions that it does not reach.
func (c *census) trim(ctx context.Context, s *search, counts *countPool, from level, levels []level) error {
	all := c.puzzle.Board.All()
	for i := len(levels) - 1; i >= 0; i-- {
		var kept level
		// The counts stop at the level before the goal: they may leave out needless finals.
		if s.use(counts); i == 0 {
			s.use(nil)
		}
		for _, b := range levels[i] {
			if len(from) == 0 {
				break
			}
			if err := s.collect(ctx, from, b.survivor); err != nil {
				return err
			}
			if b = s.expander.keepComplements(b, all); len(b.positions) > 0 {
				kept = append(kept, b)
			}
		}
		levels[i], from = kept.complement(all), kept
		c.levelDone()
	}
	return nil
}

// keepComplements returns the collected positions whose complement is in the band.
func (e *expander) keepComplements(of band, all engine.Position) band {
	var marks [workers][]bool
	for w := range marks {
		marks[w] = make([]bool, len(e.workers[w].set.keys))
	}
	inParallel(len(of.positions), func(w int) {
		e.locate(of.share(w).positions, all, func(_ int, owner, slot uint64) { marks[owner][slot] = true })
	})
	var kept [workers]band
	inParallel(e.size(), func(w int) {
		set, n := &e.workers[w].set, 0
		e.locate(set.members, 0, func(i int, _, slot uint64) {
			set.members[n], set.lines[n] = set.members[i], set.lines[i]
			n += one(marks[w][slot])
		})
		kept[w] = band{positions: set.members[:n], lines: set.lines[:n]}
	})
	return band{of.survivor, slices.Concat(kept[0].positions, kept[1].positions), slices.Concat(kept[0].lines, kept[1].lines)}
}

// locate calls found for each position that, with the flipped holes changed, was collected.
func (e *expander) locate(positions []engine.Position, flipped engine.Position, found func(i int, owner, slot uint64)) {
	var keys, first [batchSize]engine.Position
	for from := 0; from < len(positions); from += batchSize {
		batch := positions[from:min(from+batchSize, len(positions))]
		for i, p := range batch {
			keys[i] = e.mirror.key(p ^ flipped)
		}
		for i, key := range keys[:len(batch)] {
			set := &e.workers[hash(key)>>63].set
			first[i] = set.keys[slotOf(key, set.shift)]
		}
		for i, key := range keys[:len(batch)] {
			if first[i] == 0 {
				continue
			}
			owner := hash(key) >> 63
			set := &e.workers[owner].set
			if slot := find(set.keys, set.shift, key); set.keys[slot] != 0 {
				found(from+i, owner, slot)
			}
		}
	}
}

func (l level) complement(all engine.Position) level {
	flipped := make(level, len(l))
	for i, b := range l {
		flipped[i] = band{survivor: b.survivor, positions: make([]engine.Position, len(b.positions))}
		for k, p := range b.positions {
			flipped[i].positions[k] = all &^ p
		}
	}
	return flipped
}

// use changes the counts that a search prunes with.
func (s *search) use(counts *countPool) {
	if s.target.counts != counts {
		s.target.counts = counts
		s.prune(nil)
	}
}
