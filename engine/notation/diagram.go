package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pegcoach/pegcoach/engine"
)

const faceLegend = "Each face numbers its holes 1 to 9 in reading order."

// Diagram draws a position in plain text with its coordinates: o is a peg and
// . an empty hole. A mark stands in for its hole's glyph, and the longest mark
// sets the spacing. Marks may be nil. Every line ends in a line feed.
func Diagram(b *engine.Board, pegs engine.Position, marks map[engine.Hole]string) string {
	width := 1
	for _, mark := range marks {
		width = max(width, utf8.RuneCountInString(mark))
	}
	halfStep := width/2 + 1
	var rows canvas // row 0 holds the letters above the board
	put := func(x, y int, text string) { rows.put(2+width+x*halfStep, y+1, text) }

	var lettered [engine.MaxSide]bool
	for h, place := range b.Places {
		glyph, marked := marks[engine.Hole(h)]
		if !marked {
			glyph = "."
			if pegs.Has(engine.Hole(h)) {
				glyph = "o"
			}
		}
		put(place.X, place.Y, glyph)
		name := place.Cell.Name()
		if b.Grid != engine.CubeSurface {
			rows.put(1, place.Y+1, name[1:])
		}
		if !lettered[place.Cell.Column] {
			lettered[place.Cell.Column] = true
			switch b.Grid {
			case engine.Triangular: // a letter's holes run down and to the left of it
				put(place.X+1, place.Y-1, name[:1])
			case engine.CubeSurface:
				put(place.X+2, place.Y-1, name[:1])
			default:
				put(place.X, -1, name[:1])
			}
		}
	}
	if b.Grid == engine.CubeSurface {
		return rows.String() + faceLegend + "\n"
	}
	return rows.String()
}

// A canvas is rows of text that grow to fit what is put on them.
type canvas [][]rune

// put writes text so that it ends just before the given column.
func (c *canvas) put(end, row int, text string) {
	for len(*c) <= row {
		*c = append(*c, nil)
	}
	line := &(*c)[row]
	*line = append(*line, slices.Repeat([]rune{' '}, max(0, end-len(*line)))...)
	copy((*line)[end-utf8.RuneCountInString(text):], []rune(text))
}

func (c canvas) String() string {
	var text strings.Builder
	for _, line := range c {
		text.WriteString(string(line) + "\n")
	}
	return text.String()
}
