package tui

import (
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/heuristics"
)

func noteTone(t coach.Tone) tone {
	return [...]tone{coach.Plain: tonePlain, coach.Praise: toneGood, coach.Caution: toneWarn, coach.Alarm: toneBad | toneBold}[t]
}

// flagPair returns the marks that stand around the holes of a flag, and their tone.
func flagPair(kind heuristics.Kind) (string, tone) {
	switch kind {
	case heuristics.Island, heuristics.ArmTip:
		return "()", toneWarn
	case heuristics.LonePair:
		return "::", toneWarn
	case heuristics.Chain:
		return "++", toneGood
	}
	return "''", toneWarn
}

// flags draws flags on the board.
func (m *marks) flags(flags []coach.Flag) {
	for _, f := range flags {
		switch pair, t := flagPair(f.Kind); {
		case f.Kind == heuristics.CountSpent: // a count has its own overlay
		case f.Kind == heuristics.Block:
			m.outline(f.Holes, toneGood)
		case f.Kind == heuristics.NeglectedArm:
			m.outline(f.Holes, toneWarn)
		case f.Truth == coach.Cause:
			m.ring(f.Holes, "!!", toneBad)
		default:
			m.ring(f.Holes, pair, t)
		}
	}
}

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

func scoreLine(s coach.Score) string {
	return fmt.Sprintf("pegs %d   jumps %d   open %d", s.Pegs, s.Jumps, s.Open)
}

// describeGoal gives a puzzle's goal in a few words, as in "one peg on d4".
func describeGoal(p engine.Puzzle) string {
	peg := "one peg"
	if p.Survivor != 0 {
		peg = "the ★ peg"
	}
	switch n := p.Goal.Count(); {
	case n == 0 && p.Survivor != 0:
		return "only the ★ peg"
	case n == 0:
		return "one peg anywhere"
	case n == 1:
		return peg + " on " + p.Board.HoleName(p.Goal.First())
	case p.Survivor != 0:
		return fmt.Sprintf("a pattern of %d pegs with the ★ peg in it", n)
	default:
		return fmt.Sprintf("a pattern of %d pegs", n)
	}
}

func spellJumps(b *engine.Board, jumps []engine.Jump) string {
	return strings.Join(b.JumpNames(jumps), " ")
}
