package coach

import (
	"context"
	"fmt"
	"sync"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// A prover looks for the proofs that one puzzle's goal is out of reach. Its
// words never call the game lost: with a goal hole, one peg may still be possible.
type prover struct {
	engine.Puzzle
	coach   *Coach
	classes *invariant.Classes
	endings engine.Position // where the position class lets the pegs of a win stand
}

func (c *Coach) prover(p engine.Puzzle) prover {
	v := prover{Puzzle: p, coach: c, classes: invariant.NewClasses(p.Board)}
	for _, final := range v.classes.Finals(p) {
		v.endings |= final
	}
	return v
}

// firstReason returns the first proof that holds.
func firstReason(proofs ...func() Reason) Reason {
	for _, proof := range proofs {
		if r := proof(); r.Kind != NoReason {
			return r
		}
	}
	return Reason{}
}

// Proof returns the simplest proof that it can find that p is lost, without
// the teaching that Why adds. If p is not proved lost, the kind is NoReason.
func (c *Coach) Proof(ctx context.Context, p engine.Puzzle) Reason {
	known := c.Solver.Known(p).Verdict
	if p.Solved() || known == solver.Winnable {
		return Reason{}
	}
	v := c.prover(p)
	if r := firstReason(v.survivorTaken, v.stuck, v.positionClass, v.survivorAstray); r.Kind != NoReason {
		return r
	}
	within := func(proof func(context.Context) Reason) func() Reason {
		return sync.OnceValue(func() Reason { return attempt(ctx, proof) })
	}
	count, virtual := sync.OnceValue(v.resourceCount), within(v.virtualPegs)
	// The invariants go before the solver: they may settle what it cannot.
	if known != solver.Lost && firstReason(count, v.saxCount, virtual).Kind == NoReason &&
		c.Solver.Verdict(ctx, p).Verdict != solver.Lost {
		return Reason{}
	}
	return firstReason(within(v.doomedPeg), count, v.saxCount, within(v.region), virtual, within(v.pocket), within(v.tips), v.search)
}

func (v prover) list(holes engine.Position) string { return notation.List(v.Board, holes) }

// aim words the goal to follow "to" or "can".
func (v prover) aim() string {
	switch v.Goal.Count() {
	case 0:
		return "get down to one peg"
	case 1:
		return "end with one peg on " + v.list(v.Goal)
	}
	return "make the goal pattern"
}

func (v prover) stuck() Reason {
	if !v.Stuck() {
		return Reason{}
	}
	r := Reason{Kind: ReasonStuck, Headline: "No jump is left.", Left: v.Pegs}
	switch {
	case v.Pegs == 0:
		r.Proof = "There are no pegs on the board."
	case v.Vacant() == 0:
		r.Proof = "Every hole is full, so no peg has anywhere to land."
	case v.Pegs.Count() == 1 && v.Goal.Count() == 1:
		r.Proof = fmt.Sprintf("The last peg stands on %s, and the goal is %s.", v.list(v.Pegs), v.list(v.Goal))
	default:
		r.Proof = "No peg can pass over a neighbour into an empty hole, so there is no way to " + v.aim() + "."
	}
	return r
}

func (v prover) survivorTaken() Reason {
	if !v.SurvivorTaken {
		return Reason{}
	}
	return Reason{
		Kind:     ReasonSurvivor,
		Headline: "The survivor has been taken.",
		Proof:    "That peg had to last to the end, and a peg that is jumped over never comes back.",
	}
}

func (v prover) survivorAstray() Reason {
	reach := v.Board.Orbit(v.Survivor)
	if v.Survivor == 0 || reach&v.endings != 0 {
		return Reason{}
	}
	r := Reason{
		Kind:     ReasonSurvivor,
		Headline: "The survivor can never stand where the game must end.",
		Proof: fmt.Sprintf("A peg always travels two holes at a time, so the one on %s can only ever stand on %s. ",
			v.list(v.Survivor), v.either(reach)),
		Marked: reach,
	}
	if v.Goal != engine.Anywhere {
		r.Proof += "The goal needs it on " + v.either(v.Goal) + "."
		return r
	}
	r.Proof += v.endingsSentence()
	r.Endings = v.endings
	return r
}

func (v prover) virtualPegs(ctx context.Context) Reason {
	if _, outcome := invariant.Virtual(ctx, v.Puzzle); outcome != invariant.None {
		return Reason{}
	}
	return Reason{
		Kind:     ReasonVirtualPegs,
		Headline: "Even borrowing pegs would not help.",
		Proof: "Suppose you could jump with pegs that are not there yet, and pile pegs up in a hole, " +
			"so long as it all came right in the end. The order of the jumps would no longer matter. " +
			"Even then no set of jumps can " + v.aim() + ": the pegs are in the wrong places, whatever the timing.",
	}
}

func (v prover) search() Reason {
	r := Reason{
		Kind:     ReasonSearch,
		Headline: "No line of play can " + v.aim() + ".",
		Proof:    "The coach found no short proof of this. It knows by searching all the ways to go on.",
	}
	if v.Survivor != 0 {
		r.Headline = fmt.Sprintf("No line of play that spares the survivor on %s can %s.", v.list(v.Survivor), v.aim())
	}
	return r
}
