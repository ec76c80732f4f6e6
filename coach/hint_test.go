package coach_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// winnableGames returns central games of 4 to 30 random jumps that can still be won.
func winnableGames(t testing.TB, n int) []engine.Game {
	r := rand.New(rand.NewPCG(6, 6))
	start := enginetest.Central(t, "")
	s := solver.New(start.Puzzle.Board)
	var games []engine.Game
	for len(games) < n {
		g, line := start, s.Verdict(t.Context(), start.Puzzle).Line
		for len(line) > 1 && len(games) < n {
			legal := g.Now().Legal()
			j := legal[r.IntN(len(legal))]
			if answer := s.Probe(g.Now().After(j), 8); answer.Verdict == solver.Winnable {
				line = slices.Concat([]engine.Jump{j}, answer.Line)
			}
			if g, line = g.Play(line[0]), line[1:]; len(g.Jumps) >= 4 && r.IntN(4) == 0 {
				games = append(games, g)
			}
		}
	}
	return games
}

// checkSteps fails unless each step names something in the position that fits the hint's jump.
func checkSteps(t *testing.T, g engine.Game, hint coach.Hint) {
	t.Helper()
	p, j := g.Now(), hint.Jump
	b := p.Board
	if !hint.OK || len(hint.Steps) != 4 || !p.Pegs.Allows(j) {
		t.Fatalf("after %v the hint is %+v", b.JumpNames(g.Jumps), hint)
	}
	idea, region, peg, jump := hint.Steps[0], hint.Steps[1], hint.Steps[2], hint.Steps[3]
	var fits bool
	switch hint.Kind {
	case coach.BlockHint:
		end := enginetest.Replay(t, p, hint.Block.Rest).Pegs
		fits = hint.Block.Rest[0] == j && end&idea.Holes == 0 && end&hint.Block.Catalyst == hint.Block.Home &&
			strings.Contains(idea.Text, hint.Block.Shape.String())
	case coach.ChainHint:
		fits = idea.Holes.Has(j.Over) || heuristics.ChainLength(g.Play(j)) > 1
	case coach.RescueHint:
		fits = idea.Holes&^(heuristics.Islands(b, p.Pegs)&b.Neighbours(j.To)) == 0
	case coach.CornerHint:
		fits = idea.Holes.Has(j.From) && idea.Holes&^(p.Pegs&b.Corners()) == 0
	case coach.FinishHint:
		fits = idea.Holes.Has(j.Over) || p.Goal == engine.Anywhere || idea.Holes&p.Goal != 0
	case coach.PegHint:
		fits = idea.Holes.Has(j.Over)
	}
	name, area := heuristics.Region(b, idea.Holes)
	names := area == idea.Holes && strings.Contains(idea.Text, name) ||
		slices.ContainsFunc(b.HoleNames(idea.Holes), func(hole string) bool { return strings.Contains(idea.Text, hole) })
	name, area = heuristics.Region(b, engine.PositionOf(j.From))
	if !fits || !names || region.Holes != area || !strings.Contains(region.Text, name) ||
		!strings.Contains(peg.Text, b.HoleName(j.From)) || !strings.Contains(jump.Text, b.JumpName(j)) {
		t.Fatalf("after %v the hint does not fit %s: %+v", b.JumpNames(g.Jumps), b.JumpName(j), hint)
	}
}

func TestEachHintStepNamesSomethingThatFitsAWinningJump(t *testing.T) {
	games := winnableGames(t, 200)
	c := coach.New(games[0].Puzzle.Board)
	kinds := map[coach.HintKind]int{}
	for _, g := range games {
		hint := c.Hint(t.Context(), g)
		checkSteps(t, g, hint)
		after := g.Now().After(hint.Jump)
		if hint.Block != nil {
			after = g.Now().After(hint.Block.Rest...)
		}
		if !hint.Wins || !enginetest.Replay(t, after, c.Solver.Verdict(t.Context(), after).Line).Solved() {
			t.Fatalf("after %v the hint loses: %+v", c.Board.JumpNames(g.Jumps), hint)
		}
		// With few pegs, plain search can tell that no winning block was passed over.
		if p := g.Now(); hint.Block == nil && p.Pegs.Count() <= 12 {
			for _, block := range c.Observer.Available(p.Pegs) {
				if wins, _ := enginetest.Plain(p.After(block.Rest...)); wins {
					t.Errorf("after %v the hint passes over %+v", c.Board.JumpNames(g.Jumps), block)
				}
			}
		}
		kinds[hint.Kind]++
	}
	t.Logf("of %d hints, %d speak of a block and %d of a chain", len(games), kinds[coach.BlockHint], kinds[coach.ChainHint])
	if 2*(kinds[coach.BlockHint]+kinds[coach.ChainHint]) < len(games) {
		t.Errorf("too few hints speak of a block or a chain: %v", kinds)
	}
}

func TestFromEveryPositionOfTheBlockSolutionTheHintSpeaksOfItsBlock(t *testing.T) {
	solution := enginetest.Central(t, enginetest.BlockSolution)
	c := coach.New(solution.Puzzle.Board)
	for _, block := range c.Observer.Removals(solution) {
		for _, n := range block.Made {
			// With the jumps that led there, and as a bare position.
			for _, g := range []engine.Game{firstJumps(solution, n-1), {Puzzle: solution.At(n - 1)}} {
				hint := c.Hint(t.Context(), g)
				if checkSteps(t, g, hint); hint.Jump != solution.Jumps[n-1] || !strings.Contains(hint.Steps[0].Text, block.Subject(c.Board)) {
					t.Errorf("before jump %d the idea is %q", n, hint.Steps[0].Text)
				}
			}
		}
	}
}

func TestAHintPrefersTheBlockThatThePlayerBeganInTheirOwnOrder(t *testing.T) {
	g := enginetest.Central(t, "d6-d4 b5-d5 d4-d6 f5-d5 e3-e5 d5-f5 e7-e5 c7-e7")
	hint := coach.New(g.Puzzle.Board).Hint(t.Context(), g)
	if want := "partway through clearing the bottom arm as a block of six"; !strings.Contains(hint.Steps[0].Text, want) {
		t.Errorf("the idea is %q", hint.Steps[0].Text)
	}
}

func followHints(t *testing.T, g engine.Game) engine.Puzzle {
	t.Helper()
	c := coach.New(g.Puzzle.Board)
	for hint := c.Hint(t.Context(), g); hint.OK; hint = c.Hint(t.Context(), g) {
		checkSteps(t, g, hint)
		g = g.Play(hint.Jump)
	}
	return g.Now()
}

func TestFollowingHintsWinsOrReachesTheBestFinish(t *testing.T) {
	for _, g := range smallGames(t, 7, 200) {
		g.Jumps = g.Jumps[:min(1, len(g.Jumps))]
		winnable, fewest := enginetest.Plain(g.Now())
		end := followHints(t, g)
		if end.Solved() != winnable || end.GoalPegs() == 1 && fewest > 0 && end.Pegs.Count() != fewest {
			t.Fatalf("hints lead from %+v to %+v", g.Now(), end)
		}
	}
}

func TestFollowingHintsFromTheUndoPointOfTheQuickestLossWins(t *testing.T) {
	if end := followHints(t, enginetest.Central(t, "d2-d4 d5-d3 b4-d4")); !end.Solved() {
		t.Errorf("hints lead to %+v", end)
	}
}

func TestHintsWinAnEndgameOnEveryBoard(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	for _, name := range notation.BoardNames() {
		p := enginetest.RandomPuzzle(r, enginetest.Board(t, name), 8)
		for winnable, _ := enginetest.Plain(p); !winnable || p.Solved(); winnable, _ = enginetest.Plain(p) {
			p = enginetest.RandomPuzzle(r, p.Board, 8)
		}
		if end := followHints(t, engine.Game{Puzzle: p}); !end.Solved() {
			t.Errorf("%s: hints lead from %+v to %+v", name, p, end)
		}
	}
}

func TestHintAndSolutionWhereThereIsNoWinToShow(t *testing.T) {
	for _, c := range []struct {
		name           string
		game           engine.Game
		hint, solution string
		undo           bool
	}{
		{"won", enginetest.Central(t, enginetest.BlockSolution), "You have won", "already won", false},
		{"stuck", enginetest.Central(t, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"), "Nothing can jump. You could still win before jump", "Nothing can jump", true},
		{"no jump at the start", engine.Game{Puzzle: enginetest.Puzzle(t, "english", "c1 e7", "")}, "nothing can jump", "nothing can jump", false},
		{"a full board", engine.Game{Puzzle: enginetest.Start(t, "english", "", "")}, "nothing can jump", "nothing can jump", false},
	} {
		judge := coach.New(c.game.Puzzle.Board)
		if hint := judge.Hint(t.Context(), c.game); hint.OK || hint.OfferUndo != c.undo || !strings.Contains(hint.Steps[0].Text, c.hint) {
			t.Errorf("%s: the hint is %+v", c.name, hint)
		}
		if s := judge.Solution(t.Context(), c.game); len(s.Line) > 0 || !strings.Contains(s.Text, c.solution) {
			t.Errorf("%s: the solution is %+v", c.name, s)
		}
	}
}

func TestInALostGameHintAndSolutionOfferTheUndoPointAndTheBestFinish(t *testing.T) {
	g := enginetest.Game(t, enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "d4"), "b4-d4")
	c := coach.New(g.Puzzle.Board)
	if hint := c.Hint(t.Context(), g); !hint.OK || hint.Wins || !hint.OfferUndo || !strings.Contains(hint.Steps[0].Text, "before jump 1") {
		t.Errorf("the hint is %+v", hint)
	}
	_, fewest := enginetest.Plain(g.Now())
	if s := c.Solution(t.Context(), g); s.Wins || enginetest.Replay(t, g.Now(), s.Line).Pegs.Count() != fewest {
		t.Errorf("the solution is %+v", s)
	}
}

func TestWithNoTimeTheCoachAdmitsThatItHasNoHint(t *testing.T) {
	g := engine.Game{Puzzle: enginetest.Board(t, "wiegleb").UsualPuzzle()}
	c := coach.New(g.Puzzle.Board)
	if hint := c.Hint(timedOut(), g); hint.OK || !strings.Contains(hint.Steps[0].Text, "No hint yet") {
		t.Errorf("the hint is %+v", hint)
	}
	if s := c.Solution(timedOut(), g); len(s.Line) > 0 || !strings.Contains(s.Text, "Undecided") {
		t.Errorf("the solution is %+v", s)
	}
	if note := c.Glance(g).Note(coach.Guided); !strings.Contains(note.Text, "undecided") {
		t.Errorf("the note is %+v", note)
	}
}

func BenchmarkHintInTheCentralGame(b *testing.B) {
	games := winnableGames(b, 50)
	for i := 0; b.Loop(); i++ {
		g := games[i%len(games)]
		coach.New(g.Puzzle.Board).Hint(b.Context(), g)
	}
}
