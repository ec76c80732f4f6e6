package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A drillee drives the drill screen, and can peek at the drill on show.
type drillee struct {
	*driver
	on *drillScreen
}

func drilling(t *testing.T, saved *store.Store, kind drill.Kind) drillee {
	s := &drillScreen{DrillOptions: DrillOptions{Board: enginetest.Board(t, "english"), Request: drill.Request{Kind: kind, Pegs: 7}}}
	return drillee{setup{store: saved}.launch(t, func(a *App) {
		s.app = a
		a.push(s)
	}), s}
}

func (d drillee) play(jumps ...engine.Jump) {
	d.typeText(strings.Join(d.on.Board.JumpNames(jumps), ""))
}

func (d drillee) playWrongJump() {
	turn := d.on.turn
	for _, j := range turn.Puzzle.Legal() {
		if j != turn.Line[0] {
			d.play(j)
			return
		}
	}
}

func TestAWrongDrillAnswerIsRefutedAndOnlyTheFirstTryIsRated(t *testing.T) {
	saved := store.Open(t.TempDir())
	d := drilling(t, saved, drill.OnlyJump)
	d.want("Drill 1 of 10: the only jump", "Find it.")
	d.playWrongJump()
	d.want("✗ After", "try again", "play it out")
	d.typeText("u")
	d.play(d.on.turn.Line[0])
	d.want("keeps the win", "streak 0")
	if p, err := saved.Drills(); err != nil || len(p.History) != 1 || len(p.Cards) != 1 || p.Rating() >= (drill.Progress{}).Rating() {
		t.Errorf("stored %+v, %v", p, err)
	}
}

func TestTheNextDrillNeedsNoWait(t *testing.T) {
	d := drilling(t, nil, drill.Finish)
	d.play(d.on.turn.Line...)
	d.hold()
	d.typeText("n")
	d.want("Drill 2 of 10", "Jump until you finish on d4.")
	d.release()
}

func TestTenDrillsEndInASummary(t *testing.T) {
	d := drilling(t, nil, drill.OnlyJump)
	d.typeText("t")
	for range 9 {
		d.play(d.on.turn.Line[0])
		d.typeText("n")
	}
	d.typeText("S")
	d.want("The whole finish")
	d.typeText("n")
	d.want("8 of 10 solved with no help", "Best streak 8", "solved with help", "missed")
	d.typeText("n")
	d.want("Drill 1 of 10")
}

func TestAMistakeInASavedGameIsDueOnHomeAndComesFirst(t *testing.T) {
	saved := store.Open(t.TempDir())
	game := enginetest.Game(t, enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "d4"), "e2-c2")
	if err := saved.Save(&store.Game{Record: notation.Record{Game: game}}); err != nil {
		t.Fatal(err)
	}
	d := setup{store: saved}.launch(t, Home)
	d.click("1 due")
	d.want("your own mistake", "From your game 1")
	d.typeText("n")
	d.wantNo("your own mistake")
	d.typeText("T")
	d.want("Daily drill")
}

func TestDrillsGoOnWhenTheirFileIsDamaged(t *testing.T) {
	saved := store.Open(t.TempDir())
	file := filepath.Join(saved.Dir(), "drills.json")
	if err := os.WriteFile(file, []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := drilling(t, saved, drill.Finish)
	d.play(d.on.turn.Line...)
	d.want("streak 1", "drills.json")
	if text, _ := os.ReadFile(file); string(text) != "{" {
		t.Errorf("the file became %q", text)
	}
}
