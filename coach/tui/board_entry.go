package tui

import (
	"image"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// A holeEntry is a jump or a hole on its way in. Cursor and mouse spell holes
// just as typing does, so all three can be mixed.
type holeEntry struct {
	puzzle      engine.Puzzle
	typed       string // up to a hole's name and one more letter, as in "d2d"
	landed      string // where the last typed jump ended; a dash carries on from there
	justTyped   bool   // an Enter or Space now only finishes the typing
	cursor      engine.Hole
	cursorX     int // the column that the cursor keeps to on its way up or down
	cursorShown bool
}

// follow drops a half-made jump when the position changes under it.
func (e *holeEntry) follow(p engine.Puzzle) {
	if p.Board != e.puzzle.Board {
		*e = holeEntry{}
		e.moveTo(p.Board, middleHole(p.Board))
	}
	if p != e.puzzle {
		e.puzzle, e.typed = p, ""
	}
}

func middleHole(b *engine.Board) engine.Hole {
	var middle engine.Hole
	remoteness := b.Remoteness(engine.Anywhere)
	for h := range b.All().Holes() {
		if remoteness[h] < remoteness[middle] {
			middle = h
		}
	}
	return middle
}

func (e *holeEntry) moveTo(b *engine.Board, h engine.Hole) { e.cursor, e.cursorX = h, b.Places[h].X }

// step moves the cursor along its row, or to the nearest hole of the next row.
func (e *holeEntry) step(direction image.Point) {
	b := e.puzzle.Board
	from, best := b.Places[e.cursor], 0
	for h, p := range b.Places {
		ahead := (p.X-from.X)*direction.X + (p.Y-from.Y)*direction.Y
		if ahead <= 0 || direction.Y == 0 && p.Y != from.Y {
			continue
		}
		if distance := 100*ahead + max(p.X-e.cursorX, e.cursorX-p.X); best == 0 || distance < best {
			e.cursor, best = engine.Hole(h), distance
		}
	}
	if direction.Y == 0 {
		e.moveTo(b, e.cursor)
	}
}

// picked returns the hole that a jump is to start from.
func (e *holeEntry) picked() (engine.Hole, bool) {
	return e.puzzle.Board.Hole(e.typed[:min(2, len(e.typed))])
}

func (e *holeEntry) spelling() string {
	if len(e.typed) < 2 {
		return e.typed
	}
	return e.typed[:2] + "-" + e.typed[2:]
}

// describe says, beside the prompt, what the picked peg can do or where the cursor is.
func (e *holeEntry) describe(p *boardPane) string {
	b := p.puzzle.Board
	h, picked := e.picked()
	switch {
	case picked && p.landings(h) != 0:
		return "can land on " + strings.Join(b.HoleNames(p.landings(h)), " or ")
	case picked && !p.puzzle.Pegs.Has(h):
		return b.HoleName(h) + " is empty"
	case picked && b.Grid.Flat():
		return "this peg has no jump"
	case picked:
		return "no jump; in line: " + describeLines(b, h)
	case e.cursorShown && b.Grid.Flat():
		return "cursor on " + b.HoleName(e.cursor)
	case e.cursorShown:
		return b.HoleName(e.cursor) + " is in line with " + describeLines(b, e.cursor)
	}
	return ""
}

const landingGlyph = "○"

// marks shows the cursor, the picked peg and its landing holes.
func (e *holeEntry) marks(p *boardPane) marks {
	var m marks
	b := p.puzzle.Board
	h, picked := e.picked()
	if !picked {
		h = e.cursor
	}
	if !b.Grid.Flat() && (picked || e.cursorShown) {
		m.lines(b, h)
	}
	if picked {
		m.ring(engine.PositionOf(h), "[]", toneKey)
		for to := range p.landings(h).Holes() {
			if p.puzzle.Pegs.Has(to) || p.marks.holes[to].label != "" {
				m.ring(engine.PositionOf(to), "()", toneKey)
			} else {
				m.label(to, landingGlyph, toneKey)
			}
		}
	}
	for _, j := range p.marks.jumps {
		if picked && !b.Grid.Flat() && j.From == h && j.sign != "" {
			m.label(j.To, j.sign, j.tone|toneBold)
		}
	}
	if e.cursorShown {
		m.holes[e.cursor].left, m.holes[e.cursor].right = styled(toneKey|toneReverse, ">"), styled(toneKey|toneReverse, "<")
	}
	return m
}
