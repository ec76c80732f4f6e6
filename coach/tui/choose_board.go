package tui

import (
	"errors"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A boardChooser picks a board: a built-in one, or one from a file.
type boardChooser struct {
	app    *App
	shown  *engine.Board
	menu   menu
	file   *field // while a path is being typed
	chosen func(engine.Puzzle)
}

func newBoardChooser(a *App, present *engine.Board, chosen func(engine.Puzzle)) *boardChooser {
	c := &boardChooser{app: a, shown: present, chosen: chosen}
	names := notation.BoardNames()
	for i, name := range names {
		c.menu.items = append(c.menu.items, menuItem{label: name, do: func() { a.complain(c.choose(name)) }})
		if name == present.Name {
			c.menu.selected = i
		}
	}
	c.menu.items = append(c.menu.items, menuItem{label: "a board file…", do: func() { c.file = newTextField("board file", c.choose) }})
	c.menu.onMove = func(i int) {
		if i < len(names) {
			b, err := notation.Board(names[i])
			if a.complain(err); err == nil {
				c.shown = b
			}
		}
	}
	return c
}

func (c *boardChooser) choose(nameOrPath string) error {
	if nameOrPath == "" {
		return errors.New("type the path of a board file")
	}
	b, err := notation.LoadBoard(typedPath(nameOrPath))
	if err == nil {
		c.app.back()
		c.chosen(b.UsualPuzzle())
	}
	return err
}

func (c *boardChooser) enter() {}

func (c *boardChooser) view() page {
	p := page{title: "Choose a board", status: c.shown.Title, board: &boardPane{puzzle: c.shown.UsualPuzzle()}}
	if c.file == nil {
		p.menu, p.keys = &c.menu, []key{c.menu.enterKey()}
		p.board.score = notation.Amount(c.shown.Size(), "hole")
		return p
	}
	p.field = c.file
	p.text.say(tonePlain, "Type or paste the path of a board file, and press Enter.")
	p.keys = []key{{name: "Esc", label: "cancel", do: func() { c.file = nil }}}
	return p
}
