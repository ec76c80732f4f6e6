package tui

import (
	"fmt"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
)

func (v *taskView) boardPane() *boardPane {
	at, t := v.attempt, v.attempt.Task
	g := at.Game()
	if v.shown > 0 {
		g = v.response.Shown
		g.Jumps = g.Jumps[:v.shown-1]
	}
	now := g.Now()
	p := &boardPane{puzzle: now, score: scoreLine(coach.Score{Pegs: now.Pegs.Count(), Jumps: len(g.Jumps), Open: len(now.Legal())})}
	if v.shown > 0 {
		if line := v.response.Shown.Jumps; v.shown <= len(line) {
			p.marks.arrow(toneAccent, line[v.shown-1])
		}
		p.score = fmt.Sprintf("pegs %d   jump %d of %d", now.Pegs.Count(), v.shown-1, len(v.response.Shown.Jumps))
		return p
	}
	switch jumps, n := at.Replayed(); t.Kind {
	case task.Credit:
		p = creditPane(t.Game.Now(), at.Line(), nil)
		p.score = fmt.Sprintf("jumps %d of %d", len(at.Line()), len(t.Line))
	case task.Clear: // the only part of its goal worth drawing is where a peg has to come back
		p.puzzle.Goal &^= now.Pegs
		p.marks.outline(t.Holes, toneAccent)
	case task.Empty:
		p.puzzle.Goal = engine.Anywhere
		p.marks.outline(t.Holes, toneAccent)
	case task.Unjump:
		if p.prompt, p.score = "un-jump", fmt.Sprintf("pegs %d", now.Pegs.Count()); t.Limit == 0 {
			p.marks.ring(t.Game.Now().Pegs, "()", toneAccent)
		}
	case task.Watch, task.Undo, task.Spot, task.Repair:
		p.score = fmt.Sprintf("pegs %d   jump %d of %d", now.Pegs.Count(), n+len(at.Line()), max(len(jumps), n+len(at.Line())))
		if t.Kind == task.Watch && n < len(jumps) || t.Kind == task.Repair && n < len(jumps) && len(at.Line()) == 0 {
			p.marks.arrow(toneAccent, jumps[n])
		} else if t.Kind == task.Spot && n > 0 {
			p.marks.arrow(toneAccent, jumps[n-1])
		}
	}
	switch {
	case v.done() || at.Choosing():
	case t.Kind == task.Mark:
		p.onPick, p.prompt = v.toggle, "mark"
	case t.Kind.TakesJumps():
		p.onJump, p.rule = v.jump, v.allows
	}
	return p
}

// pointedOut adds the learner's marks, and the holes that the response and the hint speak of.
func (v *taskView) pointedOut(m marks) marks {
	// A ring would cover a hole's letters or crowd its weight, so such a hole gets a box.
	point := func(holes engine.Position, ring string, t tone) {
		for h := range holes.Holes() {
			if under := m.holes[h]; under.label != "" || under.right.text != "" && under.left.text == "" {
				m.outline(engine.PositionOf(h), t)
			} else {
				m.ring(engine.PositionOf(h), ring, t)
			}
		}
	}
	kind := v.attempt.Task.Kind
	if kind == task.Mark {
		point(v.attempt.Marked()&^v.response.Holes, "[]", toneKey)
	}
	if kind != task.Weights {
		point(v.response.Holes, "!!", toneBad)
	}
	if v.hints != nil {
		if holes := v.hints[v.hint].Holes; holes.Count() > 3 {
			m.outline(holes, toneGood)
		} else {
			point(holes, "()", toneGood)
		}
	}
	return m
}
