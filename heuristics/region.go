package heuristics

import (
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// Region says in plain words where a few holes lie, as in "the bottom arm".
// The area is what those words point at; it includes the holes.
func Region(b *engine.Board, holes engine.Position) (name string, area engine.Position) {
	for _, arm := range b.Arms {
		if holes&^arm.Holes == 0 {
			return "the " + arm.Name, arm.Holes
		}
	}
	for _, arm := range b.Arms {
		if 2*(holes&arm.Holes).Count() > holes.Count() {
			return "the " + arm.Name + " and the holes beside it", arm.Holes | around(b, arm.Holes) | holes
		}
	}
	if !b.Grid.Flat() {
		return panels(b, holes)
	}
	name = sector(b, holes)
	area = holes
	for h := range b.All().Holes() {
		if sector(b, engine.PositionOf(h)) == name {
			area |= engine.PositionOf(h)
		}
	}
	return name, area
}

// sector names the ninth of a flat board's drawing that the holes are centred on.
func sector(b *engine.Board, holes engine.Position) string {
	var x, y, width int
	top, bottom := b.Places[0].Y, b.Places[b.Size()-1].Y
	for h, p := range b.Places {
		width = max(width, p.X)
		if holes.Has(engine.Hole(h)) {
			x, y = x+p.X, y+p.Y-top
		}
	}
	third := func(sum, span int) int {
		switch whole := span * holes.Count(); {
		case 3*sum < whole:
			return 0
		case 3*sum > 2*whole:
			return 2
		}
		return 1
	}
	return "the " + [3][3]string{
		{"upper left", "top", "upper right"},
		{"left side", "middle", "right side"},
		{"lower left", "bottom", "lower right"},
	}[third(y, bottom-top)][third(x, width)] + " of the board"
}

// panels names the faces or layers of a cube that the holes lie on.
func panels(b *engine.Board, holes engine.Position) (name string, area engine.Position) {
	panel := func(h engine.Hole) string {
		cell := b.Places[h].Cell
		if b.Grid == engine.CubeSurface {
			return "face " + cell.Name()[:1]
		}
		return "the " + [2][2]string{{"upper left", "upper right"}, {"lower left", "lower right"}}[cell.Row/4][cell.Column/4] + " layer"
	}
	var names []string
	for holes&^area != 0 {
		name := panel((holes &^ area).First())
		names = append(names, name)
		for h := range b.All().Holes() {
			if panel(h) == name {
				area |= engine.PositionOf(h)
			}
		}
	}
	return notation.Join(names, "and"), area
}
