package tui

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func onWorkbench(p engine.Puzzle) Start { return func(a *App) { a.openWorkbench(p) } }

func launchWorkbench(t *testing.T, pegs, goal string) *driver {
	return launch(t, onWorkbench(enginetest.Puzzle(t, "english", pegs, goal)))
}

func TestEnterAWoodenBoardByKeyboardOrByMouse(t *testing.T) {
	for name, enter := range map[string]func(*driver){
		"keyboard": func(d *driver) { d.typeText("xb4c4e4\t"); d.typeText("d4c4") },
		"mouse": func(d *driver) {
			d.click("empty")
			d.clickHoles("b4 c4 e4")
			d.click("goal  survivor")
			d.clickHoles("d4 c4")
		},
		"paste": func(d *driver) { d.paste("b4, c4, e4\n"); d.press("Tab"); d.typeText("d4c4") },
	} {
		t.Run(name, func(t *testing.T) {
			d := launchWorkbench(t, "d2 d3", "d4")
			enter(d)
			d.want("✓ Winnable", "Fewest pegs 1", "Endings ✓c4 ✓f4", "✓b4-d4 ✗c4-a4")
		})
	}
}

func TestWorkbenchGivesTheReasonAndUndoesAChange(t *testing.T) {
	d := launchWorkbench(t, "d2 d3", "d4")
	d.typeText("g3")
	d.want("✗ Lost", "Three colours show", "Fewest pegs 2")
	d.press("w")
	d.want("Paint the")
	d.press("q", "u")
	d.want("✓ Winnable")
	d.press("r")
	d.want("✗ Lost")
}

func TestWorkbenchNeverCallsAGameLostWhileOnePegIsPossible(t *testing.T) {
	d := launchWorkbench(t, "d2 d3", "a4")
	d.want("a4 is out of reach", "Fewest pegs 1")
	d.wantNo("Lost")
}

func TestSurvivorChangesTheVerdictOfJumps(t *testing.T) {
	d := launchWorkbench(t, "d2 d3", "")
	d.want("✓d2-d4 ✓d3-d1")
	d.click("survivor")
	d.clickHoles("a4")
	d.want("a4 is empty")
	d.clickHoles("d3")
	d.want("✓d3-d1 ✗d2-d4")
	d.click("d3-d1")
	d.want("This is the goal")
}

func TestEmptyWorkbenchAsksForAPeg(t *testing.T) {
	d := launchWorkbench(t, "d2 d3", "d4")
	d.press("x")
	for _, name := range []string{"P", "W", "V", "w", "y"} {
		d.press(name)
		d.want("The board is empty", "Put a peg on the board first")
	}
	d.paste("nonsense")
	d.want("not a list of holes")
}

func TestLateAnswerIsDroppedAfterAnEdit(t *testing.T) {
	d := setup{hold: true}.launch(t, onWorkbench(enginetest.Puzzle(t, "english", "d2 d3", "d4")))
	d.want(stillThinking, "?d2-d4")
	d.typeText("g3")
	d.release()
	d.want("✗ Lost")
}

func TestWorkbenchSaysUndecidedWhenTimeRunsOut(t *testing.T) {
	d := setup{budget: time.Nanosecond}.launch(t, onWorkbench(enginetest.Board(t, "wiegleb").UsualPuzzle()))
	d.want("? Undecided", "? undecided")
}

func TestPlayFromTheWorkbenchOrShowItsRecord(t *testing.T) {
	d := launchWorkbench(t, "d2 d3", "d4")
	d.press("y")
	d.want("pegs: d2 d3", "goal: d4")
	d.press("q", "P")
	d.typeText("d2d4")
	d.want("Perfect!")
}

func TestChooseABuiltInBoardOrAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "row.board")
	if err := os.WriteFile(path, []byte("o o .\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := launchWorkbench(t, "d2 d3", "d4")
	d.overlay("Cross count")
	d.press("N")
	d.click("triangle15")
	d.want("Workbench: triangle15", "✓ Winnable")
	d.wantNo("Cross count")
	d.press("N", "End", "Enter")
	d.paste(path)
	d.press("Enter")
	d.want("✓a1-c1")
}

func TestEveryTheoryOverlayDrawsOnEveryBoardInASmallWindow(t *testing.T) {
	for _, name := range notation.BoardNames() {
		p := enginetest.Board(t, name).UsualPuzzle()
		d := setup{width: 60, height: 20, budget: time.Nanosecond}.launch(t, onWorkbench(p))
		var overlays []overlay
		d.onLoop(func() { overlays = d.app.theoryOverlays(p) })
		for _, o := range overlays {
			d.onLoop(func() { d.app.top().overlay.forget(); d.app.top().overlay.chosen = &o })
			d.settle()
			for range 3 {
				if !d.shows(o.name) {
					d.press("j")
				}
			}
			if !d.shows(o.name) {
				t.Errorf("%s on %s cannot be read:\n%s", o.name, name, d.screen())
			}
		}
	}
}

func TestAPasteOnCreditMayBorrowPegs(t *testing.T) {
	d := launch(t, func(a *App) { a.openWorkbench(a.usualPuzzle()) })
	d.press("V")
	d.paste("d3-d5, d1-d9")
	d.want("Nothing was played", "jumps 0 of 31")
	d.paste("d3-d5, d1-d3")
	d.want("In debt: d4", "jumps 2 of 31")
}
