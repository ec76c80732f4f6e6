package tui

import (
	"testing"

	"github.com/pegcoach/pegcoach/coach/store"
)

func TestHomeContinuesTheUnfinishedGame(t *testing.T) {
	saved := store.Open(t.TempDir())
	setup{store: saved}.launch(t, playCentral(t)).typeText("d2d4 d5d3")
	d := setup{store: saved}.launch(t, Home)
	d.want("Continue", "30 pegs left")
	d.press("Enter")
	d.typeText("uu")
	d.want("pegs 32 jumps 4")
	d.press("r", "q")
	d.want("31 pegs left")
}

func TestHomeLeadsToEveryScreenAndBack(t *testing.T) {
	d := launch(t, Home)
	for _, entry := range []string{"Lessons", "Play", "Review", "Drills", "Workbench", "Progress", "Settings"} {
		d.click(entry)
		d.wantNo("learn peg solitaire")
		d.click("q back")
		d.want("learn peg solitaire")
	}
}
