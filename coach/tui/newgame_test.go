package tui

import (
	"os"
	"path/filepath"
	"testing"
)

func launchNewGame(t *testing.T) *driver {
	d := launch(t, Home)
	d.click("Play")
	return d
}

func TestChoosingBoardStartAndGoalWithTheMouseAlone(t *testing.T) {
	d := launchNewGame(t)
	d.click("Board")
	d.click("french")
	d.click("Start")
	d.click("One empty hole")
	if allowed, ruledOut := d.hole("f4"), d.hole("d4"); allowed != "(●)" || ruledOut != " ● " {
		t.Errorf("f4 is drawn as %q and d4 as %q", allowed, ruledOut)
	}
	d.clickHoles("d4")
	d.want("cannot be solved")
	d.click("Start")
	d.click("One empty hole")
	d.clickHoles("c1")
	d.click("Goal")
	d.want("allows only e1, b4, e4 and e7")
	d.click("One peg on a given hole")
	d.clickHoles("e1")
	d.want("can be solved")
	d.click("Play this puzzle")
	d.want("Play: french, one peg on e1", "pegs 36")
}

func TestBuildingAPatternWithASurvivorByKeyboardAlone(t *testing.T) {
	d := launchNewGame(t)
	d.press("Down", "Down", "Enter", "Down", "Enter", "x", "q", "Enter")
	d.want("give the start at least one peg")
	d.press("Down", "Down", "Enter", "Down", "Enter")
	d.typeText("d2d3a5q")
	d.press("Down", "Down", "Down", "Enter", "End", "Enter")
	d.typeText("a5q")
	d.press("Down", "Down", "Down", "Down", "Enter")
	d.typeText("c3")
	d.want("c3 is empty")
	d.typeText("d2")
	d.want("can be solved")
	d.press("Enter")
	d.typeText("d2d4")
	d.want("exactly on the goal pattern")
}

func TestEveryBeginnersPatternCanBeSolved(t *testing.T) {
	d := launchNewGame(t)
	for _, name := range []string{"Cross", "Plus", "Fireplace", "Pyramid", "Arrow", "Diamond"} {
		d.click("Beginners' patterns")
		d.click(name)
		d.want("one peg on d4", "This puzzle can be solved")
	}
}

func TestCancellingAChoiceKeepsThePuzzle(t *testing.T) {
	d := launchNewGame(t)
	d.click("Beginners' patterns")
	d.press("Down")
	d.want("pegs 9 holes 33")
	d.press("Esc")
	d.want("pegs 32", "d4 empty")
}

func TestPlayingOnOnesOwnBoard(t *testing.T) {
	path := filepath.Join(t.TempDir(), "strip.board")
	if err := os.WriteFile(path, []byte("o o . o\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := launchNewGame(t)
	d.click("Board")
	d.click("a board file")
	d.paste(path + "x")
	d.press("Enter")
	d.want("strip.boardx")
	d.press("Backspace", "Enter", "Enter")
	d.typeText("a1c1 d1b1")
	d.want("Perfect!")
}
