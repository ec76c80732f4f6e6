package course

import (
	"slices"
	"strconv"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/lessons"
)

// jumpsBy makes the fact of the board's jumps, legal or not, that have one of some holes as a given part.
func jumpsBy(part func(engine.Jump) engine.Hole) fact {
	return fact{"HOLES", func(s scene, arguments []string) (value, error) {
		holes, err := s.readHoles(arguments)
		return s.jumps(slices.DeleteFunc(slices.Clone(s.coach.Board.Jumps), func(j engine.Jump) bool { return !holes.Has(part(j)) })), err
	}}
}

// onCredit makes a fact about what some jumps leave when they are made on credit.
func onCredit(of func(s scene, left invariant.Credit) value) fact {
	return fact{"JUMPS", func(s scene, arguments []string) (value, error) {
		jumps, err := lessons.Jumps(s.coach.Board, arguments)
		return of(s, invariant.CreditOf(s.coach.Board, s.game.Now().Pegs).After(jumps...)), err
	}}
}

// boardFacts are those that a proof by hand reads off the board, with no search.
func boardFacts() map[string]fact {
	return map[string]fact{
		"from":       jumpsBy(func(j engine.Jump) engine.Hole { return j.From }),
		"over":       jumpsBy(func(j engine.Jump) engine.Hole { return j.Over }),
		"into":       jumpsBy(func(j engine.Jump) engine.Hole { return j.To }),
		"debts":      onCredit(func(s scene, left invariant.Credit) value { return s.holes(left.Debts()) }),
		"solves":     onCredit(func(s scene, left invariant.Credit) value { return yesOrNo(left.Solves(s.game.Now())) }),
		"colourings": simple(func(_ scene, p engine.Puzzle) value { return number(len(invariant.Colourings(p.Board))) }),
		"keeps-parity": {"HOLES", func(s scene, arguments []string) (value, error) {
			holes, err := s.readHoles(arguments)
			flips := func(j engine.Jump) bool { return (j.Holes()&holes).Count()%2 == 1 }
			return yesOrNo(!slices.ContainsFunc(s.coach.Board.Jumps, flips)), err
		}},
		"sax-parts": {"", func(s scene, _ []string) (value, error) {
			sax, ok := invariant.NewSAX(s.coach.Board)
			if !ok {
				return value{}, errNoSAX
			}
			sides, a, x := sax.Parts(s.game.Now().Pegs)
			return value{words: []string{strconv.Itoa(sides), strconv.Itoa(a), strconv.Itoa(x)}}, nil
		}},
	}
}
