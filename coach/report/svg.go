package report

import (
	"fmt"
	"html/template"
	"math"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// Lengths in a drawing. The style sheet's stroke widths and font sizes suit them.
const (
	holePitch = 40
	pegRadius = 15
	boardRim  = 26
)

type vector struct{ X, Y float64 }

func (v vector) String() string { return fmt.Sprintf("%.1f,%.1f", v.X, v.Y) }

func (v vector) distance(w vector) float64 { return math.Hypot(w.X-v.X, w.Y-v.Y) }

// toward returns the point that lies the given length from v on the way to w.
func (v vector) toward(w vector, length float64) vector {
	share := length / v.distance(w)
	return vector{v.X + (w.X-v.X)*share, v.Y + (w.Y-v.Y)*share}
}

type drawnHole struct {
	X, Y                        int
	Label                       string
	Peg, Goal, Marked, Survivor bool
}

type drawnArrow struct{ Class, Shaft, Head string }

type drawing struct {
	Width, Height int
	Description   string
	Links         string
	Holes         []drawnHole
	Arrows        []drawnArrow
}

// SVG draws the diagram for a page that includes Style.
func (d Diagram) SVG() (template.HTML, error) {
	var svg strings.Builder
	err := templates().ExecuteTemplate(&svg, "board", d.drawing())
	return template.HTML(svg.String()), err
}

func (d Diagram) drawing() drawing {
	p, b := d.Puzzle, d.Puzzle.Board
	picture := drawing{Description: "Pegs on " + holeList(b, p.Pegs)}
	var links strings.Builder
	for h := range b.All().Holes() {
		at := centre(b, h)
		hole := drawnHole{
			X: int(at.X), Y: int(at.Y), Label: b.HoleName(h),
			Peg: p.Pegs.Has(h), Goal: p.Goal.Has(h), Marked: d.Marked.Has(h), Survivor: p.Survivor.Has(h),
		}
		if d.Labels != nil {
			hole.Label = d.Labels[h]
		}
		picture.Holes = append(picture.Holes, hole)
		picture.Width, picture.Height = max(picture.Width, hole.X+boardRim), max(picture.Height, hole.Y+boardRim)
		for next := range b.Neighbours(h).Holes() {
			if to := centre(b, next); next > h && at.distance(to) < 1.5*holePitch {
				fmt.Fprintf(&links, "M%vL%v", at, to)
			}
		}
	}
	picture.Links = links.String()
	for _, j := range d.Arrows {
		picture.Arrows = append(picture.Arrows, arrow(b, j, "better"))
	}
	for _, j := range d.Played {
		picture.Arrows = append(picture.Arrows, arrow(b, j, "played"))
	}
	return picture
}

func centre(b *engine.Board, h engine.Hole) vector {
	rowPitch := float64(holePitch)
	if b.Grid == engine.Triangular {
		rowPitch *= math.Sqrt(3) / 2
	}
	place := b.Places[h]
	return vector{boardRim + float64(place.X)*holePitch/2, boardRim + math.Round(float64(place.Y)*rowPitch)}
}

// arrow bends at the jumped peg, because on a cube the three holes are not drawn in a line.
func arrow(b *engine.Board, j engine.Jump, class string) drawnArrow {
	from, over, to := centre(b, j.From), centre(b, j.Over), centre(b, j.To)
	tip, neck := to.toward(over, 8), to.toward(over, 21)
	across := vector{(tip.Y - neck.Y) * 0.6, (neck.X - tip.X) * 0.6}
	return drawnArrow{
		Class: class,
		Shaft: fmt.Sprint(from.toward(over, pegRadius-4), over, neck),
		Head:  fmt.Sprint(tip, vector{neck.X + across.X, neck.Y + across.Y}, vector{neck.X - across.X, neck.Y - across.Y}),
	}
}

// Key says what the marks in the drawing mean.
func (d Diagram) Key() string {
	var key []string
	for _, mark := range []struct {
		drawn   bool
		meaning string
	}{
		{len(d.Played) > 0, "The dashed arrow was played."},
		{len(d.Arrows) > 0, "A solid arrow is better."},
		{d.Marked != 0, "Squares mark the trouble."},
		{d.Puzzle.Survivor != 0, "The survivor has a thick rim."},
	} {
		if mark.drawn {
			key = append(key, mark.meaning)
		}
	}
	return strings.Join(key, " ")
}
