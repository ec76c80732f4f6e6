package invariant

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// maxDeadEnds keeps the memory of one Order call to about 100 MB.
const maxDeadEnds = 2 << 20

// Order puts all the jumps in an order that is legal from p and spares its
// survivor, or proves that there is none. It keeps to the given order where it can.
func Order(ctx context.Context, p engine.Puzzle, jumps []engine.Jump) ([]engine.Jump, Outcome) {
	// Jumps in any order end in one position, so that has to be an ordinary one.
	end := CreditOf(p.Board, p.Pegs).After(jumps...)
	if p.SurvivorTaken || !end.Is(end.Pegs()) {
		return nil, None
	}
	o := ordering{ctx: ctx, jumps: jumps, deadEnds: map[orderState]struct{}{}}
	for i, j := range jumps {
		var copies uint64
		for k, earlier := range jumps[:i] {
			if earlier == j {
				copies |= 1 << k
			}
		}
		o.after = append(o.after, copies)
	}
	outcome := o.extend(p, 0)
	slices.Reverse(o.line)
	return o.line, outcome
}

type orderState struct {
	made     uint64
	survivor engine.Position
}

type ordering struct {
	ctx      context.Context
	jumps    []engine.Jump
	after    []uint64 // for each jump its earlier copies, which go first
	deadEnds map[orderState]struct{}
	line     []engine.Jump // backward
}

func (o *ordering) extend(p engine.Puzzle, made uint64) Outcome {
	state := orderState{made, p.Survivor}
	if _, dead := o.deadEnds[state]; dead || p.SurvivorTaken {
		return None
	}
	if made == 1<<len(o.jumps)-1 {
		return Found
	}
	if len(o.deadEnds) > maxDeadEnds || o.ctx.Err() != nil {
		return Undecided
	}
	for i, j := range o.jumps {
		if made>>i&1 != 0 || o.after[i]&^made != 0 || !p.Pegs.Allows(j) {
			continue
		}
		outcome := o.extend(p.After(j), made|1<<i)
		if outcome == Found {
			o.line = append(o.line, j)
		}
		if outcome != None {
			return outcome
		}
	}
	o.deadEnds[state] = struct{}{}
	return None
}
