package task

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func (a Attempt) judgeOrder(ctx context.Context) Response {
	if a.arrived() {
		return right("All %d jumps are made, and each was legal.", len(a.line))
	}
	// Speaking up sooner would give away whether there is an order at all.
	if !a.submitted && (!a.over() || len(a.line) == 0) {
		return Response{}
	}
	switch verdict := a.after(0).way(ctx).Verdict; {
	case verdict == solver.Undecided:
		return undecided()
	case a.submitted && verdict == solver.Lost:
		return right("Right: in every order, some jump finds a peg missing or its landing hole full.")
	case a.submitted:
		return wrong("There is a legal order. Start with a jump that the pegs allow now, and see what it opens.")
	case verdict == solver.Lost:
		return open("None of the jumps that are left can be made. Try another order, or say that there is none.")
	}
	return a.blame(ctx)
}

func (a Attempt) judgeCredit() Response {
	if a.arrived() {
		if debts := a.credit().Debts(); debts != 0 {
			return right("All made, with pegs still owed on %s.", a.list(debts))
		}
		return right("All made, and no peg is owed.")
	}
	extra := a.strays()
	if len(extra) == 0 {
		return Response{}
	}
	if !a.over() {
		return open("%s is not a jump that this step has in mind, though any jumps with the same result will do.", a.Name(extra[0]))
	}
	have, want := a.credit(), a.creditAfter(a.Task.Line)
	var h engine.Hole
	for have[h] == want[h] {
		h++
	}
	r := wrong("That leaves %d on %s, where this step's jumps leave %d. Look again at %s.", have[h], a.board().HoleName(h), want[h], a.Name(extra[0]))
	r.Holes, r.back = engine.PositionOf(h), slices.Index(a.line, extra[0])
	return r
}
