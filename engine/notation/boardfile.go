package notation

import (
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// ParseBoard reads a board file: "key: value" headers and a drawing in which
// o is a peg and . is a hole that starts empty.
func ParseBoard(name, text string) (*engine.Board, error) {
	grid, rimJumps, title := engine.Square, true, name
	var goal string
	var arms []string
	var cells, vacant []engine.Cell
	row := 0
	for line := range strings.Lines(text) {
		key, value, isHeader := strings.Cut(line, ":")
		value = strings.TrimSpace(value)
		switch {
		case key == "title":
			title = value
		case key == "grid":
			grid = engine.Triangular
		case key == "rim-jumps":
			rimJumps = false
		case key == "goal":
			goal = value
		case key == "arm":
			arms = append(arms, value)
		case !isHeader && strings.TrimSpace(line) != "":
			for x, glyph := range line {
				if grid == engine.Triangular {
					x += row
				}
				cell := engine.Cell{Column: x / 2, Row: row}
				if glyph == 'o' || glyph == '.' {
					cells = append(cells, cell)
				}
				if glyph == '.' {
					vacant = append(vacant, cell)
				}
			}
			row++
		}
	}
	left := 1 << 30
	for _, c := range cells {
		left = min(left, c.Column)
	}
	for i := range cells {
		cells[i].Column -= left
	}
	b, err := engine.NewFlatBoard(grid, cells, rimJumps)
	if err != nil {
		return nil, err
	}
	b.Name, b.Title, b.Source = name, title, text
	for _, c := range vacant {
		h, _ := b.HoleAt(engine.Cell{Column: c.Column - left, Row: c.Row})
		b.Vacancy |= engine.PositionOf(h)
	}
	if b.Goal, err = Holes(b, goal); err != nil {
		return nil, err
	}
	for _, text := range arms {
		name, holes, _ := strings.Cut(text, "=")
		tipText, restText, _ := strings.Cut(holes, "/")
		tip, err := Holes(b, tipText)
		if err != nil {
			return nil, fmt.Errorf("arm: %w", err)
		}
		rest, err := Holes(b, restText)
		if err != nil {
			return nil, fmt.Errorf("arm: %w", err)
		}
		b.Arms = append(b.Arms, engine.Arm{Name: strings.TrimSpace(name), Tip: tip, Holes: tip | rest})
	}
	return b, nil
}
