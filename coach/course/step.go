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

// whyNot says why a hole is not among those that a query gives, if its facts can tell.
func (s scene) whyNot(q lessons.Query, h engine.Hole) string {
	b, now, peg := s.coach.Board, s.game.Now(), engine.PositionOf(h)
	for _, term := range q.Terms {
		holes, err := s.term(term.Words)
		if err != nil || term.Without || slices.Contains(holes.words, b.HoleName(h)) {
			continue
		}
		switch fact := term.Words[0]; {
		case fact == "corners":
			return "A jump can pass over it, so it is no corner."
		case fact == "starts":
			return "With that hole empty at the start, the position class allows no last peg."
		case (fact == "endings" || fact == "finishes") && !invariant.NewClasses(b).Endings(now.Pegs).Has(h):
			for _, c := range invariant.Colourings(b) {
				if odd, ok := c.OddOneOut(now.Pegs); ok && odd != c.Of(h) {
					return fmt.Sprintf("On the %s it has colour %v, and the last peg has to be on %v.", c.Name, c.Of(h), odd)
				}
			}
			return "The position class rules it out."
		case fact == "finishes":
			return "The colours allow it, but no line ends there."
		case !slices.Contains([]string{"pegs", "movers", "islands", "doomed", "fetchable", "finishers", "block-pegs"}, fact):
		case !now.Pegs.Has(h):
			return "That hole is empty."
		case fact == "movers":
			return "That peg has no jump now."
		case fact == "islands":
			return fmt.Sprintf("It is no island: it is next to %s.", notation.List(b, b.Neighbours(h)&now.Pegs))
		case fact == "doomed":
			return fmt.Sprintf("Its hole can be emptied: %s.", strings.Join(b.JumpNames(s.coach.Solver.CanEmpty(s.ctx, now, peg).Line), " "))
		case fact == "fetchable":
			return "No line ever empties that hole."
		case fact == "finishers":
			return "No win leaves that peg standing."
		default:
			return "No such block can take that peg now: it needs the whole shape, and a catalyst."
		}
	}
	return ""
}
