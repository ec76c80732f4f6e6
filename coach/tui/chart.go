package tui

import (
	"fmt"
	"slices"
	"strings"
)

// chartWidth is the most values that a chart shows; it fits the narrowest window.
const chartWidth = 40

// eighths is the number of steps in which a column can fill one row.
const eighths = 8

// columnGlyph returns one row, counted from the bottom, of a column that is so many eighths tall.
func columnGlyph(filled, row int) string {
	return string([]rune(" ▁▂▃▄▅▆▇█")[max(0, min(eighths, filled-row*eighths))])
}

// chart adds a column for each of the latest values, rising from floor.
func (t *text) chart(values []int, floor int) {
	const height = 3
	values = values[max(0, len(values)-chartWidth):]
	top := max(slices.Max(values), floor+1)
	step := min(3, chartWidth/len(values))
	for row := height - 1; row >= 0; row-- {
		var columns strings.Builder
		for _, v := range values {
			glyph := columnGlyph(max(1, (v-floor)*height*eighths/(top-floor)), row)
			columns.WriteString(strings.Repeat(glyph, max(1, step-1)))
			if step > 1 {
				columns.WriteByte(' ')
			}
		}
		axis := map[int]string{height - 1: fmt.Sprint(top), 0: fmt.Sprint(floor)}[row]
		t.row(styled(toneDim, fmt.Sprintf("%5s │", axis)), styled(toneAccent, columns.String()))
	}
}
