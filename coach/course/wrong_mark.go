package course

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/lessons"
)

// whyNot says why a hole is not among those that a query gives, if its facts can tell.
func (s scene) whyNot(q lessons.Query, h engine.Hole) string {
	b, now, peg := s.coach.Board, s.game.Now(), engine.PositionOf(h)
	for _, term := range q.Terms {
		holes, err := s.term(term.Words)
		if err != nil || term.Without || slices.Contains(holes.words, b.HoleName(h)) {
			continue
		}
		switch fact := term.Words[0]; {
		case fact == "corners":
			return "A jump can pass over it, so it is no corner."
		case fact == "starts":
			return "With that hole empty at the start, the position class allows no last peg."
		case (fact == "endings" || fact == "finishes") && !invariant.NewClasses(b).Endings(now.Pegs).Has(h):
			return wrongColour(now, h)
		case fact == "finishes":
			return "The colours allow it, but no line ends there."
		case !slices.Contains([]string{"pegs", "movers", "islands", "doomed", "fetchable", "finishers", "block-pegs"}, fact):
		case !now.Pegs.Has(h):
			return "That hole is empty."
		case fact == "movers":
			return "That peg has no jump now."
		case fact == "islands":
			return fmt.Sprintf("It is no island: it is next to %s.", notation.List(b, b.Neighbours(h)&now.Pegs))
		case fact == "doomed":
			return fmt.Sprintf("Its hole can be emptied: %s.", strings.Join(b.JumpNames(s.coach.Solver.CanEmpty(s.ctx, now, peg).Line), " "))
		case fact == "fetchable":
			return "No line ever empties that hole."
		case fact == "finishers":
			return "No win leaves that peg standing."
		default:
			return "No such block can take that peg now: it needs the whole shape, and a catalyst."
		}
	}
	return ""
}

// wrongColour says why the position class allows no last peg on a hole.
func wrongColour(p engine.Puzzle, h engine.Hole) string {
	colourings := invariant.Colourings(p.Board)
	for i, c := range colourings {
		odd, ok := c.OddOneOut(p.Pegs)
		switch {
		case !ok:
			return "Count the pegs on each colour. Is any colour the odd one out?"
		case odd == c.Of(h):
		case len(colourings) == 1:
			return fmt.Sprintf("Its colour is %v, and the last peg has to be on %v.", c.Of(h), odd)
		default:
			return fmt.Sprintf("In colouring %d its colour is %v, and the last peg has to be on %v.", i+1, c.Of(h), odd)
		}
	}
	return "The position class rules it out."
}
