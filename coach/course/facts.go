package course

import (
	"maps"
	"sync"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// A fact is something about a scene that a lesson can claim, or ask for as an answer.
type fact struct {
	arguments string // as the manual spells them; a plural stands for one or more
	of        func(s scene, arguments []string) (value, error)
}

var facts = sync.OnceValue(func() map[string]fact {
	all := playFacts()
	maps.Copy(all, sightFacts())
	maps.Copy(all, theoryFacts())
	maps.Copy(all, boardFacts())
	return all
})

// simple makes a fact that takes no arguments and cannot fail.
func simple(of func(s scene, p engine.Puzzle) value) fact {
	return fact{"", func(s scene, _ []string) (value, error) { return of(s, s.game.Now()), nil }}
}

// decided turns a verdict into yes or no.
func decided(v solver.Verdict) (value, error) {
	if v == solver.Undecided {
		return value{}, errUndecided
	}
	return yesOrNo(v == solver.Winnable), nil
}
