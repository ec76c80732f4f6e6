package tui

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A page is all that a screen shows and accepts at one moment. Every part is optional.
type page struct {
	title, status string               // the left and right of the top line
	board         *boardPane           // without one, the text has the whole width
	text          text                 // scrolls; back to the top when it is replaced
	menu          *menu                // under the text
	strip         func(width int) text // a row or two across the screen, such as a graph
	field         *field               // in place of the board's prompt
	keys          []key                // the shell adds o, ? and q
	about         text                 // opens the screen's help
	paste         func(clean string)   // takes pasted text, in place of the field or the board

	question string // of a confirmation; the shell sets it
}

// A boardPane is a board to draw, and what may be done on it. With neither
// onJump nor onPick it is only looked at.
type boardPane struct {
	puzzle engine.Puzzle
	marks  marks
	score  string // the line under the board

	onJump   func(engine.Jump)                     // a jump was typed, pasted, or made by cursor or mouse
	onRefuse func(from, to engine.Hole, why error) // optional; the cause is shown in any case
	// rule replaces the rules of the game, as for un-jumps or pegs on credit.
	rule func(from, to engine.Hole) (engine.Jump, error)
	// read replaces the reading of a pasted move list, which takes only legal jumps.
	read func(pasted string) ([]engine.Jump, error)

	onPick func(engine.Hole) // one hole was chosen; use it in place of onJump
	prompt string            // "jump" or "hole", unless set

	overlays *overlayOffer // enables o
}

func (p *boardPane) interactive() bool { return p != nil && (p.onJump != nil || p.onPick != nil) }

// jump returns the jump between two holes, or why there is none.
func (p *boardPane) jump(from, to engine.Hole) (engine.Jump, error) {
	if p.rule != nil {
		return p.rule(from, to)
	}
	return p.puzzle.Board.Jump(p.puzzle.Pegs, from, to)
}

func (p *boardPane) readJumps(pasted string) ([]engine.Jump, error) {
	if p.read != nil {
		return p.read(pasted)
	}
	return notation.ReadJumps(p.puzzle, pasted)
}

// landings returns the holes that a jump from h can end in.
func (p *boardPane) landings(h engine.Hole) engine.Position {
	var holes engine.Position
	for _, j := range p.puzzle.Board.Jumps {
		if j.From != h {
			continue
		}
		if _, err := p.jump(h, j.To); err == nil {
			holes |= engine.PositionOf(j.To)
		}
	}
	return holes
}

// A key is one entry of a screen's key table. The table gives the bottom line,
// where each entry is a button, and the help, where each is one too. Entries
// that do not fit the bottom line drop off its end, so the most useful come first.
// On a page with a board, a to i, 1 to 9 and - spell holes and cannot be keys.
type key struct {
	name  string // one character, or Enter, Esc, Tab, Space, Left, Right, Home, End, Delete
	label string // a word or two for the bottom line; without it the key is only in the help
	help  string // for the help; the label serves if this is empty
	do    func()
}

func (p page) key(name string) (key, bool) {
	i := slices.IndexFunc(p.keys, func(k key) bool { return k.name == name })
	if i < 0 {
		return key{}, false
	}
	return p.keys[i], true
}

// takesLetters reports whether every character goes to a field, so that none can be a key.
func (p page) takesLetters() bool { return p.field != nil && !p.field.numeric }

const helpLabel = "help"

func (a *App) backKey() key {
	if len(a.frames) == 1 {
		return key{name: "q", label: "quit", do: a.back}
	}
	return key{name: "q", label: "back", help: "go back", do: a.back}
}

// page returns what the top screen shows, with the shell's own additions.
func (a *App) page() page {
	f := a.top()
	p := f.screen.view()
	p.keys = slices.Clip(p.keys)
	if p.board != nil {
		f.entry.follow(p.board.puzzle)
		p = a.withOverlay(f, p)
	}
	help, leave := key{name: "?", label: helpLabel, do: func() { f.panel = a.helpPanel }}, a.backKey()
	if p.takesLetters() {
		help.name, leave.name = "F1", "Esc"
	}
	if own, ok := p.key(leave.name); ok {
		leave = own
		p.keys = slices.DeleteFunc(slices.Clone(p.keys), func(k key) bool { return k.name == own.name })
	}
	p.keys = append(p.keys, help, leave)
	if f.panel != nil {
		return f.panel(p)
	}
	return p
}
