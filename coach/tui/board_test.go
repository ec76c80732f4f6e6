package tui

import (
	"fmt"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

// A bareBoard is a screen with a board and no coach.
type bareBoard struct {
	puzzle engine.Puzzle
	marks  marks
}

func (s *bareBoard) enter() {}

func (s *bareBoard) view() page {
	return page{title: "Bare board", board: &boardPane{
		puzzle: s.puzzle, marks: s.marks, score: fmt.Sprint("pegs ", s.puzzle.Pegs.Count()),
		onJump: func(j engine.Jump) { s.puzzle = s.puzzle.After(j) },
	}}
}

func showing(s screen) Start { return func(a *App) { a.push(s) } }

func launchBoard(t *testing.T, name string) *driver {
	return launch(t, showing(&bareBoard{puzzle: enginetest.Board(t, name).UsualPuzzle()}))
}

func TestJumpByTypingCursorMouseAndPaste(t *testing.T) {
	for name, jump := range map[string]func(*driver){
		"typed":         func(d *driver) { d.typeText("d2d4") },
		"dash and caps": func(d *driver) { d.typeText("D2-D4"); d.press("Enter") },
		"corrected":     func(d *driver) { d.typeText("d3"); d.press("Backspace"); d.typeText("2ed4") },
		"cursor":        func(d *driver) { d.press("Up", "Up", "Up", "Enter", "Down", "Down", "Space") },
		"mouse":         func(d *driver) { d.clickHoles("d2 d4") },
		"another peg":   func(d *driver) { d.clickHoles("b4 d2 d4") },
		"mixed":         func(d *driver) { d.typeText("d2"); d.clickHoles("d4") },
		"pasted":        func(d *driver) { d.paste("d2-d4\n") },
	} {
		t.Run(name, func(t *testing.T) {
			d := launchBoard(t, "english")
			jump(d)
			d.want("pegs 31")
			if got := d.hole("d2") + d.hole("d3"); got != " ·  · " {
				t.Errorf("d2 and d3 are drawn as %q", got)
			}
		})
	}
}
