package tui

import (
	"testing"

	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestHintAndSolutionInAWonOrStuckPosition(t *testing.T) {
	d := playPegs(t, "d2 d3", "d4")
	d.typeText("d2d4t")
	d.want("You have won")
	d.press("t", "S")
	d.want("You have already won")

	d = playPegs(t, "a3 g5", "d4")
	d.want("nothing can jump")
	d.press("t", "t", "S")
	d.want("nothing can jump", "pegs 2")
}

func TestLateAnswersAreDroppedAfterUndo(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText("d2d4 d5d3 b4d4")
	d.hold()
	d.typeText("d3d5t")
	d.want("pegs 28", "still thinking")
	d.press("u")
	d.release()
	d.want("pegs 29", "still winnable")
	d.wantNo("lost", "Hint")
}

func TestTheSolutionCanBeSteppedThrough(t *testing.T) {
	d := playPegs(t, "d2 c3 d3 e3 d4 d5", "d4")
	d.press("S")
	d.want("Here is a win in 5 jumps")
	d.typeText("nnpnnnn")
	d.want("Perfect!")
}

func TestQClosesWhatTheCoachShowsBeforeItQuits(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText(enginetest.QuickestLoss)
	for _, asked := range [][2]string{{"w", "step through it"}, {"S", "play its next jump"}} {
		for _, closer := range []string{"q", "Esc"} {
			d.press(asked[0])
			d.want(asked[1], "q close")
			d.press(closer)
			d.want("The game is lost", "q quit")
		}
	}
}

func TestBracketsLeapBetweenMistakesInPlay(t *testing.T) {
	g := twoMistakes(t).Record.Game
	d := launch(t, func(a *App) { a.playOn(g) })
	for _, step := range [][3]string{
		{"[", "pegs 13", "Jump 4"}, {"[", "pegs 15", "Jump 2"}, {"[", "pegs 15", "no mistake before"},
		{"]", "pegs 13", "Jump 4"}, {"]", "pegs 13", "no later mistake among"},
	} {
		d.press(step[0])
		d.want(step[1], step[2])
	}
}
