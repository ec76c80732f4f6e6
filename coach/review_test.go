package coach_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// smallGames returns random games that plain search can judge, on random boards and the English one.
func smallGames(t testing.TB, seed uint64, n int) []engine.Game {
	r := rand.New(rand.NewPCG(seed, seed))
	games := make([]engine.Game, n)
	for i := range games {
		b := enginetest.Board(t, "english")
		if i%2 == 0 {
			b = enginetest.RandomBoard(r)
		}
		games[i] = enginetest.RandomGame(r, enginetest.RandomPuzzle(r, b, 4+r.IntN(6)), 1+r.IntN(3))
	}
	return games
}

func timedOut() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return ctx
}

// checkCritique holds all that a critique claims to plain search. It may leave things open.
func checkCritique(t *testing.T, cr coach.Critique) {
	t.Helper()
	fail := func(claim string) {
		t.Helper()
		t.Fatalf("%s: %s from %+v\n%+v", claim, cr.Before.Board.JumpName(cr.Jump), cr.Before, cr)
	}
	wasWinnable, wasFewest := enginetest.Plain(cr.Before)
	winnable, fewest := enginetest.Plain(cr.After)
	mistake := wasWinnable && !winnable || cr.Before.GoalPegs() == 1 && fewest > wasFewest
	switch {
	case cr.Now.Verdict == solver.Winnable && !enginetest.Replay(t, cr.After, cr.Now.Line).Solved(), cr.Now.Verdict == solver.Lost && winnable:
		fail("wrong verdict")
	case cr.Now.Best.Proved() && cr.Now.Best.Pegs != fewest:
		fail("wrong fewest pegs")
	case cr.Mistake && !mistake, cr.Sound && mistake:
		fail("wrongly judged")
	case cr.Mistake && len(cr.Better) == 0 && !cr.Before.Solved():
		fail("no better jump")
	}
	for _, j := range cr.Before.Legal() {
		wins, leaves := enginetest.Plain(cr.Before.After(j))
		if !cr.LostTheGame() {
			wins = leaves > 0 && leaves <= cr.Was.Best.Pegs
		}
		if listed := slices.Contains(cr.Better, j); listed && !wins || cr.AllBetter && wins && !listed {
			fail("wrong better jumps")
		}
	}
	for _, f := range cr.Flags {
		holds := map[coach.Truth]bool{
			coach.NotYetKnown: !cr.Mistake && !cr.Sound, coach.Harmless: winnable, coach.Beside: mistake,
			coach.NoFurtherCost: !wasWinnable && !mistake, coach.Cause: mistake && isCause(cr, f),
		}
		if !holds[f.Truth] || f.Kind.Praise() && mistake || f.Spare < 0 && winnable {
			fail("false flag " + f.Sentence())
		}
	}
	words := cr.Note(coach.Guided).Text + cr.Headline()
	onePegLeftToPlayFor := fewest == 1 && cr.After.Goal.Count() == 1
	if strings.Contains(words, "lost") && (winnable || onePegLeftToPlayFor) || strings.Contains(words, "one peg") && fewest != 1 {
		fail("false words " + words)
	}
}

func isCause(cr coach.Critique, f coach.Flag) bool {
	if f.Kind == heuristics.CountSpent {
		return f.Spare < 0 && f.Spare+f.Cost >= 0
	}
	doomed := f.Holes & cr.Reason.Holes
	return doomed != 0 && !slices.ContainsFunc(enginetest.Reachable(cr.After), func(p engine.Puzzle) bool { return doomed&^p.Pegs != 0 })
}

func TestAReviewSaysNothingThatPlainSearchContradicts(t *testing.T) {
	truths := map[coach.Truth]int{}
	for _, g := range smallGames(t, 1, 300) {
		c := coach.New(g.Puzzle.Board)
		review := c.ExplainedReview(t.Context(), g)
		for _, cr := range review.Jumps {
			checkCritique(t, cr)
			if cr.Mistake == cr.Sound || cr.Mistake && !cr.AllBetter || cr.LostTheGame() && cr.Kind()[0] != string(cr.Reason.Kind) {
				t.Fatalf("with all the time it needs, the coach left open %+v", cr)
			}
			for _, f := range cr.Flags {
				truths[f.Truth]++
			}
		}
		first := slices.IndexFunc(review.Jumps, coach.Critique.LostTheGame) + 1
		if n, ok := review.FirstLosingJump(); n != first || ok != (first > 0) {
			t.Fatalf("the first losing jump is %d, not %d", first, n)
		}
	}
	if len(truths) != 4 {
		t.Errorf("every truth that can be proved should turn up: %v", truths)
	}
}

func TestWithLittleProvedTheCoachSaysLessButNothingFalse(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	open := 0
	for _, g := range smallGames(t, 2, 300) {
		c := coach.New(g.Puzzle.Board)
		c.Solver.Verdict(t.Context(), g.At(r.IntN(len(g.Jumps)+1)))
		if r.IntN(2) == 0 {
			c.Solver.Best(t.Context(), g.At(r.IntN(len(g.Jumps)+1)))
		}
		for _, cr := range c.Review(timedOut(), g).Jumps {
			if checkCritique(t, cr); !cr.Mistake && !cr.Sound {
				open++
			}
		}
	}
	if open == 0 {
		t.Error("no jump was left undecided")
	}
}

func TestEachOptionIsJudgedByItsVerdict(t *testing.T) {
	for _, g := range smallGames(t, 3, 40) {
		g.Jumps = g.Jumps[:len(g.Jumps)/3]
		options := coach.New(g.Puzzle.Board).Options(t.Context(), g)
		for i, j := range g.Now().Legal() {
			if checkCritique(t, options[i]); options[i].Jump != j || options[i].Now.Verdict == solver.Undecided {
				t.Fatalf("option %d is %+v", i, options[i])
			}
		}
	}
}

func TestSummariesInWords(t *testing.T) {
	small := func(pegs, goal, jumps string) engine.Game {
		return enginetest.Game(t, enginetest.Puzzle(t, "english", pegs, goal), jumps)
	}
	for _, c := range []struct {
		name string
		game engine.Game
		want []string
	}{
		{"a win", enginetest.Central(t, enginetest.BlockSolution), []string{"You won", "6 block removals"}},
		{"a loss", enginetest.Central(t, enginetest.QuickestLoss), []string{"28 pegs", "Jump 4, d3-d5, lost the game.", "would have kept the win", "kind of mistake", "first 3 jumps"}},
		{"the wrong hole", small("d2 d3", "d4", "d3-d1"), []string{"on d1 rather than d4", "put d4 out of reach", "Only d2-d4", "onto the wrong hole"}},
		{"past the pattern", small("b4 c4 e4", "d4 e4", "b4-d4 e4-c4"), []string{"1 peg, and without the goal pattern", "playing on past the goal"}},
		{"the survivor", enginetest.Game(t, withSurvivor(t, enginetest.Central(t, "").Puzzle, "d2"), "d2-d4 b3-d3 c1-c3 d4-d2 c4-c2 d1-d3"),
			[]string{"took the survivor", "The kind of mistake: losing the survivor."}},
		{"no jumps", enginetest.Central(t, ""), []string{"No jump has been made. The puzzle can be solved."}},
		{"unfinished", enginetest.Central(t, "d2-d4"), []string{"31 pegs after 1 jump.", "can still be won"}},
		{"lost from the start", small("b4 c4 e4 g3", "d4", "b4-d4-f4"), []string{"2 pegs, a good result", "out of reach before the first jump"}},
	} {
		judge := coach.New(c.game.Puzzle.Board)
		summary := strings.Join(judge.Summary(judge.ExplainedReview(t.Context(), c.game)), " ")
		for _, want := range c.want {
			if !strings.Contains(summary, want) {
				t.Errorf("%s: %q lacks %q", c.name, summary, want)
			}
		}
	}
}

func TestAnUndoPointIsExactOnlyWhenBothSidesAreProved(t *testing.T) {
	g := enginetest.Central(t, enginetest.QuickestLoss+" d6-d4")
	c := coach.New(g.Puzzle.Board)
	c.Solver.Verdict(t.Context(), g.Now())
	if u := c.Glance(g).Undo; u.Exact() || !strings.Contains(u.Text(), "not yet known") {
		t.Errorf("with no win in hand the undo point is %+v: %s", u, u.Text())
	}
	c.Solver.Verdict(t.Context(), g.At(1))
	a := c.Glance(g)
	if note := a.Note(coach.Guided); a.Undo.Exact() || !note.OfferUndo || !strings.Contains(note.Text, "to 5 put the goal out of reach") {
		t.Errorf("with a gap the undo point is %+v: %+v", a.Undo, note)
	}
	u := c.Assess(t.Context(), g).Undo
	if n, ok := u.Target(); !u.Exact() || !ok || n != 3 {
		t.Errorf("after search the undo point is %+v", u)
	}
}

// casualGames are central games by a simulated player who follows the block
// solution for a while and then jumps at random.
func casualGames(t testing.TB, n int) []engine.Game {
	r := rand.New(rand.NewPCG(4, 4))
	games := make([]engine.Game, n)
	for i := range games {
		g := enginetest.Central(t, enginetest.BlockSolution)
		g.Jumps = g.Jumps[:r.IntN(16)]
		g.Jumps = slices.Concat(g.Jumps, enginetest.RandomGame(r, g.Now(), 1).Jumps)
		games[i] = g
	}
	return games
}

func BenchmarkReviewOfACentralGame(b *testing.B) {
	games := casualGames(b, 20)
	for i := 0; b.Loop(); i++ {
		g := games[i%len(games)]
		coach.New(g.Puzzle.Board).Review(b.Context(), g)
	}
}

func BenchmarkGlanceAtAWholeGame(b *testing.B) {
	g := casualGames(b, 1)[0]
	c := coach.New(g.Puzzle.Board)
	c.Assess(b.Context(), g)
	for b.Loop() {
		c.Glance(g).Note(coach.Guided)
	}
}

func TestASummaryAddsUpLaterMistakesOnlyIfEveryJumpBetweenThemIsJudged(t *testing.T) {
	g := casualGames(t, 1)[0]
	c := coach.New(g.Puzzle.Board)
	review := c.Review(t.Context(), g)
	later := review.Mistakes()[1:]
	addsUp := func() bool { return strings.Contains(strings.Join(c.Summary(review), " "), " in all.") }
	if len(later) < 3 || !addsUp() {
		t.Fatalf("the summary is %v", c.Summary(review))
	}
	if review.Jumps[later[1].Number-1].Mistake = false; addsUp() || review.Complete() {
		t.Errorf("with jump %d not judged, the summary is %v", later[1].Number, c.Summary(review))
	}
}
