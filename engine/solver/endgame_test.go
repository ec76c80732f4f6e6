package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestEndgameAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, name := range []string{"english", "triangle15", "think-and-jump", "cube64"} {
		b := enginetest.Board(t, name)
		for _, goal := range []engine.Position{engine.Anywhere, b.Vacancy, b.Vacancy | 1<<(b.Size()-1)} {
			e, won := New(b).NewEndgame(goal), 0
			for range 20 {
				// Un-jumps make a winnable position, and a jump may then lose it.
				p := engine.Puzzle{Board: b, Pegs: max(goal, b.Vacancy), Goal: goal}
				for range 7 {
					if ways := b.Legal(p.Vacant()); len(ways) > 0 {
						p.Pegs = p.Pegs.After(ways[random.IntN(len(ways))])
					}
				}
				legal := p.Legal()
				p = p.After(legal[random.IntN(len(legal))])
				winnable, want := enginetest.Plain(p)
				if winnable {
					want, won = 0, won+1
				}
				if got := e.Result(p.Pegs); got != want {
					t.Errorf("%s %v to %v: got %d, want %d", name, b.HoleNames(p.Pegs), b.HoleNames(goal), got, want)
				}
			}
			if won == 0 {
				t.Errorf("%s to %v: no position was winnable", name, b.HoleNames(goal))
			}
		}
	}
}

func TestWinsListEachSizeInFull(t *testing.T) {
	wins := New(enginetest.Board(t, "english")).UsualWins()
	for pegs, want := range map[int]int{1: 1, 7: 635, 12: 68326, 21: 68326, 32: 1} {
		listed := wins.With(pegs)
		if len(listed) != want {
			t.Errorf("%d pegs: got %d positions, want %d", pegs, len(listed), want)
		}
		for _, p := range listed {
			if p.Count() != pegs || !wins.Has(p) {
				t.Fatalf("%b is listed with %d pegs", p, pegs)
			}
		}
	}
	if New(enginetest.Board(t, "french")).UsualWins() != nil {
		t.Error("the French board has a table")
	}
}
