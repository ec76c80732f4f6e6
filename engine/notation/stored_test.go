package notation_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

var byPointer = cmp.Comparer(func(b, c *engine.Board) bool { return b == c })

func TestWrittenRecordIsReadBackWhole(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, name := range notation.BoardNames() {
		for range 8 {
			p := enginetest.RandomPuzzle(r, enginetest.Board(t, name), 30)
			want := notation.Record{
				Game: enginetest.RandomGame(r, p, 1), Title: "goal: d1 # <b>d2-d4</b> &amp; ü", Undos: r.IntN(9), Hints: r.IntN(3), Help: "notes",
				Started: time.Date(2026, 10, 12, 19, 30, 0, 5, time.UTC), Played: time.Date(2026, 10, 13, 0, 0, 0, 0, time.UTC), Review: `{"a":1}`,
			}
			if line := enginetest.RandomGame(r, p, 5).Jumps; line != nil {
				want.Abandoned = [][]engine.Jump{line, line[:1]}
			}
			text := notation.WriteRecord(want)
			stored, err := notation.ReadStored(text)
			typed, typedErr := notation.ReadRecord(text, notation.ReadOptions{})
			if diff := cmp.Diff(want, stored, byPointer) + cmp.Diff(want, typed, byPointer); diff != "" {
				t.Fatalf("%s\nerrors %v, %v\n%s", text, err, typedErr, diff)
			}
		}
	}
}

func TestEndlessUndoingStillFitsAFile(t *testing.T) {
	g := enginetest.Central(t, enginetest.BlockSolution)
	lines := append(slices.Repeat([][]engine.Jump{g.Jumps}, 9000), g.Jumps[:1])
	text := notation.WriteRecord(notation.Record{Game: g, Abandoned: lines})
	if len(text) > notation.MaxFileSize || !strings.HasSuffix(text, "abandoned: d6-d4\n") {
		t.Errorf("the record has %d bytes and ends %q", len(text), text[len(text)-30:])
	}
}

func TestDamageToAStoredRecordIsNoticed(t *testing.T) {
	whole := notation.WriteRecord(notation.Record{Game: enginetest.Central(t, enginetest.QuickestLoss)})
	for _, text := range []string{"", whole + "rubbish", whole[:len(whole)-2], whole + "undos: many", whole + "played: today", whole + "abandoned: d2-d2", whole[19:]} {
		if _, err := notation.ReadStored(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	if _, err := notation.ReadStored("pegcoach-record: 2\nanything at all"); !errors.Is(err, notation.ErrNewer) {
		t.Errorf("a newer record gave %v", err)
	}
}

func FuzzReadRecord(f *testing.F) {
	g := enginetest.Central(f, enginetest.QuickestLoss)
	f.Add(notation.WriteRecord(notation.Record{Game: g, Abandoned: [][]engine.Jump{g.Jumps}, Started: time.Unix(0, 0)}))
	f.Add("board: mine\ndrawing: |o o .\nvacant: 3\n1-3")
	f.Add("x:x=ex,lj")
	f.Add("1/2 d2-d4 (or d6-d4) // d5-d3\n2/2 f3-d3 {e1-e3}, e4-e2 was better /* a */ dw-dr")
	for i, l := range layouts {
		f.Add(l.write(g, spellers[[]string{"names", "from 1", "pairs from 0", "two digits"}[i%4]]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, read := range []func() (notation.Record, error){
			func() (notation.Record, error) { return notation.ReadRecord(text, notation.ReadOptions{}) },
			func() (notation.Record, error) { return notation.ReadStored(notation.Clean(text)) },
		} {
			r, err := read()
			if err != nil {
				if message := err.Error(); message != notation.Clean(message) {
					t.Errorf("the message %q is not safe to show", message)
				}
				continue
			}
			// Only a record of legal jumps survives being written and read strictly.
			again, err := notation.ReadStored(notation.WriteRecord(r))
			if diff := cmp.Diff(r.Game, again.Game, byPointer); err != nil || diff != "" {
				t.Errorf("error %v\n%s", err, diff)
			}
		}
	})
}
