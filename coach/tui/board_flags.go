package tui

import (
	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/heuristics"
)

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

// mistake draws a jump that is a mistake, on the position before it.
func (m *marks) mistake(j engine.Jump) {
	m.arrow(toneBad, j)
	m.judged(j, "✗", toneBad)
	m.ring(engine.PositionOf(j.From), "[]", toneBad)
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
