package course

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
	"github.com/pegcoach/pegcoach/lessons"
)

// Task turns a step into a task. An answer that the lesson gives as a fact is
// worked out here, which may search.
func Task(ctx context.Context, c *coach.Coach, s *lessons.Step) (task.Task, error) {
	t := Outline(s)
	if s.Answer.Terms == nil {
		return t, nil
	}
	at := scene{ctx, c, s, s.Game}
	answer, err := at.evaluate(s.Answer)
	switch {
	case err != nil:
		return t, err
	case t.Kind == task.Mark && answer.sort == holeSet:
		t.Holes, err = notation.Holes(c.Board, strings.Join(answer.words, " "))
		t.Describe = func(ctx context.Context, h engine.Hole) string { return scene{ctx, c, s, s.Game}.whyNot(s.Answer, h) }
	case t.Kind == task.Mark:
		err = errors.New("this does not give holes")
	case answer.sort != jumpSet || len(answer.words) == 0:
		err = errors.New("this gives no jump")
	default:
		t.Accept, err = lessons.Jumps(c.Board, answer.words)
	}
	return t, err
}

// Outline returns a step's task without the answer that Task works out. It is
// enough to show the step and to take the learner's first moves, but not to judge them.
func Outline(s *lessons.Step) task.Task {
	t := task.Task{
		Kind: task.Kind(s.Do), Game: s.Game, Help: task.Help(s.Help),
		Line: s.Jumps, Notes: s.Notes, Holes: s.Shape, Limit: s.Limit, Hints: s.Hints,
	}
	for _, o := range s.Options {
		t.Options = append(t.Options, task.Option{Text: o.Text, Right: o.Right, Reply: o.Reply})
	}
	for _, trap := range s.Traps {
		t.Traps = append(t.Traps, task.Trap{Jumps: trap.Jumps, Holes: trap.Hole, Reply: trap.Reply})
	}
	if t.Kind == task.Weights {
		t.Count, t.Holes = s.Counts[0].Weights, s.Counts[0].Blanks
	}
	return t
}

// Count returns the count of that name: one that the lesson has drawn by this step, or a built-in one.
func Count(s *lessons.Step, b *engine.Board, name string) (heuristics.Count, error) {
	var names []string
	for _, c := range s.Counts {
		if c.Board == b && c.Name == name {
			return heuristics.Count{Name: "the count " + strconv.Quote(name), Weights: c.Weights}, nil
		} else if c.Board == b {
			names = append(names, c.Name)
		}
	}
	for _, c := range heuristics.NamedCounts(b) {
		if c.ID == name {
			return c, nil
		}
		names = append(names, c.ID)
	}
	return heuristics.Count{}, fmt.Errorf("there is no count %q on this board; there are %v", name, slices.Compact(names))
}

// Colouring returns a board's colouring by its number, from 1.
func Colouring(b *engine.Board, number string) (invariant.Colouring, error) {
	all := invariant.Colourings(b)
	n, _ := strconv.Atoi(number)
	if n < 1 || n > len(all) {
		return invariant.Colouring{}, fmt.Errorf("there is no colouring %q; the %s board has %d", number, b.Name, len(all))
	}
	return all[n-1], nil
}
