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

func TestAnImportedGameIsNobodysBest(t *testing.T) {
	p, saved := enginetest.Puzzle(t, "english", "c4 d4 f4", ""), store.Open(t.TempDir())
	if err := saved.Save(unsaved(enginetest.Game(t, p, "c4-e4 f4-d4"))); err != nil {
		t.Fatal(err)
	}
	d := setup{store: saved}.launch(t, Play(p))
	d.typeText("d4b4")
	d.wantNo("our best")
	d.typeText("R c4e4 f4d4")
	d.want("That is your best on this puzzle: before, it was 2 pegs.")
}
