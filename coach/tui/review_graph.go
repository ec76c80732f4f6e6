package tui

import (
	"strings"

	"github.com/pegcoach/pegcoach/coach/report"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// graph draws the best finish after each jump, and under it the mistakes and
// the present jump. In a short window those signs stand in place of their bars.
func (s *reviewScreen) graph(width int) text {
	const label, legend, widestBar = "best finish  ", "✗ mistake    ", 3
	if len(s.game.Jumps) == 0 {
		return nil
	}
	bars := make([]report.Bar, len(s.game.Jumps))
	if s.judged != nil {
		bars = s.judged.bars[1:]
	}
	room, tallest, height := width-len(label), report.Tallest(bars), 1
	if s.app.tall() {
		height = 3
	}
	t := make(text, height+1)
	for y := range t {
		t[y] = paragraph{spans: []span{plain(strings.Repeat(" ", len(label)))}, nowrap: true}
	}
	t[height-1].spans[0], t[height].spans[0] = plain(label), styled(toneDim, legend)
	cells := max(1, min(widestBar, room/len(bars)))
	first := max(0, min(s.at-room/2, len(bars)-room)) // a game too long for the row scrolls
	for i := first; i < min(len(bars), first+room); i++ {
		bar, visit := bars[i], func() { s.goTo(i) }
		sign, signTone := " ", toneBad
		if bar.Mistake {
			sign = "✗"
		}
		if i == s.at {
			sign, signTone = "^", toneKey
		}
		under := link(signTone, strings.Repeat(" ", (cells-1)/2)+sign+strings.Repeat(" ", cells/2), visit)
		for y := range height {
			cell := link(barTone(bar), strings.Repeat(barGlyph(bar, tallest, height-1-y, height), cells), visit)
			if s.app.short() && sign != " " {
				cell = under
			}
			t[y].spans = append(t[y].spans, cell)
		}
		t[height].spans = append(t[height].spans, under)
	}
	if s.app.short() {
		return t[:height]
	}
	return t
}

// barGlyph returns one row of a bar, counted from the bottom.
func barGlyph(bar report.Bar, tallest, row, height int) string {
	if bar.Pegs == 0 && row == 0 {
		return "?"
	}
	// Rounding up keeps the lowest level for one peg alone.
	steps := max(tallest, eighths) - 1
	return columnGlyph(1+((bar.Pegs-1)*(height*eighths-1)+steps-1)/steps, row)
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
