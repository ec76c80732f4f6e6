package tui

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
)

// heaviest bounds a weight, so that with its sign it fits a hole's three cells.
const heaviest = 99

// A weightEditor lets a person change weights while the board shows every jump
// that would raise their total.
type weightEditor struct {
	weights  invariant.Count
	open     engine.Position // the holes that may be changed
	blank    engine.Position // drawn as "?" until they are set
	onChange func(h engine.Hole, weight int)

	chosen engine.Position // one hole, or none
	field  *field          // while a weight is being typed
}

func (e *weightEditor) set(weight int) error {
	if max(weight, -weight) > heaviest {
		return fmt.Errorf("a weight lies between -%d and %d", heaviest, heaviest)
	}
	h := e.chosen.First()
	e.weights = slices.Clone(e.weights)
	e.weights[h], e.field = weight, nil
	e.blank &^= e.chosen
	if e.onChange != nil {
		e.onChange(h, weight)
	}
	return nil
}

// page returns the editor's board, field, keys and findings, for a screen to add to.
func (e *weightEditor) page(a *App, p engine.Puzzle) page {
	b := p.Board
	l := e.layer(p)
	pick := func(h engine.Hole) {
		if !e.open.Has(h) {
			a.notify(toneWarn, "The weight of "+b.HoleName(h)+" is fixed.")
			return
		}
		e.chosen, e.field = engine.PositionOf(h), newNumberField("weight of "+b.HoleName(h), e.set)
	}
	nudge := func(by int) func() {
		return func() {
			if e.chosen == 0 {
				a.notify(toneWarn, "Choose a hole first.")
				return
			}
			a.complain(e.set(e.weights[e.chosen.First()] + by))
		}
	}
	pg := page{board: &boardPane{puzzle: p, marks: l.marks, onPick: pick}, text: l.text, field: e.field, keys: []key{
		{name: ">", label: "heavier", help: "add 1 to the chosen hole's weight", do: nudge(1)},
		{name: "<", label: "lighter", help: "take 1 from the chosen hole's weight", do: nudge(-1)},
	}}
	if e.field != nil {
		pg.keys = append(pg.keys, key{name: "Esc", help: "leave the weight as it is", do: func() { e.field = nil }})
	}
	return pg
}

func (e *weightEditor) layer(p engine.Puzzle) (l layer) {
	b := p.Board
	l.marks.weights(e.weights)
	for h := range e.blank.Holes() {
		l.marks.label(h, "?", toneWarn)
	}
	if e.chosen != 0 {
		if h := e.chosen.First(); !e.blank.Has(h) {
			l.marks.label(h, strconv.Itoa(e.weights[h]), toneKey)
		}
		l.marks.ring(e.chosen, "[]", toneKey)
	}
	raising := slices.DeleteFunc(e.weights.Raising(b), func(j engine.Jump) bool { return j.Holes()&e.blank != 0 })
	total, goal := e.weights.Total(p.Pegs), e.weights.Least(heuristics.Finals(p))
	switch {
	case len(raising) > 0:
		l.marks.arrow(toneBad, raising...)
		j, w := raising[0], e.weights
		l.text.line(styled(toneBad, "✗ Not a count yet. The total would rise with "+strings.Join(b.JumpNames(raising), ", ")+"."))
		l.text.say(tonePlain, fmt.Sprintf("%s empties holes worth %d and %d, and fills one worth %d.", b.JumpName(j), w[j.From], w[j.Over], w[j.To]))
	case e.blank != 0:
		l.text.say(tonePlain, fmt.Sprintf("No jump raises the total so far. Holes to fill in: %d.", e.blank.Count()))
	default:
		l.text.line(styled(toneGood, "✓ A true count: no jump raises it."))
		l.text.totals(total, goal)
		if total < goal {
			l.text.say(tonePlain, "It proves that the goal is out of reach.")
		} else {
			l.text.say(tonePlain, "It proves nothing about this position.")
		}
	}
	return l
}

// A weightsScreen is the workbench's place for building a count.
type weightsScreen struct {
	app    *App
	puzzle engine.Puzzle
	editor *weightEditor
	known  int // the next of the board's own counts to load
	job    job
}

func (s *weightsScreen) enter() {}

func (s *weightsScreen) load(weights invariant.Count) {
	s.editor.weights, s.editor.field = weights, nil
}

func (s *weightsScreen) loadKnown() {
	counts := s.app.coach(s.puzzle.Board).Counts(s.puzzle)
	if len(counts) == 0 {
		s.app.notify(toneWarn, "The coach knows no count for this puzzle.")
		return
	}
	count := counts[s.known%len(counts)]
	s.known++
	s.load(count.Weights)
	s.app.notify(tonePlain, "This is "+count.Name+".")
}

func (s *weightsScreen) find() {
	c, p := s.app.coach(s.puzzle.Board), s.puzzle
	background(s.app, &s.job, func(context.Context) coach.Reason { return c.CountAgainst(p) }, func(r coach.Reason) {
		if r.Kind == coach.NoReason {
			s.app.notify(toneWarn, "No count puts this position below its goal.")
			return
		}
		s.load(r.Weights)
	})
}

func (s *weightsScreen) view() page {
	p := s.editor.page(s.app, s.puzzle)
	p.title, p.status = "Workbench: build a count", s.puzzle.Board.Name
	var t text
	t.say(tonePlain, "Choose a hole, then type its weight. A jump's landing hole must not weigh more than the two holes it empties.")
	p.text = append(t, p.text...)
	p.text.say(toneDim, weightsLegend+goalTotalNote(s.puzzle))
	p.keys = append(p.keys,
		key{name: "n", label: "known", help: "load the next of the coach's counts for this board", do: s.loadKnown},
		key{name: "t", label: "find", help: "let the coach find a count that proves this position lost", do: s.find},
		key{name: "x", label: "zero", help: "set every weight to 0", do: func() { s.load(make(invariant.Count, s.puzzle.Board.Size())) }})
	p.about.say(tonePlain, "A resource count gives each hole a weight, so that no jump raises the total under the pegs. "+
		"If the pegs are worth less than the goal, the goal is out of reach.")
	return p
}
