package tui

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestPastedListWithAnIllegalJumpIsRefusedAndCanBeMended(t *testing.T) {
	d := launch(t, (*App).openLibrary)
	d.paste("d2-d4 f3-d3 e1-e2")
	d.want("Nothing was imported", `jump 3, "e1-e2"`)
	d.press("Backspace")
	d.typeText("3")
	d.press("Enter")
	d.want("Read 3 jumps")
	d.wantGames(0)
	d.click("Just keep it")
	d.want("Kept as game 1", "29 pegs, unfinished", "imported")
}

func TestAmbiguousPasteOffersItsReadings(t *testing.T) {
	d := launch(t, (*App).openLibrary)
	d.press("i")
	d.paste("15-17")
	d.want("legal in 2 notations", "from 1: starts b4-d4", "from 0: starts c4-e4")
	d.press("Down", "Enter")
	d.want("Read 1 jump", "c4-e4")
}

func TestFileIsImportedOnTheChosenBoard(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my game.txt")
	if err := os.WriteFile(path, []byte("4-1 6-4 15-6"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := launch(t, (*App).openImport)
	d.paste(path + ".gone")
	d.want("There is no file called")
	for !d.shows("Board: triangle15") {
		d.press("Tab")
	}
	d.paste("'" + path + "' ")
	d.want("Read 3 jumps", "a3-a1 c3-a3 e5-c3")
}

func TestKeptImportOpensInReviewAndLeadsBackToTheLibrary(t *testing.T) {
	d := launch(t, (*App).openLibrary)
	d.paste("Sunday\n" + enginetest.QuickestLoss)
	d.press("Enter")
	d.want("Review")
	d.press("q")
	d.want("Your games", "28 pegs, unfinished jump 4")
}

func TestASlipInAPasteOfSeveralLinesIsMendedInPlace(t *testing.T) {
	d := launch(t, (*App).openImport)
	d.paste("d2-d4 f3-d2\ne1-e3 e4-e2")
	d.want(`jump 2, "f3-d2"`, "Mend it below")
	d.press("Up", "End", "Backspace", "3", "Enter")
	d.want("Read 4 jumps")
}

func TestAStartTypedOnTheSameLineAsTheJumpsIsRead(t *testing.T) {
	d := launch(t, (*App).openImport)
	d.typeText("pegs: d2 d3 e4 d2-d4")
	d.press("Enter")
	d.want("Read 1 jump", "2 pegs after")
}

func TestAPasteIsShownFromItsFirstLine(t *testing.T) {
	d := launch(t, (*App).openLibrary)
	d.paste("title: [red]Sunday\nd2-d4 f3-d3\ne1-e3 e4-e9")
	d.want("Nothing was imported", "title: [red]Sunday", "F1 help Esc back")
	d.press("Backspace", "2", "Enter")
	d.want("Read 4 jumps")
}
