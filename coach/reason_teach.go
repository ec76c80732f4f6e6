package coach

import (
	"context"
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// mostPegsFollowed keeps the account of a rescue short enough to follow.
const mostPegsFollowed = 2

// Why returns the simplest proof that p is lost, and teaches from the best
// remaining line. If p is not proved lost, the kind is NoReason.
func (c *Coach) Why(ctx context.Context, p engine.Puzzle) Reason {
	r := c.Proof(ctx, p)
	switch r.Kind {
	case ReasonResourceCount, ReasonSAXCount:
		c.teachLine(ctx, p, &r)
	case ReasonDoomedPeg, ReasonRegion, ReasonVirtualPegs, ReasonSearch:
		c.teachLine(ctx, p, &r)
		c.teachLater(ctx, p, &r)
	}
	return r
}

// WhyAfter is Why for the position after a jump. If the jump was a mistake, it
// also shows how a better one deals with the pegs at fault.
func (c *Coach) WhyAfter(ctx context.Context, before engine.Puzzle, j engine.Jump) Reason {
	r := c.Why(ctx, before.After(j))
	if r.Kind == ReasonResourceCount && r.Weights.Total(before.Pegs) >= r.GoalTotal && before.Pegs.Count() > before.GoalPegs() {
		r.Proof += fmt.Sprintf(" The total was %d until %s spent %d.",
			r.Weights.Total(before.Pegs), before.Board.JumpName(j), r.Weights.Cost(j))
	}
	if r.Kind != NoReason && r.Left != 0 {
		c.teachRescue(ctx, before, j, &r)
	}
	return r
}

func (v prover) spell(line []engine.Jump) string { return strings.Join(v.Board.JumpNames(line), " ") }

func (v prover) pegsOn(pegs engine.Position) string {
	if pegs.Count() == 1 {
		return "one peg, on " + v.list(pegs)
	}
	return fmt.Sprintf("%d pegs, on %s", pegs.Count(), v.list(pegs))
}

func (c *Coach) teachLine(ctx context.Context, p engine.Puzzle, r *Reason) {
	best, v := c.tryBest(ctx, p), c.prover(p)
	r.Line = best.Line
	opening := "The best line found so far " + Sparing(p)
	switch {
	case p.Goal.Count() > 1:
		// Fewer pegs are no nearer to a pattern, so the line stops at its size.
		r.Line, opening = r.Line[:max(0, min(len(r.Line), p.Pegs.Count()-p.GoalPegs()))], "One try "
	case best.Proved():
		opening = "The best remaining line " + Sparing(p)
	}
	if len(r.Line) > 0 {
		r.Left = p.Pegs.After(r.Line...)
		r.Teaching = append(r.Teaching, fmt.Sprintf("%sleaves %s: %s.", opening, v.pegsOn(r.Left), v.spell(r.Line)))
	}
}

// teachLater finds the first position of the line that a count or a doomed peg
// condemns. Either proof, once true, stays true, so halving finds it.
func (c *Coach) teachLater(ctx context.Context, p engine.Puzzle, r *Reason) {
	if len(r.Line) == 0 {
		return
	}
	proofs := make([]Reason, len(r.Line))
	n := attempt(ctx, func(ctx context.Context) int {
		return sort.Search(len(r.Line), func(n int) bool {
			v := c.prover(p.After(r.Line[:n]...))
			if n > 0 && r.Kind != ReasonDoomedPeg {
				proofs[n] = v.doomedPeg(ctx)
			}
			if proofs[n].Kind == NoReason && ctx.Err() == nil {
				proofs[n] = v.resourceCount()
			}
			return proofs[n].Kind != NoReason
		})
	})
	if n == len(r.Line) {
		return
	}
	r.Later, r.LaterAfter = &proofs[n], n
	text := fmt.Sprintf("After %s of that line the trouble is plain to see. %s", notation.Amount(n, "jump"), r.Later.Headline)
	if r.Later.Kind == ReasonResourceCount {
		opening := "Giving each hole a weight shows the trouble too."
		if n > 0 {
			opening = fmt.Sprintf("After %s of that line, giving each hole a weight shows the trouble.", notation.Amount(n, "jump"))
		}
		text = paragraph(opening, r.Later.Headline, "No jump can raise that total.")
	}
	r.Teaching = append(r.Teaching, text)
}

// pegsAtFault returns where the pegs that the reason blames stood before the
// mistake. Those that never stir are the ones that a person can see.
func pegsAtFault(before engine.Puzzle, mistake engine.Jump, r *Reason) engine.Position {
	pegs := r.Left &^ before.Goal
	if pegs&r.Holes != 0 {
		pegs &= r.Holes
	}
	still := pegs
	for _, j := range slices.Backward(append([]engine.Jump{mistake}, r.Line...)) {
		if pegs.Has(j.To) {
			pegs ^= engine.PositionOf(j.From, j.To)
		}
		still &^= j.Holes()
	}
	if still != 0 {
		return still
	}
	return pegs
}

func (c *Coach) teachRescue(ctx context.Context, before engine.Puzzle, mistake engine.Jump, r *Reason) {
	v := c.prover(before)
	answer := c.tryVerdict(ctx, before)
	line, result := answer.Line, "keeps the win"
	if answer.Verdict != solver.Winnable {
		best := c.tryBest(ctx, before)
		if before.Goal.Count() > 1 || best.Pegs >= c.Solver.Known(before.After(mistake)).Best.AtLeast {
			return
		}
		line, result = best.Line, "can leave "+v.pegsOn(before.Pegs.After(best.Line...))
	}
	if len(line) == 0 {
		return
	}
	r.Rescue = line[:1]
	var fates []string
	for h := range pegsAtFault(before, mistake, r).Holes() {
		if fate, n := v.fate(h, line); n > 0 && len(fates) < mostPegsFollowed {
			fates, r.Rescue = append(fates, fate), line[:max(n, len(r.Rescue))]
			r.AtFault |= engine.PositionOf(h)
		}
	}
	text := fmt.Sprintf("In place of %s, %s %s.", v.Board.JumpName(mistake), v.Board.JumpName(line[0]), result)
	if len(fates) > 0 {
		text += " In that line " + strings.Join(fates, ", and ") + "."
	}
	if len(r.Rescue) > 1 {
		text += " The jumps up to there are " + v.spell(r.Rescue) + "."
	}
	r.Teaching = append(r.Teaching, text)
}

// fate follows a peg along a line until it is taken, and says how many jumps
// that needs. It needs none if the peg never stirs.
func (v prover) fate(start engine.Hole, line []engine.Jump) (string, int) {
	peg, at, jumps := "the peg on "+v.Board.HoleName(start), start, 0
	for i, j := range line {
		switch {
		case j.From == at:
			at, jumps = j.To, i+1
		case j.Over == at && at == start:
			return fmt.Sprintf("%s is taken by %s", peg, v.Board.JumpName(j)), i + 1
		case j.Over == at:
			return fmt.Sprintf("%s gets to %s, where %s takes it", peg, v.Board.HoleName(at), v.Board.JumpName(j)), i + 1
		}
	}
	return fmt.Sprintf("%s finishes on %s", peg, v.Board.HoleName(at)), jumps
}
