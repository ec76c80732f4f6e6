package course

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
	"github.com/pegcoach/pegcoach/lessons"
)

func aboutCount(of func(s scene, p engine.Puzzle, c invariant.Count) value) fact {
	return fact{"COUNT", func(s scene, arguments []string) (value, error) {
		count, err := Count(s.step, s.coach.Board, arguments[0])
		if err != nil {
			return value{}, err
		}
		return of(s, s.game.Now(), count.Weights), nil
	}}
}

func lowering(c invariant.Count, jumps []engine.Jump) []engine.Jump {
	return slices.DeleteFunc(slices.Clone(jumps), func(j engine.Jump) bool { return c.Cost(j) <= 0 })
}

func byColour(spell func(pegs int) string) fact {
	return fact{"N", func(s scene, arguments []string) (v value, err error) {
		colouring, err := Colouring(s.coach.Board, arguments[0])
		for _, pegs := range colouring.Counts(s.game.Now().Pegs) {
			v.words = append(v.words, spell(pegs))
		}
		return v, err
	}}
}

// theoryFacts are those that follow from the invariants.
func theoryFacts() map[string]fact {
	return map[string]fact{
		"colours":  byColour(strconv.Itoa),
		"parities": byColour(func(pegs int) string { return [...]string{"even", "odd"}[pegs%2] }),
		"colour": {"N A", func(s scene, arguments []string) (value, error) {
			colouring, err := Colouring(s.coach.Board, arguments[0])
			if colour := slices.Index([]string{"a", "b", "c"}, arguments[1]); colour >= 0 {
				return s.holes(colouring.Holes[colour]), err
			}
			return value{}, fmt.Errorf("%q is not the colour A, B or C", strings.ToUpper(arguments[1]))
		}},
		"null-class": simple(func(_ scene, p engine.Puzzle) value { return yesOrNo(invariant.NewClasses(p.Board).Null()) }),
		"endings":    simple(func(s scene, p engine.Puzzle) value { return s.holes(invariant.NewClasses(p.Board).Endings(p.Pegs)) }),
		"starts": simple(func(s scene, p engine.Puzzle) value {
			var starts engine.Position
			classes := invariant.NewClasses(p.Board)
			for h := range p.Board.All().Holes() {
				if vacancy := engine.PositionOf(h); classes.Endings(p.Board.All()&^vacancy) != 0 {
					starts |= vacancy
				}
			}
			return s.holes(starts)
		}),

		"total":      aboutCount(func(_ scene, p engine.Puzzle, c invariant.Count) value { return number(c.Total(p.Pegs)) }),
		"goal-total": aboutCount(func(_ scene, p engine.Puzzle, c invariant.Count) value { return number(task.GoalTotal(c, p)) }),
		"valid":      aboutCount(func(_ scene, p engine.Puzzle, c invariant.Count) value { return yesOrNo(len(c.Raising(p.Board)) == 0) }),
		"condemns":   aboutCount(func(_ scene, p engine.Puzzle, c invariant.Count) value { return yesOrNo(task.Condemns(c, p)) }),
		"raising":    aboutCount(func(s scene, p engine.Puzzle, c invariant.Count) value { return s.jumps(c.Raising(p.Board)) }),
		"spending":   aboutCount(func(s scene, p engine.Puzzle, c invariant.Count) value { return s.jumps(lowering(c, p.Legal())) }),
		"costly":     aboutCount(func(s scene, p engine.Puzzle, c invariant.Count) value { return s.jumps(lowering(c, p.Board.Jumps)) }),
		"some-count": simple(func(_ scene, p engine.Puzzle) value {
			_, found := invariant.NewFinder(p.Board, heuristics.Finals(p)).Find(p.Pegs)
			return yesOrNo(found)
		}),
		"sax": {"", func(s scene, _ []string) (value, error) {
			sax, ok := invariant.NewSAX(s.coach.Board)
			if !ok {
				return value{}, errNoSAX
			}
			return number(sax.Total(s.game.Now().Pegs)), nil
		}},

		"virtual": {"", func(s scene, _ []string) (value, error) {
			_, outcome := invariant.Virtual(s.ctx, s.game.Now())
			return decided(task.VerdictOf(outcome))
		}},
		"forced": {"", func(s scene, _ []string) (value, error) { return s.forced(nil) }},
		"forced-after": {"JUMPS", func(s scene, arguments []string) (value, error) {
			made, err := lessons.Jumps(s.coach.Board, arguments)
			if err != nil {
				return value{}, err
			}
			return s.forced(made)
		}},
		"orderable": {"JUMPS", func(s scene, arguments []string) (value, error) {
			jumps, err := lessons.Jumps(s.coach.Board, arguments)
			if err != nil {
				return value{}, err
			}
			_, outcome := invariant.Order(s.ctx, s.game.Now(), jumps)
			return decided(task.VerdictOf(outcome))
		}},
	}
}

var errNoSAX = errors.New("only the triangle of 15 holes has the SAX count")

// forced gives the jumps that every virtual solution has, once some are made on credit.
func (s scene) forced(made []engine.Jump) (value, error) {
	p := s.game.Now()
	jumps, outcome := invariant.CreditOf(p.Board, p.Pegs).After(made...).Forced(s.ctx, p)
	_, err := decided(task.VerdictOf(outcome))
	return s.jumps(jumps), err
}
