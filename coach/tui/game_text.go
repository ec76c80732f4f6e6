package tui

import (
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A gameTextScreen shows a game as the record that a person can copy.
type gameTextScreen struct {
	app    *App
	record string
}

func (a *App) showGameText(g engine.Game) { a.push(&gameTextScreen{a, notation.WriteGame(g)}) }

func (s *gameTextScreen) enter() {}

func (s *gameTextScreen) view() page {
	p := page{title: "This game as text", status: "hold Shift to select with the mouse"}
	p.text.say(tonePlain, s.record)
	p.about.say(tonePlain, "Save this text in a file, and \"pegcoach review FILE\" reads it back.")
	p.keys = []key{{name: "y", label: "copy", help: "ask the terminal to copy the text", do: func() {
		s.app.terminal.SetClipboard([]byte(s.record))
		s.app.notify(toneGood, "Sent to the clipboard, if your terminal allows that.")
	}}}
	return p
}
