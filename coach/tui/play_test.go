package tui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func playCentral(t testing.TB) Start { return Play(enginetest.Central(t, "").Puzzle) }

func playPegs(t *testing.T, pegs, goal string) *driver {
	return launch(t, Play(enginetest.Puzzle(t, "english", pegs, goal)))
}

func lastSaved(t *testing.T, saved *store.Store) notation.Record {
	t.Helper()
	g, err := saved.Last()
	if err != nil {
		t.Fatal(err)
	}
	return g.Record
}

func TestLosingGoingBackAndWinningByHints(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText("d2d4 d5d3 b4d4 d3d5")
	d.want("pegs 28 jumps 4 open 6", "The game is lost", "go back to before jump 4")
	d.press("U")
	d.want("pegs 29 jumps 5", "still winnable")
	for _, step := range []string{"idea", "region", "peg", "jump"} {
		d.press("t")
		d.want("Hint: the " + step)
	}
	d.press("t")
	for range 27 {
		d.typeText("tttt")
		d.press("t")
	}
	d.want("Perfect! One peg left, on d4.")
	if r := lastSaved(t, d.app.store); len(r.Abandoned) != 1 || r.Undos != 1 || r.Hints == 0 {
		t.Errorf("saved %d abandoned lines, %d undos and %d hints", len(r.Abandoned), r.Undos, r.Hints)
	}
}

func TestUndoAndRedoGoAsFarAsThereIsAGame(t *testing.T) {
	d := launch(t, playCentral(t))
	d.press("u")
	d.want("nothing to undo", "jumps 0")
	d.press("U")
	d.want("there is no undo point")
	if _, err := d.app.store.Last(); !errors.Is(err, store.ErrNoGame) {
		t.Errorf("a game without a jump entered the library: %v", err)
	}
	d.typeText("d2d4u")
	d.want("pegs 32 jumps 2")
	d.typeText("rr")
	d.want("pegs 31 jumps 3", "no undone jump")
}

func TestEachEndingHasItsOwnWords(t *testing.T) {
	for _, c := range []struct{ pegs, jumps, words string }{
		{"d2 d3", "d2d4", "Perfect!"},
		{"d2 d3", "d3d1", "One peg left: a victory!"},
		{"d2 d3 a5", "d2d4", "Only 2 pegs left: a good result"},
		{"d2 d3 a5 g3 e7", "d2d4", "The game ends with 4 pegs"},
	} {
		d := playPegs(t, c.pegs, "d4")
		d.typeText(c.jumps)
		d.want(c.words, "review this game")
	}
}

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

func TestALostPuzzleSaysSoBeforeTheFirstJump(t *testing.T) {
	d := launch(t, Play(enginetest.Start(t, "french", "d4", "")))
	d.want("cannot be solved")
	d.press("w")
	d.want("colour")
}

func TestAnUndecidedPuzzleSaysSoAndCanBePlayed(t *testing.T) {
	d := setup{hold: true, budget: time.Nanosecond}.launch(t, Play(enginetest.Board(t, "cube64").UsualPuzzle()))
	d.want("still thinking")
	d.release()
	d.want("still undecided")
	d.typeText("d1b1")
	d.want("pegs 62", "Undecided")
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

func TestNotesAndSilentKeepTheVerdictToThemselves(t *testing.T) {
	for level, keys := range map[string]string{"Notes": "l", "Silent": "ll"} {
		d := launch(t, playCentral(t))
		d.typeText(keys + enginetest.QuickestLoss)
		d.want(level, "pegs 28")
		d.wantNo("lost", "winnable", "could still win")
		if r := lastSaved(t, d.app.store); r.Help != strings.ToLower(level) || r.Hints != 0 {
			t.Errorf("%s was saved as %q with %d hints", level, r.Help, r.Hints)
		}
		d.press("s")
		d.want("before jump 4")
		if lastSaved(t, d.app.store).Hints != 1 {
			t.Errorf("%s: asking was not recorded", level)
		}
	}
}

func TestASilentWinIsUnaided(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText("ll")
	d.paste(enginetest.BlockSolution)
	d.want("Perfect!", "without help")
}

func TestTheSolutionCanBeSteppedThrough(t *testing.T) {
	d := playPegs(t, "d2 c3 d3 e3 d4 d5", "d4")
	d.press("S")
	d.want("Here is a win in 5 jumps")
	d.typeText("nnpnnnn")
	d.want("Perfect!")
}

func TestOverlaysFollowThePosition(t *testing.T) {
	d := playPegs(t, "d2 d3 a5", "")
	d.press("o")
	d.click("Flags")
	d.want("cut off at a tip: a5")
	if got := d.hole("a5"); got != "(●)" {
		t.Errorf("the island is drawn as %q", got)
	}

	d = launch(t, playCentral(t))
	d.press("o", "o", "Enter")
	d.typeText("d2d4 d5d3 b4d4")
	d.want("✗ cannot reach the goal: d3-d5")
	d.typeText("uuu")
	d.want("✓ can still win: d2-d4 b4-d4 f4-d4 d6-d4")
	d.wantNo("✗")
	d.typeText("d6d4o")
	d.click("Blocks")
	d.want("Catalyst")
}

func TestAPasteIsAMoveListAndNeverCommands(t *testing.T) {
	d := launch(t, playCentral(t))
	d.paste("quit")
	d.want("pegs 32")
	d.paste("d2-d4\nd5-d3\nb4-b6\nb4-d4")
	d.want("Nothing was played", "jump 3")
	d.press("Esc")
	d.want("pegs 32")
	d.paste("d2-d4\nd5-d3\r\nb4-d4")
	d.want("pegs 29")
}

func TestPlayGoesOnWhenSavingFails(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "data")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	d := setup{store: store.Open(blocked)}.launch(t, playCentral(t))
	d.typeText("d2d4")
	d.want("pegs 31", "Could not save the game")
	d.press("q")
	d.want("This game is not saved")
	d.press("n")
	if err := os.Remove(blocked); err != nil {
		t.Fatal(err)
	}
	d.typeText("d5d3")
	d.wantNo("Could not save")
	if n := len(lastSaved(t, d.app.store).Game.Jumps); n != 2 {
		t.Errorf("saved %d jumps, want both", n)
	}
}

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

func TestEveryBoardIsPlayedToAWin(t *testing.T) {
	for _, name := range notation.BoardNames() {
		t.Run(name, func(t *testing.T) {
			p := enginetest.Board(t, name).UsualPuzzle()
			line := solver.New(p.Board).Verdict(t.Context(), p).Line
			d := setup{hold: true}.launch(t, Play(p))
			for i, j := range line {
				if from, to := p.Board.HoleName(j.From), p.Board.HoleName(j.To); i%4 == 0 {
					d.clickHoles(from + " " + to)
				} else {
					d.typeText(from + to)
				}
			}
			d.want("Perfect!", fmt.Sprint("pegs 1 jumps ", p.Pegs.Count()-1))
			if got := lastSaved(t, d.app.store).Game; got.Puzzle != p || !slices.Equal(got.Jumps, line) {
				t.Errorf("saved another game:\n%s", notation.WriteGame(got))
			}
		})
	}
}

func TestRestartKeepsTheGameAndItsTextCanBeShown(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText("d2d4y")
	d.want("board: english", "d2-d4")
	d.typeText("qRb4d4")
	library, err := d.app.store.Library()
	if err != nil || len(library.Entries) != 2 {
		t.Errorf("the library has %d games (%v), want 2", len(library.Entries), err)
	}
}

func TestPlayingOnFromAPositionLeavesItsGameAlone(t *testing.T) {
	g := enginetest.Central(t, enginetest.QuickestLoss)
	d := launch(t, func(a *App) { a.playOn(engine.Game{Puzzle: g.Puzzle, Jumps: g.Jumps[:3]}) })
	d.typeText("f5d5")
	d.want("pegs 28", "still winnable")
	if last := g.Puzzle.Board.JumpName(g.Jumps[3]); last != "d3-d5" {
		t.Errorf("the original's last jump became %s", last)
	}
}

func TestAMistakeLeadsToItsLessonAndBack(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText(enginetest.QuickestLoss)
	d.click("take lesson")
	d.wantNo("Play: english")
	d.press("q")
	d.want("pegs 28", "take lesson")
	d.typeText("uL")
	d.want("pegs 29")
	d.wantNo("take lesson")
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
		{"[", "pegs 13", "Jump 4"}, {"[", "pegs 15", "Jump 2"}, {"[", "pegs 15", "no further mistake before"},
		{"]", "pegs 13", "Jump 4"}, {"]", "pegs 13", "no further mistake among"},
	} {
		d.press(step[0])
		d.want(step[1], step[2])
	}
}

func TestEachJumpsVerdictIsDrawnOnACube(t *testing.T) {
	d := launch(t, Play(enginetest.Puzzle(t, "cube64", "c1 b2 c2 b3 a4", "")))
	d.press("o", "o", "Enter")
	d.want("can still win: c1-c3 b2-b4", "A sign stands after the peg")
	if got := d.hole("b2") + d.hole("b3") + d.hole("c1") + d.hole("a4"); got != " ●± ●✗ ●✓ ● " {
		t.Errorf("b2, b3, c1 and a4 are drawn as %q", got)
	}
	d.typeText("b2")
	if got := d.hole("b4") + d.hole("d2"); !strings.Contains(got, "✓") || !strings.Contains(got, "✗") {
		t.Errorf("the landing holes are drawn as %q", got)
	}
}
