package task

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// Jump takes the learner's peg from one hole to another, or says why it cannot go.
func (a *Attempt) Jump(from, to engine.Hole) error {
	b, now := a.board(), a.now()
	j, err := b.Jump(now.Pegs, from, to)
	switch kind := a.Task.Kind; {
	case !kind.TakesJumps():
		return errors.New("this step needs no jump")
	case a.Choosing():
		return errors.New("name the mistake first")
	case kind == Watch:
		return a.follow(from, to)
	case kind == Try:
		if want := a.Task.Line[0]; from != want.From || to != want.To {
			return cmp.Or(err, fmt.Errorf("%s is allowed, but this time try %s", b.JumpName(j), b.JumpName(want)))
		}
		a.submitted = true
		return nil
	case (kind == Jump || kind == Repair) && len(a.line) > 0:
		return errors.New("this step takes one jump; take the last one back first")
	case kind == Credit && a.over():
		return errors.New("this step takes no more jumps; take one back first")
	case kind == Credit:
		j, err = invariant.JumpOnCredit(b, from, to)
	case kind == Unjump:
		j, err = unjump(b, now.Pegs, from, to)
	case kind == Order && err == nil && !slices.Contains(a.Left(), j):
		err = fmt.Errorf("%s is not among the jumps that are left", b.JumpName(j))
	case kind == Plan && err != nil && len(a.line) > 0:
		err = fmt.Errorf("after your jumps so far, %w", err)
	}
	if err == nil {
		a.line, a.undone, a.submitted = append(slices.Clip(a.line), j), nil, false
	}
	return err
}

// follow lets a learner make the next jump of a watched line by hand.
func (a *Attempt) follow(from, to engine.Hole) error {
	if a.at == len(a.Task.Line) {
		return errors.New("the line is at its end")
	}
	if next := a.Task.Line[a.at]; from != next.From || to != next.To {
		return fmt.Errorf("the next jump of this line is %s", a.board().JumpName(next))
	}
	a.at++
	return nil
}

// unjump returns the jump that is taken back when the peg on from returns to to.
func unjump(b *engine.Board, pegs engine.Position, from, to engine.Hole) (engine.Jump, error) {
	j, inLine := b.Between(from, to)
	if !inLine || !pegs.Has(from) {
		return b.Jump(pegs, from, to)
	}
	if inTheWay := pegs & engine.PositionOf(j.Over, j.To); inTheWay != 0 {
		return j, fmt.Errorf("%s holds a peg; an un-jump needs two empty holes in a row", b.HoleName(inTheWay.First()))
	}
	return j.Reversed(), nil
}

// Undo takes back the learner's last jump or, failing that, a replayed one.
func (a *Attempt) Undo() bool {
	last := len(a.line) - 1
	switch {
	case a.Task.Help == Exam:
		return false
	case last >= 0:
		a.line, a.undone = a.line[:last], append(slices.Clip(a.undone), a.line[last])
	case a.at > 0:
		a.at, a.undone = a.at-1, nil
	default:
		return false
	}
	a.submitted = false
	return true
}

// Redo makes the next replayed jump, or else the jump that was last undone.
func (a *Attempt) Redo() bool {
	jumps, _ := a.Replayed()
	last := len(a.undone) - 1
	switch {
	case a.Task.Kind.Replays() && len(a.line) == 0 && a.at < len(jumps):
		a.at, a.undone = a.at+1, nil
	case !a.Task.Kind.Replays() && last >= 0:
		a.line, a.undone = append(slices.Clip(a.line), a.undone[last]), a.undone[:last]
	default:
		return false
	}
	a.submitted = false
	return true
}

// Retry goes back to just before what a response found wrong; in an exam, to the start.
// In an Undo task it goes to the undo point.
func (a *Attempt) Retry(r Response) {
	switch {
	case a.Task.Help == Exam:
		a.Restart()
	case a.Task.Kind == Undo:
		a.at = r.back
	default:
		for len(a.line) > r.back {
			a.Undo()
		}
		a.submitted = false
	}
}

// Toggle marks a hole, or takes its mark away.
func (a *Attempt) Toggle(h engine.Hole) {
	a.marked, a.submitted = a.marked^engine.PositionOf(h), false
}

// Choose picks an option, counted from 0. The right name for a mistake opens the rest of its task.
func (a *Attempt) Choose(option int) {
	a.choice, a.submitted = option, true
	if a.Task.Kind != Choose && a.Task.Options[option].Right {
		a.named, a.submitted, a.at = true, false, len(a.Task.Game.Jumps)
	}
}

// SetWeight fills in a blank.
func (a *Attempt) SetWeight(h engine.Hole, weight int) error {
	if !a.Task.Holes.Has(h) {
		return fmt.Errorf("the weight of %s is given; pick one of the blanks", a.board().HoleName(h))
	}
	a.weights = slices.Clone(a.weights)
	a.weights[h], a.marked, a.submitted = weight, a.marked|engine.PositionOf(h), false
	return nil
}

// Submit hands in the marks, the weights or the jump on show. In an Order task
// it says that no legal order exists.
func (a *Attempt) Submit() { a.submitted = true }
