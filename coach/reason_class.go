package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const colouringRule = "Every jump touches one hole of each colour, so it turns all three colours' numbers of pegs " +
	"from odd to even or from even to odd."

// either lists holes as choices: "a4, d4 or g4".
func (v prover) either(holes engine.Position) string {
	return notation.Join(v.Board.HoleNames(holes), "or")
}

func (v prover) endingsSentence() string {
	rule := "colours allow"
	if endings := v.colourEndings(invariant.Colourings(v.Board)); endings != v.endings {
		rule = "position class allows"
	}
	return fmt.Sprintf("The %s a last peg only on %s.", rule, v.either(v.endings))
}

func (v prover) colourEndings(colourings []invariant.Colouring) engine.Position {
	endings := v.Board.All()
	for _, c := range colourings {
		endings &= c.Endings(v.Pegs)
	}
	return endings
}

func (v prover) positionClass() Reason {
	if v.endings != 0 {
		return Reason{}
	}
	r := firstReason(v.oneColouring, v.clashingColourings, v.parityRule)
	if r.Endings = v.classes.Endings(v.Pegs); r.Endings != 0 && r.Endings.Count() <= largestRegion && v.Goal.Count() == 1 {
		v.endings = r.Endings
		r.Proof += " " + v.endingsSentence()
	}
	return r
}

func parity(pegs engine.Position) string { return [...]string{"even", "odd"}[pegs.Count()%2] }

func colourCounts(c invariant.Colouring, pegs engine.Position) string {
	n := c.Counts(pegs)
	return fmt.Sprintf("%d on A, %d on B and %d on C", n[0], n[1], n[2])
}

func (v prover) oneColouring() Reason {
	colourings := invariant.Colourings(v.Board)
	i := slices.IndexFunc(colourings, func(c invariant.Colouring) bool { return !c.Allows(v.Puzzle) })
	if i < 0 {
		return Reason{}
	}
	c := colourings[i]
	paint := "Paint the holes A, B and C in turn."
	if v.Board.Grid == engine.Square {
		paint = fmt.Sprintf("Paint the %s A, B and C in turn.", c.Name)
	} else if v.Board.Grid == engine.Cube {
		paint = fmt.Sprintf("Paint the holes A, B and C in turn, in %s from layer to layer.", c.Name)
	}
	now := fmt.Sprintf("all three are %s, and they will always flip together", parity(v.Pegs&c.Holes[0]))
	if colour, ok := c.OddOneOut(v.Pegs); ok {
		now = fmt.Sprintf("only %s is %s. It differs from the other two, and it always will", colour, parity(v.Pegs&c.Holes[colour]))
	}
	goal := "One last peg would make one colour odd and the other two even."
	switch colour, ok := c.OddOneOut(v.Goal); {
	case v.Goal.Count() == 1:
		goal = fmt.Sprintf("One peg on %s would make %s the colour that differs.", v.list(v.Goal), colour)
	case ok:
		goal = fmt.Sprintf("The goal has %s, where %s is the colour that differs.", colourCounts(c, v.Goal), colour)
	case v.Goal != engine.Anywhere:
		goal = fmt.Sprintf("The goal has %s, which all agree.", colourCounts(c, v.Goal))
	}
	return Reason{
		Kind:       ReasonPositionClass,
		Headline:   "Three colours show that no play can " + v.aim() + ".",
		Proof:      fmt.Sprintf("%s %s The pegs now stand %s: %s. %s", paint, colouringRule, colourCounts(c, v.Pegs), now, goal),
		Colourings: colourings[i : i+1],
	}
}

// clashingColourings covers colourings that each allow some ending, but never the same one.
func (v prover) clashingColourings() Reason {
	colourings := invariant.Colourings(v.Board)
	if v.Goal != engine.Anywhere || v.colourEndings(colourings) != 0 {
		return Reason{}
	}
	for i := len(colourings) - 1; i >= 0; i-- {
		if fewer := slices.Concat(colourings[:i], colourings[i+1:]); v.colourEndings(fewer) == 0 {
			colourings = fewer
		}
	}
	var demands []string
	for _, c := range colourings {
		colour, _ := c.OddOneOut(v.Pegs)
		demands = append(demands, fmt.Sprintf("%s by the %s", colour, c.Name))
	}
	return Reason{
		Kind:     ReasonPositionClass,
		Headline: "The colours leave no hole for a last peg.",
		Proof: "The holes can be painted A, B and C in turn in more than one way. " + colouringRule +
			" So in each painting one colour always differs from the other two, and a last peg has to stand on it. " +
			"Here that is " + strings.Join(demands, "; ") + ". No hole is all of that at once.",
		Colourings: colourings,
	}
}

// parityRule covers boards whose classes say more than their colourings do.
func (v prover) parityRule() Reason {
	const evenTouch = "Every jump touches two of the marked holes or none, so their number of pegs stays odd or stays even. "
	r := Reason{
		Headline: "Odd and even numbers show that no play can " + v.aim() + ".",
		Proof: "This board has sets of holes of which every jump touches two or none, so the number of pegs on each " +
			"stays odd or stays even. Wherever a last peg stood, one of those numbers would be wrong.",
	}
	for _, rule := range v.classes.ParityRules() {
		if v.Goal != engine.Anywhere && parity(v.Pegs&rule) != parity(v.Goal&rule) {
			r.Marked = rule
			r.Proof = fmt.Sprintf("Mark %s. %sIt is %d now, which is %s, and the goal needs %d.",
				v.list(rule), evenTouch, (v.Pegs & rule).Count(), parity(v.Pegs&rule), (v.Goal & rule).Count())
			break
		}
	}
	r.Kind = ReasonPositionClass
	return r
}
