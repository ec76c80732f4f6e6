// Package report presents what the coach has found, as text for a terminal, as
// JSON or as a web page. It judges nothing and searches for nothing.
package report

import (
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Diagram is a picture of a position.
type Diagram struct {
	Puzzle engine.Puzzle
	Marked engine.Position // pegs to look at
	Played []engine.Jump   // jumps that are criticised
	Arrows []engine.Jump   // jumps that are recommended
	Labels []string        // by hole; if set, shown in place of the holes
}

// A glyph is the way that some holes are shown in text.
type glyph struct {
	holes         engine.Position
	mark, meaning string
}

// glyphs lists the marks in use. No hole has two.
func (d Diagram) glyphs() []glyph {
	p := d.Puzzle
	var used []glyph
	var taken engine.Position
	for _, g := range []glyph{
		{engine.Jumpers(d.Played), "X", "the peg that jumped"},
		{engine.Jumpers(d.Arrows), "B", "has a better jump"},
		{d.Marked & p.Pegs, "#", "the trouble"},
		{p.Survivor, "@", "the survivor"},
		{p.Goal &^ p.Pegs, "*", "empty goal hole"},
	} {
		if g.holes &^= taken; g.holes != 0 {
			used, taken = append(used, g), taken|g.holes
		}
	}
	return used
}

// Text draws the diagram in plain ASCII, with a key to its marks under it.
func (d Diagram) Text() string {
	p, marks := d.Puzzle, map[engine.Hole]string{}
	if d.Labels != nil {
		for h, label := range d.Labels {
			marks[engine.Hole(h)] = label
		}
		return notation.Diagram(p.Board, p.Pegs, marks)
	}
	var key []string
	for _, g := range d.glyphs() {
		key = append(key, g.mark+" "+g.meaning)
		for h := range g.holes.Holes() {
			marks[h] = g.mark
		}
	}
	picture := notation.Diagram(p.Board, p.Pegs, marks)
	if len(key) == 0 {
		return picture
	}
	return picture + "(" + strings.Join(key, "; ") + ")\n"
}
