package invariant_test

import (
	"math/rand/v2"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func TestColourCountsOfTheBoards(t *testing.T) {
	for name, want := range map[string]struct {
		colourings int
		counts     [3]int
		null       bool
	}{
		"english":        {2, [3]int{11, 11, 11}, true},
		"french":         {2, [3]int{12, 13, 12}, false},
		"diamond41":      {2, [3]int{14, 13, 14}, false},
		"square25":       {2, [3]int{8, 9, 8}, false},
		"square36":       {2, [3]int{12, 12, 12}, true},
		"wiegleb":        {2, [3]int{15, 15, 15}, true},
		"think-and-jump": {1, [3]int{12, 13, 12}, false},
		"triangle15":     {1, [3]int{5, 5, 5}, true},
		"triangle21":     {1, [3]int{7, 7, 7}, true},
	} {
		b := enginetest.Board(t, name)
		colourings := invariant.Colourings(b)
		if null := invariant.NewClasses(b).Null(); len(colourings) != want.colourings || null != want.null {
			t.Errorf("%s has %d colourings and null-class %v, want %+v", name, len(colourings), null, want)
		}
		for _, c := range colourings {
			if got := c.Counts(b.All()); got != want.counts {
				t.Errorf("%s, %s: colour counts %v, want %v", name, c.Name, got, want.counts)
			}
		}
	}
}

// countColourings tries every way to colour the holes from the given one on.
func countColourings(b *engine.Board, colours []int) int {
	last := engine.Hole(len(colours) - 1)
	for _, j := range b.Jumps {
		for _, pair := range [][2]engine.Hole{{j.From, j.Over}, {j.From, j.To}, {j.Over, j.To}} {
			if max(pair[0], pair[1]) == last && colours[pair[0]] == colours[pair[1]] {
				return 0
			}
		}
	}
	if len(colours) == b.Size() {
		return 1
	}
	found := 0
	for colour := range 3 {
		found += countColourings(b, append(colours, colour))
	}
	return found
}

func TestNoColouringOfABuiltInBoardIsMissed(t *testing.T) {
	for _, name := range notation.BoardNames() {
		b := enginetest.Board(t, name)
		// With the first hole's colour fixed, the other two letters can still swap.
		if got, want := len(invariant.Colourings(b)), countColourings(b, []int{0})/2; got != want {
			t.Errorf("%s has %d colourings, but trying everything finds %d", name, got, want)
		}
	}
}

func TestEndingsThatTheColoursAllow(t *testing.T) {
	for _, c := range []struct{ board, vacancies, endings string }{
		{"english", "d4 d1 d7 a4 g4", "d4 d1 d7 a4 g4"},
		{"english", "d2 a5 d5 g5", "d2 a5 d5 g5"},
		{"english", "c2 c5 f5", "c2 c5 f5"},
		{"french", "d4", ""},
		{"french", "c1 c4 f4 c7", "e1 b4 e4 e7"},
		{"french", "d2 a5 d5 g5", "a3 d3 g3 d6"},
		{"diamond41", "e5", ""},
		{"square25", "c1 c4", "c2 c5"},
		{"square25", "a3 d3", "b3 e3"},
		{"think-and-jump", "d4 a1 d1 a4 g4 d7 g7", ""},
		{"triangle15", "b3", "a1 b3 a4 d4 c5"},
	} {
		b := enginetest.Board(t, c.board)
		for vacancy := range enginetest.Holes(t, b, c.vacancies).Holes() {
			pegs, got := b.All()&^(1<<vacancy), b.All()
			for _, colouring := range invariant.Colourings(b) {
				got &= colouring.Endings(pegs)
			}
			if want := enginetest.Holes(t, b, c.endings); got != want || invariant.NewClasses(b).Endings(pegs) != want {
				t.Errorf("%s from %s can end on %v, want %s", c.board, b.HoleName(vacancy), b.HoleNames(got), c.endings)
			}
		}
	}
}

func TestSolidCubeCanOnlyStartFromAnEdgeHoleThatIsNoCorner(t *testing.T) {
	b := enginetest.Board(t, "cube64")
	classes := invariant.NewClasses(b)
	for h := range b.All().Holes() {
		onEdge := b.Neighbours(h).Count() == 4
		if possible := classes.Endings(b.All()&^(1<<h)) != 0; possible != onEdge {
			t.Errorf("vacancy %s: possible %v, on an edge %v", b.HoleName(h), possible, onEdge)
		}
	}
}

func TestCulicaHasNoColouringButOneParityRule(t *testing.T) {
	b := enginetest.Board(t, "culica")
	if colourings, rules := invariant.Colourings(b), invariant.NewClasses(b).ParityRules(); len(colourings) != 0 || len(rules) != 1 {
		t.Errorf("%d colourings and %d parity rules", len(colourings), len(rules))
	}
}

func TestNoJumpChangesAnOddOneOutOrAParityRule(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		b := enginetest.RandomBoard(r)
		p, classes := enginetest.RandomPuzzle(r, b, 9), invariant.NewClasses(b)
		end := enginetest.RandomGame(r, p, 1).Now()
		for _, c := range invariant.Colourings(b) {
			if c.Endings(p.Pegs) != c.Endings(end.Pegs) || classes.Allows(p) && !c.Allows(p) {
				t.Fatalf("%s is no invariant of %v", c.Name, b.HoleNames(p.Pegs))
			}
		}
		for _, rule := range classes.ParityRules() {
			if ((p.Pegs^end.Pegs)&rule).Count()%2 != 0 {
				t.Fatalf("play changed the parity of %v", b.HoleNames(rule))
			}
		}
	}
}
