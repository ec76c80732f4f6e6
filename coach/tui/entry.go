package tui

import (
	"fmt"
	"image"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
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

func arrowKeys() map[string]image.Point {
	return map[string]image.Point{"Left": {-1, 0}, "Right": {1, 0}, "Up": {0, -1}, "Down": {0, 1}}
}

// pressOnBoard reports whether the key was one for the board.
func (a *App) pressOnBoard(p *boardPane, name string, hasArrows bool) bool {
	e := &a.top().entry
	justTyped, landed := e.justTyped, e.landed
	e.justTyped, e.landed = false, ""
	direction, isArrow := arrowKeys()[name]
	confirms := name == "Enter" || name == "Space"
	switch {
	case name == "-":
		e.typed += landed
	case len(name) == 1 && strings.ContainsAny(name, "abcdefghiABCDEFGHI123456789"):
		a.typeOnBoard(p, strings.ToLower(name))
	case name == "Backspace" && e.typed != "":
		e.typed = e.typed[:len(e.typed)-1]
	case name == "Esc" && e.typed != "":
		e.typed = ""
	case isArrow && hasArrows:
		if e.cursorShown {
			e.step(direction)
		}
		e.cursorShown = true
	case confirms && hasArrows && e.cursorShown:
		a.chooseHole(p, e.cursor)
	case confirms && (justTyped || e.typed != ""):
	default:
		return false
	}
	return true
}

func (a *App) typeOnBoard(p *boardPane, character string) {
	e, b := &a.top().entry, p.puzzle.Board
	e.cursorShown = false
	if character[0] >= 'a' {
		e.typed = e.typed[:len(e.typed)&^1] + character // a second letter corrects the first
		return
	}
	if len(e.typed)%2 == 0 {
		a.notify(toneWarn, "A hole is a letter and then a digit, such as "+b.HoleName(e.cursor)+".")
		return
	}
	if e.typed += character; len(e.typed) == 2 && p.onPick == nil {
		if h, ok := e.picked(); ok {
			e.moveTo(b, h)
		}
		return
	}
	var holes []engine.Hole
	typed := e.typed
	e.typed, e.justTyped = "", true
	for ; typed != ""; typed = typed[2:] {
		h, err := notation.Hole(b, typed[:2])
		if err != nil {
			a.complain(err)
			return
		}
		holes = append(holes, h)
		e.moveTo(b, h)
	}
	if p.onPick != nil {
		p.onPick(holes[len(holes)-1])
	} else if a.tryJump(p, holes[0], holes[1]) {
		e.landed = b.HoleName(holes[1])
	}
}

// chooseHole is a click on a hole, or Enter with the cursor on it.
func (a *App) chooseHole(p *boardPane, h engine.Hole) {
	e, b := &a.top().entry, p.puzzle.Board
	from, picked := e.picked()
	e.typed, e.landed = "", ""
	e.moveTo(b, h)
	movable := p.puzzle.Pegs.Has(h) || p.landings(h) != 0
	switch {
	case p.onPick != nil:
		p.onPick(h)
	case picked && h == from:
	case picked && (p.landings(from).Has(h) || !movable):
		a.tryJump(p, from, h)
	case movable:
		e.typed = b.HoleName(h)
	default:
		a.notify(toneWarn, b.HoleName(h)+" is empty. Pick the peg first, then its landing hole.")
	}
}

// tryJump makes a jump or refuses it with its cause, and reports which.
func (a *App) tryJump(p *boardPane, from, to engine.Hole) bool {
	j, err := p.jump(from, to)
	if err == nil {
		p.onJump(j)
		return true
	}
	a.complain(err)
	if p.onRefuse != nil {
		p.onRefuse(from, to, err)
	}
	return false
}

// pasteOnBoard plays a pasted move list, or picks pasted holes. If any of it is wrong, none is used.
func (a *App) pasteOnBoard(p *boardPane, pasted string) error {
	f := a.top()
	f.entry.typed = ""
	// Each step may change the page, so each goes to the board as it is by then.
	current := func() *boardPane {
		if now := a.page().board; a.top() == f && now.interactive() && now.puzzle.Board == p.puzzle.Board {
			return now
		}
		return &boardPane{}
	}
	if p.onPick != nil {
		holes, err := notation.Holes(p.puzzle.Board, pasted)
		for h := range holes.Holes() {
			if now := current(); now.onPick != nil {
				now.onPick(h)
			}
		}
		return err
	}
	jumps, err := notation.ReadJumps(p.puzzle, pasted)
	if err != nil {
		return fmt.Errorf("nothing was played: %w", err)
	}
	for i, j := range jumps {
		if now := current(); now.onJump == nil || !a.tryJump(now, j.From, j.To) {
			return fmt.Errorf("only the first %d of the %d pasted jumps could be played here", i, len(jumps))
		}
	}
	return nil
}
