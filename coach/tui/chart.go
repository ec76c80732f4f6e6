package tui

import (
	"fmt"
	"slices"
)

// chartWidth is the most values that a chart shows; it fits the narrowest window.
const chartWidth = 40

// chart adds a column for each of the latest values, rising from floor.
func (t *text) chart(values []int, floor int) {
	const height, eighths = 3, 8
	values = values[max(0, len(values)-chartWidth):]
	top := max(slices.Max(values), floor+1)
	step := min(3, chartWidth/len(values))
	for row := height - 1; row >= 0; row-- {
		var columns []rune
		for _, v := range values {
			filled := max(1, (v-floor)*height*eighths/(top-floor)) - row*eighths
			glyph := []rune(" ▁▂▃▄▅▆▇█")[max(0, min(eighths, filled))]
			columns = append(columns, slices.Repeat([]rune{glyph}, max(1, step-1))...)
			if step > 1 {
				columns = append(columns, ' ')
			}
		}
		axis := map[int]string{height - 1: fmt.Sprint(top), 0: fmt.Sprint(floor)}[row]
		t.row(styled(toneDim, fmt.Sprintf("%5s │", axis)), styled(toneAccent, string(columns)))
	}
}
