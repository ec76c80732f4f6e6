package tui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A settingsScreen changes the settings. Each change is stored at once.
type settingsScreen struct {
	app  *App
	menu menu
}

// A setting is one row of the screen.
type setting struct {
	name, value, meaning string
	change               func(*store.Settings) // to the next value
}

func (a *App) openSettings() { a.push(&settingsScreen{app: a}) }

func (s *settingsScreen) settings() []setting {
	now, level := s.app.settings, s.app.usualLevel()
	either := func(off bool, usual, other string) string { return map[bool]string{false: usual, true: other}[off] }
	board := cmp.Or(now.Board, notation.DefaultBoard)
	return []setting{
		{"Help", level.Title(), "In a new game, " + levelMeaning(level) + ".", func(to *store.Settings) {
			to.Help = levelAfter(level).String()
		}},
		{"Board", board, "A new game starts on this board.", func(to *store.Settings) { to.Board = following(notation.BoardNames(), board) }},
		{"Characters", either(now.ASCII, "best", "plain"), "Choose plain if the pegs or the lines look wrong in your font.",
			func(to *store.Settings) { to.ASCII = !now.ASCII }},
		{"Colour", either(now.NoColour, "on", "off"), "Everything can be told apart without colour.",
			func(to *store.Settings) { to.NoColour = !now.NoColour }},
		{"Mouse", either(now.NoMouse, "on", "off"), "When it is off, the mouse selects text as usual, and only the keyboard can turn it on again.",
			func(to *store.Settings) { to.NoMouse = !now.NoMouse }},
	}
}

func (s *settingsScreen) enter() {
	s.menu.items = nil
	for _, row := range s.settings() {
		s.menu.items = append(s.menu.items, menuItem{label: fmt.Sprintf("%-11s %s", row.name, row.value), do: func() { s.apply(row.change) }})
	}
}

// apply makes a change hold for this run even if it cannot be stored.
func (s *settingsScreen) apply(change func(*store.Settings)) {
	changed := s.app.settings
	change(&changed)
	s.app.useSettings(changed)
	s.app.complain(s.app.store.ChangeSettings(change))
	s.enter()
}

func (s *settingsScreen) view() page {
	p := page{title: "Settings", status: "changes are kept at once", menu: &s.menu, board: &boardPane{puzzle: s.app.usualPuzzle()}}
	p.strip = func(int) (t text) {
		t.say(tonePlain, s.settings()[s.menu.selected].meaning)
		return t
	}
	p.keys = []key{{name: "Enter", label: "change", do: s.menu.choose}}
	return p
}

// following returns the choice after the present one, going round.
func following[T comparable](choices []T, present T) T {
	return choices[(slices.Index(choices, present)+1)%len(choices)]
}
