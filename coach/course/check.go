package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
	"github.com/pegcoach/pegcoach/lessons"
)

// A Proof counts what a check has gone through.
type Proof struct{ Lessons, Steps, Claims, Traps int }

// Check proves a course, spending at most the budget on any one task or claim.
// Its error lists every fault, each with its file and line.
func (c *Course) Check(ctx context.Context, budget time.Duration) (Proof, error) {
	var proof Proof
	var faults []error
	for _, l := range c.Lessons {
		// Each lesson gets new coaches, so that the solvers' memory does not pile up.
		check := checker{ctx: ctx, budget: budget, lesson: l, proof: &proof, coaches: map[*engine.Board]*coach.Coach{}}
		check.checkLesson()
		if ctx.Err() != nil {
			return proof, ctx.Err()
		}
		faults = append(faults, check.faults...)
	}
	return proof, errors.Join(faults...)
}

type checker struct {
	ctx     context.Context
	budget  time.Duration
	lesson  *lessons.Lesson
	proof   *Proof
	coaches map[*engine.Board]*coach.Coach
	faults  []error
}

// prove runs one question within the budget, and notes its fault.
func (c *checker) prove(line int, s *lessons.Step, g engine.Game, question func(scene) error) {
	ctx, cancel := context.WithTimeout(c.ctx, c.budget)
	defer cancel()
	b := g.Puzzle.Board
	if c.coaches[b] == nil {
		c.coaches[b] = coach.New(b)
	}
	c.fail(line, question(scene{ctx, c.coaches[b], s, g}))
}

func (c *checker) fail(line int, err error) {
	if err != nil {
		c.faults = append(c.faults, &lessons.Error{File: c.lesson.File, Line: line, Err: err})
	}
}

// mistakeKinds lists the kinds of reason and of flag that a mistake can have.
func mistakeKinds() (kinds []string) {
	for _, reason := range []coach.ReasonKind{
		coach.ReasonStuck, coach.ReasonSurvivor, coach.ReasonPositionClass, coach.ReasonDoomedPeg, coach.ReasonResourceCount,
		coach.ReasonSAXCount, coach.ReasonRegion, coach.ReasonVirtualPegs, coach.ReasonSearch,
	} {
		kinds = append(kinds, string(reason))
	}
	for _, flag := range warningFlags {
		kinds = append(kinds, string(flag))
	}
	return kinds
}

func (c *checker) checkLesson() {
	c.proof.Lessons++
	for _, kind := range c.lesson.Mistakes {
		if !slices.Contains(mistakeKinds(), kind) {
			c.fail(1, fmt.Errorf("mistakes: %q is not one of %s", kind, strings.Join(mistakeKinds(), ", ")))
		}
	}
	for _, s := range c.lesson.Steps {
		c.proof.Steps++
		c.checkTask(s)
		for _, overlay := range s.Show {
			c.fail(overlay.Line, CheckOverlay(s, overlay))
		}
		for _, claim := range s.Claims {
			c.checkClaim(s, claim, true)
		}
		for _, option := range s.Options {
			if option.Means != nil {
				c.checkClaim(s, *option.Means, option.Right)
			}
		}
	}
}

func (c *checker) checkClaim(s *lessons.Step, claim lessons.Claim, wanted bool) {
	c.proof.Claims++
	c.prove(claim.Line, s, claim.Game, func(at scene) error {
		switch holds, truth, err := at.holds(claim); {
		case err != nil || holds == wanted:
			return err
		case holds:
			return fmt.Errorf("%q is true, but its option is not ticked", claim.Text)
		default:
			return fmt.Errorf("%q is false; the true value is: %v", claim.Text, truth)
		}
	})
}

// CheckOverlay says why a step's board cannot show an overlay.
func CheckOverlay(s *lessons.Step, o lessons.Overlay) (err error) {
	b := s.Game.Puzzle.Board
	switch {
	case o.Kind == "count":
		var count heuristics.Count
		if count, err = Count(s, b, o.Name); err == nil && len(count.Weights.Raising(b)) > 0 {
			err = fmt.Errorf("%s raises the count %q, so its total proves nothing and cannot be shown", b.JumpName(count.Weights.Raising(b)[0]), o.Name)
		}
	case o.Kind == "colouring":
		_, err = Colouring(b, o.Name)
	case o.Name != "" || !slices.Contains([]string{"flags", "verdicts", "blocks", "map", "colourings", "sax"}, o.Kind):
		err = errors.New("show: the overlays are flags, verdicts, blocks, map, colouring N, colourings, sax and count NAME")
	case o.Kind == "sax":
		if _, ok := invariant.NewSAX(b); !ok {
			err = errNoSAX
		}
	}
	return err
}

func (c *checker) checkTask(s *lessons.Step) {
	var start task.Attempt
	faults := len(c.faults)
	c.prove(cmp.Or(s.Answer.Line, s.Line), s, s.Game, func(at scene) error {
		t, err := Task(at.ctx, at.coach, s)
		if err = cmp.Or(err, wellPosed(t)); err != nil {
			return err
		}
		start = task.Start(t, at.coach)
		if _, err := start.Solve(at.ctx); err != nil {
			return fmt.Errorf("this task cannot be done: %w", err)
		}
		return nil
	})
	if len(c.faults) > faults {
		return
	}
	for _, trap := range s.Traps {
		c.proof.Traps++
		if len(trap.Jumps) > 0 {
			c.prove(trap.Line, s, s.Game, func(at scene) error { return start.Fails(at.ctx, trap.Jumps) })
		}
	}
}

// wellPosed finds the faults that trying to do a task would not explain.
func wellPosed(t task.Task) error {
	now := t.Game.Now()
	for _, j := range t.Accept {
		if !now.Pegs.Allows(j) {
			return fmt.Errorf("%s is accepted, but it is not legal here", now.Board.JumpName(j))
		}
	}
	switch {
	case t.Kind == task.Clear && (t.Holes&^now.Pegs != 0 || t.Holes == now.Pegs):
		return errors.New("every hole of the shape has to hold a peg, and some other peg has to stay")
	case t.Kind == task.Unjump && now.Goal == engine.Anywhere:
		return errors.New(`un-jumps start from the goal, so name its holes with "goal:"`)
	case t.Kind.Replays() && t.Help == task.Exam:
		return errors.New("an exam has no undo, and this task needs it")
	}
	return nil
}
