package coach

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
)

// CountAgainst returns a resource count that proves p lost, if any count does,
// whether or not a simpler proof exists.
func (c *Coach) CountAgainst(p engine.Puzzle) Reason { return c.prover(p).resourceCount() }

// resourceCount prefers a named count to a found one, and either without the
// help of the colours to the same with it.
func (v prover) resourceCount() Reason {
	if v.Pegs.Count() < v.GoalPegs() {
		r := v.countReason(heuristics.Count{Weights: slices.Repeat(invariant.Count{1}, v.Board.Size())}, []engine.Position{v.Goal})
		r.Headline = "Too few pegs are left for the goal pattern."
		r.Proof = fmt.Sprintf("The goal has %d pegs and the board has %d. No jump adds a peg.", r.GoalTotal, r.Total)
		return r
	}
	allowed := heuristics.Finals(v.Puzzle)
	choices := [][]engine.Position{allowed}
	if v.Goal == engine.Anywhere {
		var everywhere []engine.Position
		for h := range v.Board.All().Holes() {
			everywhere = append(everywhere, engine.PositionOf(h))
		}
		choices = [][]engine.Position{everywhere, allowed}
	}
	for _, finals := range choices {
		for _, count := range v.coach.namedCounts() {
			if count.Spare(v.Pegs, finals) < 0 {
				return v.countReason(count, finals)
			}
		}
	}
	for _, finals := range choices {
		if weights, ok := invariant.NewFinder(v.Board, finals).Find(v.Pegs); ok {
			return v.countReason(heuristics.Count{Weights: weights.Simplified(v.Board, v.Pegs, finals)}, finals)
		}
	}
	return Reason{}
}

func (v prover) countReason(count heuristics.Count, finals []engine.Position) Reason {
	r := Reason{
		Kind: ReasonResourceCount, Weights: count.Weights,
		Total: count.Weights.Total(v.Pegs), GoalTotal: count.Weights.Least(finals),
	}
	measure := "Counted with the right weights"
	if count.Name != "" {
		measure = "By " + count.Name
	}
	r.Headline = fmt.Sprintf("%s, the pegs are worth %d, and the goal needs %d.", measure, r.Total, r.GoalTotal)
	r.Proof = fmt.Sprintf("Each hole has a weight; add up the weights under the pegs to get %d. "+
		"The hole a jump lands in never weighs more than the two it empties, so the total can never rise. ", r.Total)
	switch {
	case v.Goal.Count() == 1:
		r.Proof += fmt.Sprintf("One peg on %s would be worth %d.", v.list(v.Goal), r.GoalTotal)
	case v.Goal != engine.Anywhere:
		r.Proof += fmt.Sprintf("The goal pattern would be worth %d.", r.GoalTotal)
	case len(finals) == v.Board.Size():
		r.Proof += fmt.Sprintf("One peg, wherever it stood, would be worth at least %d.", r.GoalTotal)
	default:
		r.Endings = v.endings
		r.Proof += fmt.Sprintf("%s There it would be worth at least %d.", v.endingsSentence(), r.GoalTotal)
	}
	return r
}

func (v prover) saxCount() Reason {
	sax, ok := invariant.NewSAX(v.Board)
	if !ok {
		return Reason{}
	}
	needed, ok := sax.Needed(v.Puzzle)
	if !ok || sax.Total(v.Pegs) >= needed {
		return Reason{}
	}
	s, a, x := sax.Parts(v.Pegs)
	r := Reason{Kind: ReasonSAXCount, Total: sax.Total(v.Pegs), GoalTotal: needed}
	r.Headline = fmt.Sprintf("The SAX count is %d, and the goal needs %d.", r.Total, needed)
	r.Proof = fmt.Sprintf("S counts the sides with two or more pegs on their middle three holes: %d. "+
		"A counts the pegs on %s: %d. X counts those on the corners and the middle of each side: %d. "+
		"S + A - X is %d, and no jump ever raises it. ", s, v.list(sax.A), a, x, r.Total)
	if v.Goal == engine.Anywhere {
		r.Endings = v.endings
		r.Proof += v.endingsSentence() + " "
	}
	r.Proof += fmt.Sprintf("Just before a winning last jump it would be at least %d.", needed)
	return r
}
