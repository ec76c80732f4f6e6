package tui

import (
	"testing"

	"github.com/pegcoach/pegcoach/engine/enginetest"
)

var smallWindow = setup{width: 60, height: 20}

func TestASmallWindowShowsWholeMenus(t *testing.T) {
	d := smallWindow.launch(t, Home)
	d.click("Play")
	d.want("Play this puzzle", "Beginners' patterns")
	d.click("Help")
	d.want("the coach names only what you can see")
	d.click("Play this puzzle")
	d.typeText("d2d4 q")
	d.want("Continue", "Settings")
	d.wantNo("more")
}

func TestASmallWindowListsEachGamesPuzzle(t *testing.T) {
	d := smallWindow.launch(t, (*App).openLibrary)
	d.paste(enginetest.QuickestLoss)
	d.click("Just keep it")
	d.want("28 pegs, unfinished jump 4 english, d4 to d4")
}

func TestASmallWindowHasRoomToRetryAMistake(t *testing.T) {
	d := smallWindow.launch(t, Review(outwardMissed(t)))
	d.want("best finish ✗")
	d.press("]")
	d.want("goal d4", "lost the game", "Try again", "give me a hint", "best finish ^")
}

func TestATallWindowListsMoreOfTheGame(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText("d2d4 f3d3 e1e3 e4e2 c1e1")
	d.wantNo("1 d2-d4")
	d.resize(200, 60)
	d.want("1 d2-d4", "5 c1-e1")
}
