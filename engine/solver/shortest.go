package solver

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// Shortest is an answer whose line has as few moves as could be found. A move
// is a run of jumps by one peg.
type Shortest struct {
	Answer
	Moves  int  // in Line
	Proved bool // no line to the goal has fewer
}

// Each search is four times as wide as the last. A new one starts only while
// the jumps tried so far are few, so that nobody waits for a proof that cannot
// finish. A proof looks near, and earns more patience, when few levels were cut.
const (
	firstMoveWidth    = 64
	patience          = 4 << 20
	patienceNearProof = 32 << 20
	fewCutLevels      = 13
)

// Shortest finds a line to the goal with the fewest moves. It returns the best
// line in hand, unproved, when ctx ends or a proof is out of reach.
func (s *Solver) Shortest(ctx context.Context, p engine.Puzzle) Shortest {
	best := Shortest{Answer: s.Verdict(ctx, p)}
	if best.Verdict != Winnable {
		return best
	}
	if best.Moves = len(engine.Moves(best.Line)); best.Moves <= 1 {
		best.Proved = true
		return best
	}
	m := s.newMoveSearch(p)
	defer s.endSearch(m.search)
	for width := firstMoveWidth; ; width *= 4 {
		line, cutLevels, err := m.run(ctx, best.Moves-1, width)
		if line != nil {
			best.Line, best.Moves = line, len(engine.Moves(line))
		}
		best.Proved = err == nil && cutLevels == 0
		if best.Proved || err != nil || m.jumps > patienceNearProof || m.jumps > patience && cutLevels > fewCutLevels {
			return best
		}
	}
}

func (s *Solver) newMoveSearch(p engine.Puzzle) *moveSearch {
	t := *s.target(p, goalOf(p))
	finals := []engine.Position{p.Goal}
	if p.Goal == engine.Anywhere {
		// A verdict can do without some endings, but one of those may take fewer moves.
		finals = s.classes.Members(s.classes.Of(p.Pegs), 1)
		t.counts = newCountPool(invariant.NewFinder(s.board, finals), finals, t.symmetries)
	}
	m := &moveSearch{search: s.newSearch(&t), start: p, bound: s.newMoveBound(finals)}
	m.search.expander.mirror = t.mirror()
	for _, j := range s.board.Jumps {
		m.jumpsFrom[j.From] = append(m.jumpsFrom[j.From], j)
	}
	return m
}
