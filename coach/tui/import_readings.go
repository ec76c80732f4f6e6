package tui

import (
	"fmt"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// A readingsScreen lets a person choose among the legal readings of a record.
type readingsScreen struct {
	readings []notation.Reading
	menu     menu
}

func newReadingsScreen(a *App, readings []notation.Reading) *readingsScreen {
	s := &readingsScreen{readings: readings, menu: menu{twoClicks: true}}
	for _, r := range readings {
		s.menu.items = append(s.menu.items, menuItem{label: r.Meaning + ": " + r.Opening(), do: func() { a.replace(newImportedScreen(a, r.Record)) }})
	}
	return s
}

func (s *readingsScreen) enter() {}

func (s *readingsScreen) view() page {
	p := page{title: "Import a game", status: "which did you mean?", menu: &s.menu, board: finalBoard(s.readings[s.menu.selected].Record.Game)}
	p.text.say(tonePlain, fmt.Sprintf("These jumps are legal in %d notations. Choose the one that you meant; the board shows where each ends.", len(s.readings)))
	p.keys = []key{s.menu.enterKey()}
	return p
}
