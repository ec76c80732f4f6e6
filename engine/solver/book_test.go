package solver

import (
	"encoding/binary"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

var writeBook = flag.Bool("write-book", false, "replace the book with a fresh census")

func TestBookIsWhatACensusFinds(t *testing.T) {
	s := New(enginetest.Board(t, "english"))
	b := s.book()
	c := newCensus(s, b.puzzle)
	c.stepDone = func() {}
	for _, backward := range []bool{false, true} {
		if _, err := c.newPass(backward, false).run(t.Context(), []engine.Puzzle{b.puzzle}); err != nil {
			t.Fatal(err)
		}
	}
	levels, err := c.winningLevels()
	if err != nil {
		t.Fatal(err)
	}
	var keys []engine.Position
	for _, level := range levels[s.board.Size()/2+1:] {
		keys = append(keys, slices.Concat(level...)...)
	}
	slices.Sort(keys)
	keys = slices.Compact(keys)

	var data []byte
	for bucket := range engine.Position(b.buckets() + 1) {
		place, _ := slices.BinarySearch(keys, bucket<<16)
		data = binary.LittleEndian.AppendUint32(data, uint32(place))
	}
	for _, key := range keys {
		data = binary.LittleEndian.AppendUint16(data, uint16(key))
	}
	if *writeBook {
		if err := os.WriteFile("../../content/tables/english.wins", data, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if string(data) != b.data {
		t.Error("the book is out of date; run go generate ./engine/solver")
	}
}

func TestSearchAgreesWithTheBook(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 14))
	start := enginetest.Central(t, "").Puzzle
	listed, searching := New(start.Board).book(), New(start.Board)
	searching.book = func() *book { return nil }
	tally := map[Verdict]int{}
	for range 40 {
		g := enginetest.TidyGame(r, start)
		p := g.At(min(len(g.Jumps), 10+r.IntN(12)))
		for _, j := range searching.Jumps(t.Context(), p) {
			after := p.After(j.Jump)
			got := listed.answer(after.Pegs)
			if tally[got.Verdict]++; got.Verdict != j.Verdict && (got.Verdict != Undecided || j.Verdict != Lost) {
				t.Fatalf("%v: the book says %v and search says %v", after, got.Verdict, j.Verdict)
			}
			if got.Verdict == Winnable && !enginetest.Replay(t, after, got.Line).Solved() {
				t.Fatalf("%v: the book's line does not win", after)
			}
		}
	}
	if min(tally[Winnable], tally[Lost]) < 10 {
		t.Errorf("the cases are one-sided: %v", tally)
	}
}
