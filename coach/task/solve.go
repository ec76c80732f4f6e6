package task

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// Solve returns an attempt that does the task, or says why there is none. It
// enters the answer as a learner would, and has it judged.
func (a Attempt) Solve(ctx context.Context) (Attempt, error) {
	a.Restart()
	if err := a.answer(ctx); err != nil {
		return a, err
	}
	if r := a.Judge(ctx); r.Outcome != Right {
		return a, fmt.Errorf("its own answer is not accepted: %s", cmp.Or(r.Text, "there is nothing to do"))
	}
	return a, nil
}

func (a *Attempt) answer(ctx context.Context) error {
	t := a.Task
	if a.Choosing() {
		a.Choose(a.rightOption())
	}
	switch t.Kind {
	case Choose:
	case Watch:
		a.at = len(t.Line)
	case Try:
		a.Submit()
	case Mark:
		a.marked, a.submitted = t.Holes, true
	case Weights:
		a.weights, a.marked, a.submitted = t.Count, t.Holes, true
	case Undo, Spot, Repair:
		point, proved := a.undoPoint(ctx)
		if !proved {
			return errors.New("no jump of the game is proved to turn a win into a loss")
		}
		if a.at = point; t.Kind == Spot {
			a.at, a.submitted = point+1, true
		} else if t.Kind == Repair {
			return a.enter(a.wayInOne(ctx))
		}
	case Jump:
		return a.enter(a.wayInOne(ctx))
	default:
		way := a.way(ctx)
		if t.Kind != Order || way.Verdict != solver.Lost {
			return a.enter(way)
		}
		a.Submit()
	}
	return nil
}

func (a *Attempt) enter(way solver.Answer) error {
	switch way.Verdict {
	case solver.Lost:
		return errors.New("no jumps do it")
	case solver.Undecided:
		return errors.New("the search ran out of time or memory")
	}
	for _, j := range way.Line {
		if a.Task.Kind == Unjump {
			j = j.Reversed()
		}
		if err := a.Jump(j.From, j.To); err != nil {
			return err
		}
	}
	return nil
}

// Fails proves that a line is a wrong way to start the task, or says why it is not.
func (a Attempt) Fails(ctx context.Context, line []engine.Jump) error {
	a.Restart()
	if err := a.enter(solver.Answer{Verdict: solver.Winnable, Line: line}); err != nil {
		return err
	}
	var outcome Outcome
	if a.Task.Kind == Jump {
		outcome = a.Judge(ctx).Outcome
	} else {
		outcome = [...]Outcome{solver.Undecided: Undecided, solver.Winnable: Right, solver.Lost: Wrong}[a.way(ctx).Verdict]
	}
	switch outcome {
	case Wrong:
		return nil
	case Right:
		return fmt.Errorf("%s is no trap: the task can still be done that way", a.Spell(line))
	}
	return errors.New("the search ran out of time or memory")
}
