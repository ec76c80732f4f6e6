package tui

import (
	"fmt"
	"image"

	"github.com/pegcoach/pegcoach/engine"
)

// A boardPlan says where a board's holes and coordinates go, in cells from its top left corner.
type boardPlan struct {
	pitch  image.Point // from one hole to the next
	disc   []string    // a peg's picture; nil if pegs are one character
	holes  []image.Point
	labels []coordinate
	size   image.Point
}

type coordinate struct {
	at   image.Point
	text string
}

// planBoard returns the largest plan that fits, or else the smallest that is no wider than the room.
func planBoard(b *engine.Board, room image.Point, discs bool) boardPlan {
	var plan boardPlan
	for _, plan = range []boardPlan{
		{pitch: image.Pt(10, 5), disc: []string{"▗▟███▙▖", "▐█████▌", "▝▜███▛▘"}},
		{pitch: image.Pt(8, 4), disc: []string{" ▄▄▄ ", "▐███▌", " ▀▀▀ "}},
		{pitch: image.Pt(6, 3)},
		{pitch: image.Pt(4, 2)},
		{pitch: image.Pt(4, 1)},
		{pitch: image.Pt(3, 1)},
		{pitch: image.Pt(2, 1)},
	} {
		if plan.disc != nil && !discs || plan.pitch.X%2 == 1 && b.Grid == engine.Triangular {
			continue
		}
		plan.place(b)
		air := min(max(plan.pitch.Y-2, 0), 1) * 2 // rows to spare; a large drawing is not worth a cramped one
		if plan.size.X <= room.X && (plan.size.Y+air <= room.Y || plan.pitch.Y == 1) {
			break
		}
	}
	return plan
}

func (p *boardPlan) at(x, y int) image.Point { return image.Pt(x*p.pitch.X/2, y*p.pitch.Y) }

// reach is how far a peg's picture extends from its middle.
func (p *boardPlan) reach() image.Point {
	if p.disc == nil {
		return image.Point{}
	}
	return image.Pt(cellsOf(p.disc[0])/2, len(p.disc)/2)
}

func (p *boardPlan) label(at image.Point, text string) {
	p.labels = append(p.labels, coordinate{at, text})
}

func (p *boardPlan) place(b *engine.Board) {
	for _, place := range b.Places {
		p.holes = append(p.holes, p.at(place.X, place.Y))
	}
	switch b.Grid {
	case engine.CubeSurface:
		p.labelFaces(b)
	case engine.Triangular:
		p.labelRows(b)
		p.labelDiagonals(b)
	case engine.Cube:
		p.labelLayers(b)
		fallthrough
	default:
		p.labelRows(b)
		p.labelColumns(b)
	}
	var bounds image.Rectangle
	margin := p.reach().Add(image.Pt(1, 0))
	for _, at := range p.holes {
		bounds = bounds.Union(image.Rectangle{at.Sub(margin), at.Add(margin).Add(image.Pt(1, 1))})
	}
	for _, l := range p.labels {
		bounds = bounds.Union(image.Rectangle{l.at, l.at.Add(image.Pt(cellsOf(l.text), 1))})
	}
	for h := range p.holes {
		p.holes[h] = p.holes[h].Sub(bounds.Min)
	}
	for i := range p.labels {
		p.labels[i].at = p.labels[i].at.Sub(bounds.Min)
	}
	p.size = bounds.Size()
}

func (p *boardPlan) labelRows(b *engine.Board) {
	for h, place := range b.Places {
		if h == 0 || b.Places[h-1].Y != place.Y {
			p.label(image.Pt(-p.pitch.X/2-2, p.holes[h].Y), place.Cell.Name()[1:])
		}
	}
}

func (p *boardPlan) labelColumns(b *engine.Board) {
	y := p.holes[0].Y - 1 - p.pitch.Y/2
	if p.pitch.Y == 2 && b.Places[b.Size()-1].Y-b.Places[0].Y > 7 {
		y++ // nine rows just fit 24 lines this way
	}
	for h, place := range b.Places {
		p.label(image.Pt(p.holes[h].X, y), place.Cell.Name()[:1])
	}
}

// labelDiagonals names each column where its slanting line leaves the board, at the lower left.
func (p *boardPlan) labelDiagonals(b *engine.Board) {
	last := map[int]engine.Place{}
	for _, place := range b.Places {
		last[place.Cell.Column] = place
	}
	for _, place := range last {
		hole, next := p.at(place.X, place.Y), p.at(place.X-1, place.Y+1)
		if p.pitch.Y > 1 {
			tick := hole.Add(next.Sub(hole).Div(2))
			if p.pitch.Y > 2 {
				tick = next.Add(image.Pt(1, -1))
			}
			p.label(tick, "╱")
		}
		p.label(next, place.Cell.Name()[:1])
	}
}

// labelFaces names each face of an unfolded cube, and shows how a face is numbered.
func (p *boardPlan) labelFaces(b *engine.Board) {
	for h, place := range b.Places {
		if place.Cell.Row == 0 {
			p.label(p.holes[h].Sub(image.Pt(2+p.reach().X+p.pitch.X/4, 0)), place.Cell.Name()[:1])
		}
	}
	for row, line := range []string{"holes  1 2 3", "of a   4 5 6", "face   7 8 9"} {
		p.label(p.at(19, 8).Add(image.Pt(0, row)), line)
	}
}

func (p *boardPlan) labelLayers(b *engine.Board) {
	for h, place := range b.Places {
		if c := place.Cell; c.Column%4 == 0 && c.Row%4 == 3 {
			p.label(p.holes[h].Add(image.Pt(3*p.pitch.X/2-3, 1+p.reach().Y)), fmt.Sprint("layer ", 1+c.Column/4+c.Row/4*2))
		}
	}
}
