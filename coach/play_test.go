package coach_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func playCentral(t *testing.T, level coach.Level, jumps string) *coach.Play {
	g := enginetest.Central(t, jumps)
	p := coach.Resume(notation.Record{Game: engine.Game{Puzzle: g.Puzzle}}, level)
	for _, j := range g.Jumps {
		p.Make(j)
	}
	return p
}

func TestUndoAndRedoAtTheStartDoNothing(t *testing.T) {
	p := playCentral(t, coach.Guided, "")
	if p.Undo() || p.Redo() || p.BackTo(0) || p.Score() != (coach.Score{Pegs: 32, Open: 4}) {
		t.Errorf("the score is %+v", p.Score())
	}
}

func TestEachUndoAddsOneToTheJumpsMade(t *testing.T) {
	p := playCentral(t, coach.Guided, enginetest.QuickestLoss)
	if got := p.Score(); got != (coach.Score{Pegs: 28, Jumps: 4, Open: 6}) {
		t.Errorf("the score is %+v", got)
	}
	if p.Undo(); p.Score().Jumps != 5 || p.Score().Pegs != 29 {
		t.Errorf("after an undo the score is %+v", p.Score())
	}
	if p.Redo(); p.Score().Jumps != 6 || p.Score().Pegs != 28 {
		t.Errorf("after a redo the score is %+v", p.Score())
	}
}

func TestAnIllegalJumpChangesNothing(t *testing.T) {
	p := playCentral(t, coach.Guided, "d2-d4")
	j := p.Game().Jumps[0]
	if _, err := p.Jump(j.From, j.To); err == nil || !strings.Contains(err.Error(), "d2 is empty") || p.Score().Jumps != 1 {
		t.Errorf("the error is %v and the score %+v", err, p.Score())
	}
}

func TestTheFirstJumpOfALoadedGameCanBeUndoneAndItsLineIsKept(t *testing.T) {
	g := enginetest.Central(t, enginetest.QuickestLoss)
	p := coach.Resume(notation.Record{Game: g}, coach.Silent)
	if !p.BackTo(0) || p.Now() != g.Puzzle {
		t.Fatalf("the game is %+v", p.Game())
	}
	p.Make(enginetest.Central(t, "b4-d4").Jumps[0])
	if diff := cmp.Diff([][]engine.Jump{g.Jumps}, p.Record().Abandoned); diff != "" || p.CanRedo() {
		t.Errorf("abandoned lines: %s", diff)
	}
}

func TestHelpIsRecordedOnlyWhenItCouldHaveHelped(t *testing.T) {
	first := enginetest.Central(t, "d2-d4").Jumps[0]
	for name, c := range map[string]struct {
		play func(p *coach.Play)
		help string
		asks int
	}{
		"silenced before the first jump": {func(p *coach.Play) { p.SetLevel(coach.Silent); p.Make(first) }, "silent", 0},
		"silenced after it":              {func(p *coach.Play) { p.Make(first); p.SetLevel(coach.Silent) }, "guided", 0},
		"a peek": {func(p *coach.Play) {
			p.SetLevel(coach.Silent)
			p.Make(first)
			p.SetLevel(coach.Notes)
			p.SetLevel(coach.Silent)
		}, "notes", 0},
		"a hint": {func(p *coach.Play) { p.SetLevel(coach.Silent); p.Asked(); p.Make(first) }, "silent", 1},
	} {
		p := playCentral(t, coach.Guided, "")
		if c.play(p); p.Record().Help != c.help || p.Record().Hints != c.asks {
			t.Errorf("%s: the record is %+v", name, p.Record())
		}
	}
	won := playCentral(t, coach.Silent, enginetest.BlockSolution)
	won.Asked()
	if won.SetLevel(coach.Guided); won.Helped() {
		t.Error("help after the win spoilt it")
	}
}

func TestNoJumpIsLostThroughUndoingSavingAndResuming(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 9))
	for range 30 {
		p := playCentral(t, coach.Guided, "")
		var snapshots []engine.Game
		var spelt []string
		presses := 0
		for range 60 {
			switch legal := p.Now().Legal(); {
			case r.IntN(2) == 0 && len(legal) > 0:
				p.Make(legal[r.IntN(min(2, len(legal)))])
				presses++
			case r.IntN(2) == 0 && p.Undo(), r.IntN(2) == 0 && p.Redo():
				presses++
			default:
				record, err := notation.ReadRecord(notation.WriteRecord(p.Record()), notation.ReadOptions{})
				if err != nil {
					t.Fatal(err)
				}
				resumed := coach.Resume(record, coach.Guided)
				if p.CanRedo() && !resumed.CanRedo() {
					t.Fatal("saving forgot the undone jumps")
				}
				p = resumed
			}
			snapshots, spelt = append(snapshots, p.Game()), append(spelt, notation.WriteGame(p.Game()))
		}
		lines := append(slices.Clone(p.Record().Abandoned), p.Game().Jumps)
		for i, g := range snapshots {
			kept := slices.ContainsFunc(lines, func(line []engine.Jump) bool {
				return len(line) >= len(g.Jumps) && slices.Equal(line[:len(g.Jumps)], g.Jumps)
			})
			if !kept || notation.WriteGame(g) != spelt[i] {
				t.Fatalf("this game was lost or changed:\n%s", spelt[i])
			}
		}
		if p.Score().Jumps != presses {
			t.Errorf("the scoreboard shows %d jumps after %d", p.Score().Jumps, presses)
		}
	}
}
