package store

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pegcoach/pegcoach/coach/store/storetest"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func fill(t testing.TB, s *Store, games int) { storetest.Fill(t, s.GamePath, games) }

func TestListFollowsTheFilesWhateverTheIndexSays(t *testing.T) {
	s := Open(t.TempDir())
	fill(t, s, 2*maxUnindexed-1)
	won := &Game{Record: notation.Record{Game: enginetest.Central(t, enginetest.BlockSolution), Title: `a "win", at last`}}
	must(t, s.Save(won))
	must(t, s.SetResult(won.ID, won.Record.Game, Result{3, true, true, []string{"island", "search"}}))
	library(t, s)
	index := filepath.Join(s.Dir(), indexFile)
	old, err := os.ReadFile(index)
	must(t, err)

	other := Open(s.Dir())
	g, err := other.Load(7)
	must(t, err)
	g.Record.Game.Jumps = g.Record.Game.Jumps[:1]
	must(t, other.Save(g))
	must(t, other.Delete(9))
	must(t, os.Remove(index))
	want := library(t, Open(s.Dir()))
	if e := want.Entries[0]; len(want.Entries) != 2*maxUnindexed-1 || e.ID != 7 || e.Jumps != 1 {
		t.Fatalf("there are %d games, and the first is %+v", len(want.Entries), e)
	}
	for _, content := range [][]byte{old, old[:len(old)/2], bytes.ReplaceAll(old, []byte("d4"), []byte("a1")), nil} {
		must(t, os.WriteFile(index, content, 0o600))
		if diff := cmp.Diff(want, library(t, Open(s.Dir()))) + cmp.Diff(want, library(t, s)); diff != "" {
			t.Errorf("with an index of %d bytes:\n%s", len(content), diff)
		}
	}
}

func TestLosingJumpIsKeptUntilTheGameChanges(t *testing.T) {
	s := Open(t.TempDir())
	g := saveCentral(t, s, "guided", enginetest.QuickestLoss)
	wantLosingJump := func(want string) {
		t.Helper()
		if l := library(t, Open(s.Dir())); len(l.Entries) != 1 || l.Entries[0].LosingJump() != want {
			t.Errorf("got %+v, want one game lost at %s", l.Entries, want)
		}
	}
	wantLosingJump("?")
	reviewed := g.Record.Game
	must(t, s.SetResult(g.ID, reviewed, Result{LosingJump: 4}))
	must(t, s.SetResult(g.ID, reviewed, Result{Undecided: true}))
	must(t, s.Save(g))
	wantLosingJump("jump 4")
	g.Record.Game.Jumps = reviewed.Jumps[:3]
	must(t, s.Save(g))
	must(t, s.SetResult(g.ID, reviewed, Result{LosingJump: 4}))
	wantLosingJump("?")
}

func TestCatchingUpFindsEachGamesLosingJump(t *testing.T) {
	s := Open(t.TempDir())
	pair := enginetest.Puzzle(t, "english", "b4 c4 d4 d2", "")
	three := enginetest.Puzzle(t, "english", "c4 d4 f4", "")
	for _, g := range []engine.Game{enginetest.Game(t, three, "d4-b4"), enginetest.Game(t, three, "c4-e4"), {Puzzle: pair}} {
		must(t, s.Save(&Game{Record: notation.Record{Game: g}}))
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	s.CatchUp(stopped, library(t, s).Entries)
	entries := library(t, s).Entries
	if !entries[0].NeedsReview() {
		t.Error("a review that was stopped left a result")
	}
	s.CatchUp(t.Context(), entries)
	for _, entries := range [][]Entry{entries, library(t, s).Entries} {
		if got := fmt.Sprintf("%s, %s, %s", entries[2].LosingJump(), entries[1].LosingJump(), entries[0].LosingJump()); got != "jump 1, -, the start" {
			t.Errorf("the losing jumps are %s", got)
		}
		if kinds := entries[2].Result.Mistakes; !slices.Contains(kinds, "island") {
			t.Errorf("the mistake's kinds are %v", kinds)
		}
	}
}

func TestTallyKeepsWinsWithAndWithoutHelpApart(t *testing.T) {
	const stuck = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"
	s := Open(t.TempDir())
	lost := saveCentral(t, s, "silent", stuck)
	must(t, s.SetResult(lost.ID, lost.Record.Game, Result{Mistakes: []string{"island"}}))
	saveCentral(t, s, "", enginetest.BlockSolution)
	if best := library(t, s).Tally().Puzzles[0].Best; best.ID != lost.ID {
		t.Errorf("an imported win was taken for the player's best: %+v", best)
	}
	saveCentral(t, s, "notes", enginetest.BlockSolution)
	alone := saveCentral(t, s, "silent", enginetest.BlockSolution)
	asked := saveCentral(t, s, "silent", enginetest.BlockSolution)
	asked.Record.Hints = 1
	must(t, s.Save(asked))
	saveCentral(t, s, "silent", "d2-d4")

	got := library(t, s).Tally()
	if got.Played != 4 || got.Wins != [3]int{Unaided: 1, Helped: 2, Imported: 1} || got.Reviewed != 5 || !slices.Equal(got.Mistakes, []MistakeTally{{"island", 1}}) {
		t.Errorf("the tally is %+v", got)
	}
	if p := got.Puzzles[0]; len(got.Puzzles) != 1 || p.Best.ID != alone.ID || !slices.Equal(p.PegsLeft, []int{26, 1, 1, 1}) {
		t.Errorf("the puzzles are %+v", got.Puzzles)
	}
}

// BenchmarkLibrary lists and sums up a library, as a newly started app does.
func BenchmarkLibrary(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			s := Open(b.TempDir())
			fill(b, s, games)
			library(b, s)
			for b.Loop() {
				library(b, Open(s.Dir())).Tally()
			}
		})
	}
}

func BenchmarkLibraryWithoutItsIndex(b *testing.B) {
	s := Open(b.TempDir())
	fill(b, s, 10_000)
	for b.Loop() {
		library(b, Open(s.Dir()))
		must(b, os.Remove(filepath.Join(s.Dir(), indexFile)))
	}
}

func BenchmarkSave(b *testing.B) {
	s := Open(b.TempDir())
	g := saveCentral(b, s, "guided", enginetest.BlockSolution)
	for b.Loop() {
		must(b, s.Save(g))
	}
}
