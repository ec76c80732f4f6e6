package store

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func TestDrillsOfFormatOneCanStillBeRead(t *testing.T) {
	p, err := Open(filepath.Join("testdata", "format-1")).Drills()
	must(t, err)
	turn, due := p.Returning(time.Date(2026, 10, 14, 0, 0, 0, 0, time.UTC), nil)
	if p.Rating() != 1018 || p.BestStreak != 3 || !due || turn.Kind != drill.SpotMistake || len(turn.Played) != 3 {
		t.Errorf("got %+v, with %+v due", p, turn)
	}
}

func TestTwoCopiesKeepEachOthersDrillsOnACustomBoard(t *testing.T) {
	b, err := notation.ParseBoard("row", "o o . o\n")
	must(t, err)
	dir, now := t.TempDir(), time.Now()
	missed := drill.Turn{Drill: drill.Drill{Kind: drill.Finish, Puzzle: engine.Puzzle{Board: b, Pegs: b.UsualPuzzle().Pegs}}}
	for _, copy := range []*Store{Open(dir), Open(dir)} {
		_, err = copy.RecordDrill(missed, drill.Outcome{}, now)
		must(t, err)
	}
	p, err := Open(dir).Drills()
	must(t, err)
	if turn, due := p.Returning(now.Add(time.Hour), nil); len(p.History) != 2 || !due || turn.Puzzle.Board.Size() != 4 {
		t.Errorf("got %+v", p)
	}
}
