package tui

import (
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// graph draws the best finish after each jump, and under it the mistakes and the present jump.
func (s *reviewScreen) graph(width int) (t text) {
	const legend, widestBar = "✗ mistake    ", 3
	label := "best finish  "
	if !coach.HasBestFinish(s.game.Puzzle) {
		label = "winnable     "
	}
	if len(s.game.Jumps) == 0 {
		return nil
	}
	bars := make([]report.Bar, len(s.game.Jumps))
	if s.judged != nil {
		bars = s.judged.bars[1:]
	}
	room, tallest := width-len(label), report.Tallest(bars)
	cells := max(1, min(widestBar, room/len(bars)))
	first := max(0, min(s.at-room/2, len(bars)-room)) // a game too long for the row scrolls
	heights, signs := []span{plain(label)}, []span{styled(toneDim, legend)}
	for i := first; i < min(len(bars), first+room); i++ {
		bar, visit := bars[i], func() { s.goTo(i) }
		sign, signTone := " ", toneBad
		if bar.Mistake {
			sign = "✗"
		}
		if i == s.at {
			sign, signTone = "^", toneKey
		}
		heights = append(heights, link(barTone(bar), strings.Repeat(barGlyph(bar, tallest), cells), visit))
		signs = append(signs, link(signTone, strings.Repeat(" ", (cells-1)/2)+sign+strings.Repeat(" ", cells/2), visit))
	}
	t.row(heights...)
	t.row(signs...)
	return t
}

func barGlyph(bar report.Bar, tallest int) string {
	switch {
	case bar.Moot && bar.Verdict == solver.Winnable:
		return "✓"
	case bar.Moot && bar.Verdict == solver.Lost:
		return "-"
	case bar.Pegs == 0:
		return "?"
	}
	levels := []rune("▁▂▃▄▅▆▇█")
	// Rounding up keeps the lowest level for one peg alone.
	steps := max(tallest, len(levels)) - 1
	return string(levels[((bar.Pegs-1)*(len(levels)-1)+steps-1)/steps])
}

func barTone(bar report.Bar) tone {
	switch {
	case bar.Mistake:
		return toneBad
	case bar.Verdict == solver.Winnable:
		return toneGood
	}
	return toneDim
}
