package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/pegcoach/pegcoach/engine"
)

const (
	pegGlyphs   = "oO●•"
	emptyGlyphs = ".·○"
)

// A spot is one drawn hole.
type spot struct {
	x   int // the column of text
	peg bool
}

// A drawnRow is the holes on one line of a drawing.
type drawnRow struct {
	line  int
	spots []spot
}

// readRow reads one line of a drawing. Coordinates as Diagram prints them, a
// digit in front and letters behind or above, are passed over. A tab is one
// column, and in a spreadsheet's row the cells take none of their own.
func readRow(line int, text string) (drawnRow, error) {
	const widest = 200
	row := drawnRow{line: line}
	glyphs := []rune(strings.ReplaceAll(strings.TrimRightFunc(text, unicode.IsSpace), "…", "..."))
	if len(glyphs) > widest {
		return row, errorAt(line, "this line is too long to be a row of a board")
	}
	inCells := !strings.Contains(text, " ") && strings.Contains(strings.TrimSpace(text), "\t")
	for x, r := range glyphs {
		alone := (x == 0 || unicode.IsSpace(glyphs[x-1])) && (x+1 == len(glyphs) || unicode.IsSpace(glyphs[x+1]))
		switch {
		case strings.ContainsRune(pegGlyphs+emptyGlyphs, r):
			if inCells && !alone {
				return row, errorAt(line, "tabs have no fixed width; line the drawing up with spaces")
			} else if inCells {
				x -= len(row.spots)
			}
			row.spots = append(row.spots, spot{x, strings.ContainsRune(pegGlyphs, r)})
		case unicode.IsSpace(r):
		case alone && '1' <= r && r <= '9' && strings.TrimSpace(string(glyphs[:x])) == "":
		case alone && 'a' <= r && r <= 'i' && !strings.ContainsAny(string(glyphs[x:]), pegGlyphs+emptyGlyphs):
		default:
			return row, errorAt(line, "%s cannot be in a drawing; use o for a peg, a full stop for an empty hole, and spaces elsewhere", quote(string(r)))
		}
	}
	return row, nil
}

// DrawnPosition reads a position of the given board from a drawing such as
// Diagram makes. Coordinates and spacing are free: each row of text only has to
// hold as many holes as that row of the board. Errors are LineErrors.
func DrawnPosition(b *engine.Board, text string) (engine.Position, error) {
	holes := slices.SortedFunc(b.All().Holes(), func(g, h engine.Hole) int {
		return cmp.Or(b.Places[g].Y-b.Places[h].Y, b.Places[g].X-b.Places[h].X)
	})
	var pegs engine.Position
	last := 1
	for i, line := range strings.Split(strings.Replace(text, faceLegend, "", 1), "\n") {
		row, err := readRow(i+1, line)
		if err != nil {
			return 0, err
		}
		if len(row.spots) == 0 {
			continue
		}
		if last = row.line; len(holes) == 0 {
			return 0, errorAt(last, "the drawing has more rows than the %s board", b.Name)
		}
		want := 1
		for want < len(holes) && b.Places[holes[want]].Y == b.Places[holes[0]].Y {
			want++
		}
		if len(row.spots) != want {
			return 0, errorAt(last, "this row has %d holes, but on the %s board it has %d", len(row.spots), b.Name, want)
		}
		for n, s := range row.spots {
			if s.peg {
				pegs |= engine.PositionOf(holes[n])
			}
		}
		holes = holes[want:]
	}
	if len(holes) > 0 {
		return 0, errorAt(last, "the drawing ends before the row of %s", b.HoleName(holes[0]))
	}
	return pegs, nil
}
