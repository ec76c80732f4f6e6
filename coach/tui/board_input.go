package tui

import (
	"fmt"
	"image"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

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
	jumps, err := p.readJumps(pasted)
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
