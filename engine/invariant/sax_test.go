package invariant_test

import (
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func TestSAXNeverRisesHoweverTheTriangleIsDrawn(t *testing.T) {
	upsideDown, err := notation.ParseBoard("upside-down", "grid: triangular\n\no o o o o\n o o o o\n  o o o\n   o o\n    .\n")
	if err != nil {
		t.Fatal(err)
	}
	for _, b := range []*engine.Board{enginetest.Board(t, "triangle15"), upsideDown} {
		sax, ok := invariant.NewSAX(b)
		if !ok {
			t.Fatalf("%s has no SAX count", b.Name)
		}
		for p := range b.All() {
			for _, j := range b.Legal(p) {
				if sax.Cost(p, j) < 0 {
					t.Fatalf("%s: %s raises the count of %v", b.Name, b.JumpName(j), b.HoleNames(p))
				}
			}
		}
	}
}

func TestOnlyTheSmallTriangleHasSAX(t *testing.T) {
	for _, name := range notation.BoardNames() {
		if _, ok := invariant.NewSAX(enginetest.Board(t, name)); ok != (name == "triangle15") {
			t.Errorf("%s: SAX %v", name, ok)
		}
	}
}

func TestSAXAndTheColoursSettleEveryProblemOfTheTriangle(t *testing.T) {
	b := enginetest.Board(t, "triangle15")
	sax, _ := invariant.NewSAX(b)
	if sax.A != enginetest.Holes(t, b, "b3 b4 c4") || sax.X != enginetest.Holes(t, b, "a1 a3 a5 c3 c5 e5") {
		t.Errorf("A is %v and X is %v", b.HoleNames(sax.A), b.HoleNames(sax.X))
	}
	b3, c5 := enginetest.Holes(t, b, "b3"), enginetest.Holes(t, b, "c5")
	if total := sax.Total(b.All() &^ b3); total != -1 {
		t.Errorf("a b3 vacancy starts at %d", total)
	}
	feasible, solvable := map[[2]engine.Position]bool{}, 0
	for _, vacancy := range []string{"a1", "a2", "a3", "b3"} {
		p := enginetest.Start(t, "triangle15", vacancy, "")
		for _, p.Goal = range invariant.NewClasses(b).Finals(p) {
			problem := [2]engine.Position{p.Pegs, engine.Canonical(p.Goal, b.Symmetries(p.Pegs))}
			winnable, _ := enginetest.Plain(p)
			if winnable && !feasible[problem] {
				solvable++
			}
			feasible[problem] = true
			if needed, _ := sax.Needed(p); winnable && sax.Total(p.Pegs) < needed {
				t.Errorf("SAX rules out %s to %v, which can be won", vacancy, b.HoleNames(p.Goal))
			} else if p.Vacant() == b3 && (sax.Total(p.Pegs) >= needed) != (p.Goal == c5) {
				t.Errorf("from b3, SAX should leave c5 alone; it is wrong about %v", b.HoleNames(p.Goal))
			}
		}
	}
	if len(feasible) != 17 || solvable != 12 {
		t.Errorf("%d of %d colour-feasible problems can be solved, want 12 of 17", solvable, len(feasible))
	}
}

func TestOnlyAC5VacancyEndsOnB3(t *testing.T) {
	for _, vacancy := range []string{"a1", "b3", "a4", "d4", "c5"} {
		if winnable, _ := enginetest.Plain(enginetest.Start(t, "triangle15", vacancy, "b3")); winnable != (vacancy == "c5") {
			t.Errorf("%s to b3: winnable %v", vacancy, winnable)
		}
	}
}
