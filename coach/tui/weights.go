package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
	"github.com/pegcoach/pegcoach/lessons"
)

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
	if max(weight, -weight) > lessons.MaxWeight {
		return fmt.Errorf("a weight lies between -%d and %[1]d", lessons.MaxWeight)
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
