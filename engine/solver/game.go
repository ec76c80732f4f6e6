package solver

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// patient is where searches get long enough that a budget may run out.
// Before trying it on the position that matters most, later ones, which are
// easier, get their turn.
const patient effort = 150_000

func positionsOf(g engine.Game) []engine.Puzzle {
	positions := []engine.Puzzle{g.Puzzle}
	for i, j := range g.Jumps {
		positions = append(positions, positions[i].After(j))
	}
	return positions
}

// Verdicts gives the verdict at the start of a game and after each jump.
func (s *Solver) Verdicts(ctx context.Context, g engine.Game) []Answer {
	positions := positionsOf(g)
	s.divide(ctx, positions, g.Jumps, goalOf(g.Puzzle), unlimited)
	answers := make([]Answer, len(positions))
	for i, p := range positions {
		answers[i] = s.recall(p, goalOf(p))
	}
	return answers
}

// divide finds where along a game an aim goes out of reach. Everything before a
// winnable position is winnable and everything after a lost one is lost, so
// one win and one proof, side by side, settle the whole game.
func (s *Solver) divide(ctx context.Context, positions []engine.Puzzle, jumps []engine.Jump, a aim, most effort) {
	won, lost := -1, len(positions)
	tried := make([]effort, len(positions))
	note := func(i int, answer Answer) {
		if answer.Verdict == Winnable && i > won {
			won = i
			s.learnLine(positions[0], slices.Concat(jumps[:i], answer.Line), a)
		}
		for ; answer.Verdict == Lost && lost > i; lost-- {
			s.learnLoss(positions[lost-1], a)
		}
	}
	try := func(i int, e effort) Verdict {
		if tried[i] >= e {
			return Undecided
		}
		tried[i] = e
		answer := s.decide(ctx, positions[i:i+1], a, e)[0]
		note(i, answer)
		return answer.Verdict
	}
	for i := len(positions) - 1; i > won; i-- {
		note(i, s.recall(positions[i], a))
	}
	for high := lost; high-won > 1; {
		if middle := (won + high) / 2; try(middle, glance) != Winnable {
			high = middle
		}
	}
	for e := patient; won+1 < lost && ctx.Err() == nil; e *= 8 {
		for e > patient && won+2 < lost && try(lost-1, e) != Undecided {
		}
		for won+1 < lost && try(won+1, e) != Undecided {
		}
		if e >= min(most, maxHeld/8) {
			break
		}
	}
}

// Finishes gives the best finish at the start of a game and after each jump.
func (s *Solver) Finishes(ctx context.Context, g engine.Game) []Finish {
	positions := positionsOf(g)
	s.learnSparingPart(positions, g.Jumps)
	// From the front, one proof serves every position up to the next mistake.
	first := 0
	for ; first < len(positions) && !positions[first].SurvivorTaken; first++ {
		f := s.recallFinish(positions[first])
		if !f.Proved() {
			if f = s.best(ctx, positions[first], patient); !f.Proved() {
				break
			}
		}
		if next := first + 1; next < len(positions) && !s.recallFinish(positions[next]).Proved() {
			for _, later := range positions[next:] {
				s.learnLoss(later, aim{leave: f.Pegs - 1})
			}
			s.divide(ctx, positions[next:], g.Jumps[next:], aim{leave: f.Pegs}, patient)
		}
	}
	// What was too hard for that is taken easiest first.
	finishes := make([]Finish, len(positions))
	for i := len(positions) - 1; i >= 0; i-- {
		if i >= first && !positions[i].SurvivorTaken {
			s.learnLine(positions[first], slices.Concat(g.Jumps[first:i], s.Best(ctx, positions[i]).Line), aim{})
		}
		finishes[i] = s.recallFinish(positions[i])
	}
	return finishes
}

// learnSparingPart records the game itself as a line, as far as it spares the survivor.
func (s *Solver) learnSparingPart(positions []engine.Puzzle, jumps []engine.Jump) {
	end := len(jumps)
	for end > 0 && positions[end].SurvivorTaken {
		end--
	}
	s.learnLine(positions[0], slices.Clone(jumps[:end]), aim{})
}
