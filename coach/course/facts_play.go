package course

import (
	"cmp"
	"errors"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// holesWhere makes the fact of those holes about which a question has the given verdict.
func holesWhere(wanted solver.Verdict, ask func(s scene, p engine.Puzzle, hole engine.Position) solver.Answer, among func(engine.Puzzle) engine.Position) fact {
	return fact{"", func(s scene, _ []string) (value, error) {
		var found engine.Position
		for h := range among(s.game.Now()).Holes() {
			switch ask(s, s.game.Now(), engine.PositionOf(h)).Verdict {
			case wanted:
				found |= engine.PositionOf(h)
			case solver.Undecided:
				return value{}, errUndecided
			}
		}
		return s.holes(found), nil
	}}
}

func jumpsWhere(wanted solver.Verdict) fact {
	return fact{"", func(s scene, _ []string) (value, error) {
		var found []engine.Jump
		for _, answer := range s.coach.Solver.Jumps(s.ctx, s.game.Now()) {
			switch answer.Verdict {
			case wanted:
				found = append(found, answer.Jump)
			case solver.Undecided:
				return value{}, errUndecided
			}
		}
		return s.jumps(found), nil
	}}
}

// playFacts are those that the solver proves.
func playFacts() map[string]fact {
	pegs := func(p engine.Puzzle) engine.Position { return p.Pegs }
	emptying := func(s scene, p engine.Puzzle, hole engine.Position) solver.Answer {
		return s.coach.Solver.CanEmpty(s.ctx, p, hole)
	}
	return map[string]fact{
		"winning":   jumpsWhere(solver.Winnable),
		"losing":    jumpsWhere(solver.Lost),
		"best":      {"", soundJumps},
		"doomed":    holesWhere(solver.Lost, emptying, pegs),
		"fetchable": holesWhere(solver.Winnable, emptying, pegs),
		"finishes": holesWhere(solver.Winnable, func(s scene, p engine.Puzzle, hole engine.Position) solver.Answer {
			p.Goal = hole
			return s.coach.Solver.Verdict(s.ctx, p)
		}, func(p engine.Puzzle) engine.Position { return p.Board.All() }),
		"finishers": holesWhere(solver.Winnable, func(s scene, p engine.Puzzle, hole engine.Position) solver.Answer {
			p.Survivor = hole
			return s.coach.Solver.Verdict(s.ctx, p)
		}, pegs),
		"verdict": {"", func(s scene, _ []string) (value, error) {
			verdict := s.coach.Solver.Verdict(s.ctx, s.game.Now()).Verdict
			_, err := decided(verdict)
			return word(verdict.String()), err
		}},
		"reason": {"", func(s scene, _ []string) (value, error) {
			if _, err := decided(s.coach.Solver.Verdict(s.ctx, s.game.Now()).Verdict); err != nil {
				return value{}, err
			}
			return word(cmp.Or(string(s.coach.Proof(s.ctx, s.game.Now()).Kind), "none")), nil
		}},
		"fewest-pegs": {"", func(s scene, _ []string) (value, error) {
			if best := s.coach.Solver.Best(s.ctx, s.game.Now()); best.Proved() {
				return number(best.Pegs), nil
			}
			return value{}, errUndecided
		}},
		"fewest-moves": {"", func(s scene, _ []string) (value, error) {
			switch shortest := s.coach.Solver.Shortest(s.ctx, s.game.Now()); {
			case shortest.Verdict == solver.Lost:
				return word("none"), nil
			case shortest.Proved:
				return number(shortest.Moves), nil
			}
			return value{}, errUndecided
		}},
		"solutions": {"", func(s scene, _ []string) (value, error) {
			census, err := solver.Census(s.ctx, s.game.Now(), solver.CensusOptions{})
			if err != nil {
				return value{}, errUndecided
			}
			return word(census.Solutions.String()), nil
		}},
		"first-loss": {"", firstLoss},
		"clears": {"HOLES", func(s scene, arguments []string) (value, error) {
			p := s.game.Now()
			shape, err := s.readHoles(arguments)
			if p.Goal = p.Pegs &^ shape; err != nil || p.Goal == 0 || shape&^p.Pegs != 0 {
				return yesOrNo(false), err
			}
			return decided(s.coach.Solver.Verdict(s.ctx, p).Verdict)
		}},
		"empties": {"HOLES", func(s scene, arguments []string) (value, error) {
			holes, err := s.readHoles(arguments)
			if err != nil {
				return value{}, err
			}
			return decided(emptying(s, s.game.Now(), holes).Verdict)
		}},
	}
}

func soundJumps(s scene, _ []string) (value, error) {
	var sound []engine.Jump
	for _, j := range s.game.Now().Legal() {
		if critique := s.coach.Critique(s.ctx, s.game.Play(j)); critique.Sound {
			sound = append(sound, j)
		} else if !critique.Mistake {
			return value{}, errUndecided
		}
	}
	return s.jumps(sound), nil
}

func firstLoss(s scene, _ []string) (value, error) {
	for n, answer := range s.coach.Solver.Verdicts(s.ctx, s.game) {
		switch {
		case answer.Verdict == solver.Undecided:
			return value{}, errUndecided
		case answer.Verdict == solver.Lost && n == 0:
			return value{}, errors.New("the game is lost before its first jump")
		case answer.Verdict == solver.Lost:
			return number(n), nil
		}
	}
	return word("none"), nil
}
