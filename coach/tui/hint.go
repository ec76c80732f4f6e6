package tui

import (
	"fmt"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
)

// hint draws one step of a hint, counted from 0.
func (m *marks) hint(h coach.Hint, step int) {
	switch s := h.Steps[step]; {
	case s.Name == "jump":
		m.ring(engine.PositionOf(h.Jump.From), "()", toneGood)
		m.arrow(toneGood, h.Jump)
	case s.Name == "region" || s.Holes.Count() > 2:
		m.outline(s.Holes, toneGood)
	default:
		m.ring(s.Holes, "()", toneGood)
	}
}

// hintLayer draws and words one step of a hint.
func hintLayer(h coach.Hint, step int) (l layer) {
	l.marks.hint(h, step)
	if h.OK {
		l.text.line(styled(toneGood|toneBold, "Hint: the "+h.Steps[step].Name), styled(toneDim, fmt.Sprintf("  %d of %d", step+1, len(h.Steps))))
	}
	l.text.say(tonePlain, h.Steps[step].Text)
	return l
}

// A hintShown is a hint and how far the player has gone into it. It has no steps until it arrives.
type hintShown struct {
	coach.Hint
	step int
}
