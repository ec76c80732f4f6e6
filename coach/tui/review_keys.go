package tui

import (
	"github.com/pegcoach/pegcoach/engine"
)

func (s *reviewScreen) keys() []key {
	back, on := func() { s.step(-1) }, func() { s.step(1) }
	toGame := func() { s.goTo(s.at) }
	keys := []key{
		{name: ",", label: "prev", help: "one jump back", do: back},
		{name: ".", label: "next", help: "one jump on", do: on},
		{name: "[", label: "prev ✗", help: "the previous mistake", do: func() { s.leap(-1) }},
		{name: "]", label: "next ✗", help: "the next mistake", do: func() { s.leap(1) }},
		{name: "w", label: "why", help: "why the jump or the game was lost", do: s.why},
		{name: "P", label: "play on", help: "play on from this position, as a new game", do: s.playOn},
		{name: "S", label: "best line", help: "play out the best line from here", do: s.showBestLine},
		{name: "t", label: "hint", help: "a hint for this position: idea, region, peg, jump", do: s.nextHint},
		{name: "s", label: "show", help: "draw the jumps that were better than this mistake", do: s.reveal},
		{name: "v", label: "summary", help: "the summary, at the end of the game", do: func() { s.goTo(len(s.game.Jumps)) }},
		{name: "u", help: "leave another line and return to your game", do: toGame},
		{name: "U", help: "the undo point: where the game could last be won", do: s.toUndoPoint},
		{name: "0", help: "the start of the game", do: func() { s.goTo(0) }},
		{name: "Home", help: "the start of the game", do: func() { s.goTo(0) }},
		{name: "End", help: "the end of the game or of the line", do: func() { s.step(engine.MaxHoles) }},
		{name: "p", help: "one jump back", do: back},
		{name: "n", help: "one jump on", do: on},
		{name: "y", help: "show this game as text", do: func() { s.app.showGameText(s.game) }},
		{name: "W", help: "take this position to the workbench", do: func() { s.app.openWorkbench(s.shown().Now()) }},
	}
	if s.lesson() != nil {
		keys = append(keys, key{name: "L", help: "take the nearest lesson", do: s.openLesson})
	}
	if s.saved.ID == 0 {
		keys = append(keys, key{name: "K", help: "keep this game in your library", do: s.keep})
	}
	if s.side != nil || s.hint != nil {
		keys = append(keys, key{name: "q", label: "back", help: "return to your game", do: toGame})
	}
	return keys
}
