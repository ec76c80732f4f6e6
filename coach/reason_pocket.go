package coach

import (
	"context"
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
)

const (
	// largestPocket is the most holes, anywhere on the board, that make a pattern easy to watch.
	largestPocket = 5
	// pocketGuesses bounds the searches that are spent on finding one.
	pocketGuesses = 60
)

// pocket finds a few holes, not in one arm, that always hold a peg between them.
// It guesses holes that meet every position seen so far. A wrong guess yields a
// line that empties them, and so one more position for the next guess to meet.
func (v prover) pocket(ctx context.Context) Reason {
	e := v.emptier()
	for size, guesses := 2, 0; size <= largestPocket && guesses < pocketGuesses && ctx.Err() == nil; {
		holes, found := meetAll(e.seen, 0, v.Board.All()&^v.endings, size)
		if !found {
			size++
			continue
		}
		if guesses++; e.never(ctx, holes) {
			return v.needsEmpty(Reason{
				Kind: ReasonRegion, Holes: holes,
				Headline: fmt.Sprintf("A peg is always left on %s.", v.either(holes)),
				Proof:    "Whatever you play, those holes are never all empty at once.",
			}, "each of them")
		}
		// The line ends as soon as the holes are empty; playing on rules out more guesses.
		end := engine.Puzzle{Board: v.Board, Pegs: e.seen[len(e.seen)-1]}
		for legal := end.Legal(); len(legal) > 0; legal = end.Legal() {
			end = end.After(legal[0])
			e.seen = append(e.seen, end.Pegs)
		}
	}
	return Reason{}
}

// meetAll adds at most spare allowed holes to chosen, so that every position has a peg on one.
func meetAll(positions []engine.Position, chosen, allowed engine.Position, spare int) (engine.Position, bool) {
	var tightest engine.Position
	missed := false
	for _, pegs := range positions {
		if pegs&chosen == 0 && (!missed || (pegs&allowed).Count() < tightest.Count()) {
			tightest, missed = pegs&allowed, true
		}
	}
	if !missed || spare == 0 {
		return chosen, !missed
	}
	for h := range tightest.Holes() {
		if holes, found := meetAll(positions, chosen|engine.PositionOf(h), allowed, spare-1); found {
			return holes, true
		}
		allowed &^= engine.PositionOf(h)
	}
	return 0, false
}
