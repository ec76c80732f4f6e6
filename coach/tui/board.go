package tui

import (
	"cmp"
	"image"

	"github.com/pegcoach/pegcoach/engine"
)

// A boardDrawing is a board's plan at its place on a canvas.
type boardDrawing struct {
	canvas
	boardPlan
	origin image.Point
}

func (d boardDrawing) put(at image.Point, s span) { d.write(d.origin.X+at.X, d.origin.Y+at.Y, s) }

// cell returns where a hole is on the screen.
func (d boardDrawing) cell(h engine.Hole) image.Point { return d.Min.Add(d.origin).Add(d.holes[h]) }

func (a *App) drawBoard(c canvas, origin image.Point, plan boardPlan, p *boardPane) {
	d, entry := boardDrawing{c, plan, origin}, &a.top().entry
	a.top().drawing = d
	var fallback marks // for the outlines and jumps that have no room between the holes
	d.drawOutlines(p.marks.outlines, &fallback)
	for _, l := range plan.labels {
		d.put(l.at, styled(toneDim, l.text))
	}
	for _, j := range p.marks.jumps {
		if j.sign == "" || p.puzzle.Board.Grid.Flat() && plan.pitch.X > 3 {
			d.drawJump(j, &fallback)
		}
	}
	if !p.puzzle.Board.Grid.Flat() {
		fallback = p.marks.signsByPeg(p.puzzle).under(fallback)
	}
	all := fallback.under(p.marks)
	if p.interactive() {
		all = all.under(entry.marks(p))
	}
	for h := range p.puzzle.Board.All().Holes() {
		d.drawHole(p.puzzle, h, all.holes[h])
		if p.interactive() {
			corner := d.cell(h).Sub(c.Min).Sub(image.Pt((plan.pitch.X-1)/2, (plan.pitch.Y-1)/2))
			c.part(corner.X, corner.Y, plan.pitch.X, plan.pitch.Y).onClick(func() {
				entry.cursorShown, entry.justTyped = false, false
				a.chooseHole(p, h)
			})
		}
	}
}

func (d boardDrawing) drawHole(p engine.Puzzle, h engine.Hole, m holeMark) {
	at, full := d.holes[h], p.Pegs.Has(h)
	glyph, t := "·", toneDim
	switch {
	case p.Survivor.Has(h):
		glyph, t = "★", tonePeg
	case full && p.Goal.Has(h):
		glyph, t = "◆", tonePeg
	case full:
		glyph, t = "●", tonePeg
	case p.Goal.Has(h):
		glyph, t = "◇", toneAccent
	}
	t = cmp.Or(m.tone, t)
	left, right := at.X-1, at.X+1 // where the marks on either side go
	switch width := cellsOf(m.label); {
	case full && d.disc != nil:
		for y, row := range d.disc {
			d.put(at.Sub(d.reach()).Add(image.Pt(0, y)), styled(t%toneBold, row))
		}
		if m.label != "" || glyph != "●" {
			d.put(at.Sub(image.Pt(width/2, 0)), styled(t|toneReverse, cmp.Or(m.label, glyph)))
		}
		left, right = left-d.reach().X, right+d.reach().X
	case d.disc != nil && (m.label == landingGlyph || width == 0 && p.Goal.Has(h)):
		for y, row := range []string{"╭───╮", "│ " + cmp.Or(m.label, glyph) + " │", "╰───╯"} {
			d.put(at.Add(image.Pt(-2, y-1)), styled(t, row))
		}
	case width == 0 && d.disc != nil: // a dot would be lost among the discs
		d.put(at.Sub(image.Pt(1, 0)), styled(t, "░░░"))
		left, right = left-1, right+1
	case width == 0:
		d.put(at, styled(t, glyph))
	case full && (width > 2 || d.pitch.X < 3):
		d.put(at.Sub(image.Pt(width/2, 0)), styled(t|toneReverse, m.label))
		left, right = left-width/2, right+(width-1)/2
	case full:
		d.put(at.Sub(image.Pt(1, 0)), styled(t, glyph+m.label))
		left, right = left-1, at.X+width
	default:
		d.put(at.Sub(image.Pt(width/3, 0)), styled(t, m.label))
		left, right = left-width/3, right+width/2
	}
	d.put(image.Pt(left, at.Y), m.left)
	d.put(image.Pt(right, at.Y), m.right)
}

// drawJump draws a jump in the gaps between its holes. Without gaps, or across
// a cube's edge, it marks the holes instead.
func (d boardDrawing) drawJump(j drawnJump, fallback *marks) {
	from, over, to := d.holes[j.From], d.holes[j.Over], d.holes[j.To]
	step := to.Sub(over)
	straight := step == over.Sub(from) && max(step.X, -step.X) <= d.pitch.X && max(step.Y, -step.Y) <= d.pitch.Y
	arrows := [3][3]string{{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}}
	arrow := styled(j.tone|toneBold, arrows[1+cmp.Compare(step.Y, 0)][1+cmp.Compare(step.X, 0)])
	switch {
	case straight && d.pitch.X > 3 && (d.pitch.Y > 1 || step.Y == 0):
		if j.sign == "" {
			d.put(from.Add(over).Div(2), arrow)
		}
		d.put(over.Add(to).Div(2), styled(arrow.tone, cmp.Or(j.sign, arrow.text)))
	case j.sign != "" && step.X*step.Y < 0:
		fallback.holes[j.Over].left = styled(arrow.tone, j.sign)
	case j.sign != "":
		fallback.holes[j.Over].right = styled(arrow.tone, j.sign)
	case straight:
		fallback.ring(engine.PositionOf(j.From), "[]", j.tone)
		fallback.holes[j.Over].right = arrow
	default:
		fallback.ring(engine.PositionOf(j.From), "[]", j.tone)
		fallback.ring(engine.PositionOf(j.To), "()", j.tone)
	}
}

// drawOutlines gives each hole a tile, and draws the edges between tiles inside and outside each outline.
func (d boardDrawing) drawOutlines(outlines []outline, fallback *marks) {
	const up, down, left, right = 1, 2, 4, 8
	glyphs := []rune(" │││─╯╮┤─╰╭├─┴┬┼")
	drawn := map[image.Point]int{}
	for _, o := range outlines {
		if d.pitch.Y == 1 {
			fallback.ring(o.holes, "{}", o.tone)
			continue
		}
		var tiles []image.Rectangle
		var bounds image.Rectangle
		for h := range o.holes.Holes() {
			corner := d.holes[h].Sub(d.pitch.Div(2))
			tile := image.Rectangle{corner, corner.Add(d.pitch)}
			tiles, bounds = append(tiles, tile), bounds.Union(tile)
		}
		inside := func(x, y int) int {
			for _, tile := range tiles {
				if image.Pt(x, y).In(tile) {
					return 1
				}
			}
			return 0
		}
		for y := bounds.Min.Y; y <= bounds.Max.Y; y++ {
			for x := bounds.Min.X; x <= bounds.Max.X; x++ {
				nw, ne, sw, se := inside(x-1, y-1), inside(x, y-1), inside(x-1, y), inside(x, y)
				if edges := (nw^ne)*up | (sw^se)*down | (nw^sw)*left | (ne^se)*right; edges != 0 {
					at := image.Pt(x, y)
					drawn[at] |= edges
					d.put(at, styled(o.tone, string(glyphs[drawn[at]])))
				}
			}
		}
	}
}
