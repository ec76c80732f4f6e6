package tui

import (
	"fmt"
	"image"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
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

func TestAnIllegalJumpIsRefusedWithItsCause(t *testing.T) {
	d := launchBoard(t, "english")
	for typed, cause := range map[string]string{
		"d4d2": "d4 is empty", "c1a1": `"a1" is not a hole`, "b3d5": "is a diagonal",
		"d3d4": "d4 is next to d3", "d1d3": "d3 already holds a peg", "4": "a letter and then a digit",
	} {
		d.typeText(typed)
		d.want(cause, "pegs 32")
	}
	d.clickHoles("d3 d4")
	d.want("d4 is next to d3")
}

func TestAPickedPegShowsItsLandingHolesUntilItIsPutDown(t *testing.T) {
	d := launchBoard(t, "english")
	for name, putDown := range map[string]func(){
		"Esc":         func() { d.press("Esc") },
		"itself":      func() { d.clickHoles("d2") },
		"empty space": func() { d.clickAt(image.Pt(70, 10)) },
	} {
		d.clickHoles("d2")
		if got := d.hole("d2") + d.hole("d4"); got != "[●] ○ " {
			t.Errorf("d2 and d4 are drawn as %q", got)
		}
		if putDown(); d.hole("d2") != " ● " {
			t.Errorf("%s left the peg picked", name)
		}
	}
}

func TestADashCarriesAMoveOn(t *testing.T) {
	d := launch(t, showing(&bareBoard{puzzle: enginetest.Puzzle(t, "english", "e7 e6 e4", "")}))
	d.typeText("e7-e5-e3")
	d.want("pegs 1")
}

func TestTheCursorReachesEveryHole(t *testing.T) {
	for _, name := range notation.BoardNames() {
		b := enginetest.Board(t, name)
		var e holeEntry
		e.follow(b.UsualPuzzle())
		reached := engine.PositionOf(e.cursor)
		for range b.Size() {
			for h := range reached.Holes() {
				for _, direction := range arrowKeys() {
					e.moveTo(b, h)
					e.step(direction)
					reached |= engine.PositionOf(e.cursor)
				}
			}
		}
		if reached != b.All() {
			t.Errorf("%s: cannot reach %v", name, b.HoleNames(b.All()&^reached))
		}
	}
}

func TestEveryBoardFitsEveryTerminal(t *testing.T) {
	for _, name := range notation.BoardNames() {
		p := enginetest.Board(t, name).UsualPuzzle()
		d := launchBoard(t, name)
		var spans []int
		for _, size := range []image.Point{{leastWidth, leastHeight}, {60, 20}, {80, 24}, {200, 60}} {
			d.resize(size.X, size.Y)
			rows := d.rows()
			drawn := d.drawing()
			for h := range p.Pegs.Holes() {
				at := drawn.cell(h)
				if cell := string([]rune(rows[at.Y])[at.X]); cell != "●" && drawn.disc == nil || !at.In(drawn.Rectangle) {
					t.Errorf("%s at %v: %s is drawn as %q", name, size, p.Board.HoleName(h), cell)
				}
			}
			spans = append(spans, drawn.size.X)
		}
		if spans[3] <= spans[2] {
			t.Errorf("%s is no larger in a large terminal", name)
		}
	}
}

func TestACubeShowsWhichHolesAreInLine(t *testing.T) {
	for _, c := range []struct{ board, pick, over, to string }{
		{"culica", "a1", "e3", "e6"}, // over an edge, to the far end of the drawing
		{"cube64", "a1", "e1", "a5"}, // through the layers
	} {
		d := launchBoard(t, c.board)
		d.typeText(c.pick)
		over, to := d.hole(c.over), d.hole(c.to)
		if sign := over[len(over)-1:]; over != to || sign == " " {
			t.Errorf("%s: %s is drawn as %q and %s as %q", c.board, c.over, over, c.to, to)
		} else {
			d.want(c.over + sign + c.to)
		}
	}
}
