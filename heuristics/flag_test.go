package heuristics_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
)

// flagged returns the holes of all the flags of one kind.
func flagged(s heuristics.Sighting, kind heuristics.Kind) (holes engine.Position) {
	for _, f := range s.Flags {
		if f.Kind == kind {
			holes |= f.Holes
		}
	}
	return holes
}

func watch(g engine.Game) []heuristics.Sighting {
	return heuristics.NewObserver(g.Puzzle.Board).Watch(g, heuristics.NamedCounts(g.Puzzle.Board))
}

func TestAJumpRaisesTheFlagsThatItBringsAbout(t *testing.T) {
	for _, c := range []struct {
		name, board, pegs, goal, jumps string
		kind                           heuristics.Kind
		holes                          string
	}{
		{"an island", "english", "b4 c4 c3 e4", "d4", "b4-d4", heuristics.Island, "c3"},
		{"an old island", "english", "b4 c4 e4 d6", "d4", "b4-d4", heuristics.Island, ""},
		{"the last peg", "english", "b4 c4", "d4", "b4-d4", heuristics.Island, ""},
		{"an island on a tip", "english", "c1 c2 c3 c5", "d4", "c2-c4", heuristics.ArmTip, "c1"},
		{"a tip is flagged once", "english", "c1 c2 c3 c5", "d4", "c2-c4", heuristics.Island, ""},
		{"a tip with nothing behind", "english", "c1 d1 e1 c2 c3 c5", "d4", "c2-c4", heuristics.ArmTip, "c1 d1 e1"},
		{"a tip with a peg behind", "english", "c1 d1 e1 e2 c2 c3 c5", "d4", "c2-c4", heuristics.ArmTip, ""},
		{"a triangle's corner", "triangle15", "a1 a2 a3 a5", "", "a2-a4", heuristics.ArmTip, "a1"},
		{"a lone pair", "english", "b4 c4 e4 d6", "d4", "b4-d4", heuristics.LonePair, "d4 e4"},
		{"three together", "english", "b4 c4 e4 f4", "d4", "b4-d4", heuristics.LonePair, ""},
		{"away from the goal", "english", "c4 c3", "d4", "c4-c2", heuristics.Outward, "c2"},
		{"toward the goal", "english", "c4 c3", "c1", "c4-c2", heuristics.Outward, ""},
		{"along a tip", "english", "c7 d7", "d4", "c7-e7", heuristics.Outward, ""},
		{"away from the middle", "english", "d4 d3", "", "d4-d2", heuristics.Outward, "d2"},
		{"round a cube's edge", "culica", "c5 c6", "c5", "c5-d4", heuristics.Outward, "d4"},
		{"a jump opened by the last", "english", "b4 c4 e4", "", "b4-d4 e4-c4", heuristics.Chain, "c4"},
		{"a jump that was open already", "english", "b4 c4 d7 d6", "", "b4-d4 d7-d5", heuristics.Chain, ""},
	} {
		g := enginetest.Game(t, enginetest.Puzzle(t, c.board, c.pegs, c.goal), c.jumps)
		b := g.Puzzle.Board
		if got := flagged(watch(g)[len(g.Jumps)-1], c.kind); got != enginetest.Holes(t, b, c.holes) {
			t.Errorf("%s: %s is on %v, want %q", c.name, c.kind, b.HoleNames(got), c.holes)
		}
	}
}

func TestAFullArmIsFlaggedOnceWhenHalfThePegsAreGone(t *testing.T) {
	p := enginetest.Puzzle(t, "english", "c1 d1 e1 c2 d2 e2 a5 b5 c6 d7 e6 f5 g4 f3 e4 d5", "")
	g := enginetest.Game(t, p, "a5-c5-c7-e7-e5-g5-g3-e3-e5-c5")
	for i, s := range watch(g) {
		if got := flagged(s, heuristics.NeglectedArm); (got == p.Board.Arms[0].Holes) != (i+1 == 8) {
			t.Errorf("jump %d, with 16 pegs at the start, flags %v", i+1, p.Board.HoleNames(got))
		}
	}
}

// groups splits pegs into their connected groups.
func groups(b *engine.Board, pegs engine.Position) (all []engine.Position) {
	for pegs != 0 {
		group := engine.PositionOf(pegs.First())
		for range pegs.Count() {
			for h := range group.Holes() {
				group |= b.Neighbours(h) & pegs
			}
		}
		all, pegs = append(all, group), pegs&^group
	}
	return all
}

func TestLonePegsAreFlaggedExactlyWhenTheirGroupIsNewOnEveryBoard(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, name := range notation.BoardNames() {
		b := enginetest.Board(t, name)
		for range 10 {
			g := enginetest.RandomGame(r, b.UsualPuzzle(), 1)
			for i, s := range watch(g) {
				before, after := groups(b, g.At(i).Pegs), groups(b, g.At(i+1).Pegs)
				var islands, pairs, onTips engine.Position
				for _, group := range after {
					switch {
					case slices.Contains(before, group):
						continue
					case group.Count() == 2:
						pairs |= group
					case group.Count() == 1 && len(after) > 1:
						islands |= group
					}
					if slices.ContainsFunc(b.Arms, func(arm engine.Arm) bool { return group&^arm.Tip == 0 }) {
						onTips |= group
					}
				}
				tips := flagged(s, heuristics.ArmTip)
				if flagged(s, heuristics.Island) != islands&^onTips || flagged(s, heuristics.LonePair) != pairs ||
					tips&^onTips != 0 || islands&onTips&^tips != 0 {
					t.Fatalf("%s, jump %d of %v: flags are %+v", name, i+1, b.JumpNames(g.Jumps), s.Flags)
				}
			}
		}
	}
}

func TestChainsAndSweepsAreCounted(t *testing.T) {
	g := enginetest.Game(t, enginetest.Puzzle(t, "english", "d7 d6 a3 b3 c2 d1 e2", ""), "d7-d5 a3-c3-c1-e1-e3")
	if chain, sweep := heuristics.ChainLength(g), heuristics.SweepLength(g); chain != 4 || sweep != 4 {
		t.Errorf("chain %d and sweep %d, want 4 and 4", chain, sweep)
	}
	g = enginetest.Central(t, "d2-d4 d5-d3 d7-d5")
	if chain, sweep := heuristics.ChainLength(g), heuristics.SweepLength(g); chain != 3 || sweep != 1 {
		t.Errorf("chain %d and sweep %d, want 3 and 1", chain, sweep)
	}
}

func TestEveryHoleLiesInANamedRegionSmallerThanTheBoard(t *testing.T) {
	for _, name := range notation.BoardNames() {
		b := enginetest.Board(t, name)
		for h := range b.All().Holes() {
			if words, area := heuristics.Region(b, engine.PositionOf(h)); words == "" || !area.Has(h) || 3*area.Count() > b.Size() {
				t.Errorf("%s %s lies in %q: %v", name, b.HoleName(h), words, b.HoleNames(area))
			}
		}
	}
	for place, want := range map[string]string{
		"english c7 d6": "the bottom arm", "english d4": "the middle of the board", "french b2": "the upper left of the board",
		"english c1 c2 c3": "the top arm and the holes beside it", "culica c5 d4": "face c and face d", "cube64 h1": "the upper right layer",
	} {
		name, holes, _ := strings.Cut(place, " ")
		b := enginetest.Board(t, name)
		if got, _ := heuristics.Region(b, enginetest.Holes(t, b, holes)); got != want {
			t.Errorf("%s is %q, want %q", place, got, want)
		}
	}
}

func BenchmarkWatchTheBlockSolution(b *testing.B) {
	g := enginetest.Central(b, enginetest.BlockSolution)
	for b.Loop() {
		watch(g)
	}
}

func TestTheRimOfAHexagonIsNotCalledACorner(t *testing.T) {
	for jump, want := range map[string]string{"d3-b1": "onto the rim.", "c3-a1": "into a corner."} {
		g := enginetest.Game(t, enginetest.Puzzle(t, "think-and-jump", "d3 c2 c3 b2", ""), jump)
		flags := heuristics.NewObserver(g.Puzzle.Board).Watch(g, nil)[0].Flags
		if !slices.ContainsFunc(flags, func(f heuristics.Flag) bool { return strings.HasSuffix(f.Text, want) }) {
			t.Errorf("%s: no flag ends %q: %+v", jump, want, flags)
		}
	}
}
