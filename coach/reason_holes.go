package coach

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// trialGames is the number of random games that are played to dismiss, without
// a search, the holes that are easy to empty.
const trialGames = 12

// largestRegion is the most scattered holes that a person can be asked to watch.
const largestRegion = 12

// An emptier proves that sets of holes can never be empty all at once.
type emptier struct {
	prover
	seen []engine.Position // positions that play can reach
}

func (v prover) emptier() *emptier {
	e := &emptier{prover: v, seen: []engine.Position{v.Pegs}}
	r := rand.New(rand.NewPCG(uint64(v.Pegs), 0))
	for range trialGames {
		pegs := v.Pegs
		for legal := v.Legal(); len(legal) > 0; legal = v.Board.Legal(pegs) {
			pegs = pegs.After(legal[r.IntN(len(legal))])
			e.seen = append(e.seen, pegs)
		}
	}
	return e
}

func (e *emptier) never(ctx context.Context, holes engine.Position) bool {
	if slices.ContainsFunc(e.seen, func(pegs engine.Position) bool { return pegs&holes == 0 }) {
		return false
	}
	answer, pegs := e.coach.Solver.CanEmpty(ctx, e.Puzzle, holes), e.Pegs
	for _, j := range answer.Line {
		pegs = pegs.After(j)
		e.seen = append(e.seen, pegs)
	}
	return answer.Verdict == solver.Lost
}

// doomedPeg finds a peg that stays put in every line. When the last peg may
// stand anywhere, it takes two such pegs, or one where no game can end.
func (v prover) doomedPeg(ctx context.Context) Reason {
	e := v.emptier()
	var doomed engine.Position
	for h := range (v.Pegs &^ v.Goal).Holes() {
		if hole := engine.PositionOf(h); doomed.Count() < 2 && e.never(ctx, hole) {
			if doomed |= hole; v.Goal != engine.Anywhere {
				break
			}
		}
	}
	if doomed.Count() == 2 {
		return Reason{
			Kind: ReasonDoomedPeg, Holes: doomed,
			Headline: fmt.Sprintf("The pegs on %s can never leave.", v.list(doomed)),
			Proof:    "Whatever you play, neither gets to jump and neither can be jumped over. So at least two pegs stay.",
		}
	}
	if doomed&^v.endings == 0 {
		return Reason{}
	}
	r := Reason{
		Kind: ReasonDoomedPeg, Holes: doomed,
		Headline: fmt.Sprintf("The peg on %s can never leave.", v.list(doomed)),
		Proof:    v.waysOut(doomed.First()),
	}
	return v.needsEmpty(r, "that hole")
}

// waysOut says what a doomed peg would need.
func (v prover) waysOut(h engine.Hole) string {
	var partners engine.Position
	for _, j := range v.Board.Jumps {
		if j.From == h {
			partners |= engine.PositionOf(j.Over)
		}
	}
	switch {
	case !v.Board.Corners().Has(h):
		return "To go, it has to jump or be jumped over. Either takes a peg next to it and an empty hole to land in, " +
			"and whatever you play, it never has both in line at once."
	case partners == 0:
		return "No jump starts from its hole or passes over it."
	}
	return fmt.Sprintf("No jump passes over its hole, so it has to jump away itself. That takes a peg on %s "+
		"with an empty hole beyond, and whatever you play, that never comes about.", v.either(partners))
}

// needsEmpty ends a proof about holes by saying why a win has to empty them.
func (v prover) needsEmpty(r Reason, them string) Reason {
	if v.Goal != engine.Anywhere {
		r.Proof += fmt.Sprintf(" The goal needs %s empty.", them)
		return r
	}
	r.Endings = v.endings
	r.Proof += fmt.Sprintf(" %s So the peg that stays cannot be the only one: at least two stay.", v.endingsSentence())
	return r
}

// region finds one arm, or else two, that a win has to empty and no line does.
func (v prover) region(ctx context.Context) Reason {
	e := v.emptier()
	arms := slices.DeleteFunc(slices.Clone(v.Board.Arms), func(arm engine.Arm) bool { return arm.Holes&v.endings != 0 })
	for _, arm := range arms {
		if e.never(ctx, arm.Holes) {
			return v.needsEmpty(Reason{
				Kind: ReasonRegion, Holes: arm.Holes,
				Headline: fmt.Sprintf("The %s can never be cleared.", arm.Name),
				Proof:    "Whatever you play, at least one peg is always left in it.",
			}, "all of it")
		}
	}
	for i, first := range arms {
		for _, second := range arms[i+1:] {
			if both := first.Holes | second.Holes; e.never(ctx, both) {
				return v.needsEmpty(Reason{
					Kind: ReasonRegion, Holes: both,
					Headline: fmt.Sprintf("The %s and the %s can never both be cleared.", first.Name, second.Name),
					Proof:    "Whatever you play, at least one peg is always left in one of them.",
				}, "both")
			}
		}
	}
	return Reason{}
}

// tips is the last resort among regions, for a loss that is spread over three
// arms or more: their outermost holes are never all empty.
func (v prover) tips(ctx context.Context) Reason {
	var tips engine.Position
	for _, arm := range v.Board.Arms {
		tips |= arm.Tip &^ v.endings
	}
	e := v.emptier()
	if tips.Count() > largestRegion || !e.never(ctx, tips) {
		return Reason{}
	}
	for h := range tips.Holes() {
		if fewer := tips &^ engine.PositionOf(h); e.never(ctx, fewer) {
			tips = fewer
		}
	}
	return v.needsEmpty(Reason{
		Kind: ReasonRegion, Holes: tips,
		Headline: "The tips of the board can never all be cleared.",
		Proof:    fmt.Sprintf("Whatever you play, there is always a peg on %s.", v.either(tips)),
	}, "each of those holes")
}
