package coach_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

func firstJumps(g engine.Game, n int) engine.Game {
	return engine.Game{Puzzle: g.Puzzle, Jumps: g.Jumps[:n]}
}

// guidedNotes plays a game through and returns the note on each jump that gets one.
func guidedNotes(t *testing.T, g engine.Game) map[int]string {
	c, notes := coach.New(g.Puzzle.Board), map[int]string{}
	for n := 1; n <= len(g.Jumps); n++ {
		if text := c.Assess(t.Context(), firstJumps(g, n)).Note(coach.Guided).Text; text != "" {
			notes[n] = text
		}
	}
	return notes
}

func TestGuidedNotesInWords(t *testing.T) {
	english := func(pegs, goal, jumps string) engine.Game {
		return enginetest.Game(t, enginetest.Puzzle(t, "english", pegs, goal), jumps)
	}
	survivor := english("b4 c4 e4", "", "b4-d4 e4-c4")
	survivor.Puzzle.Survivor = enginetest.Holes(t, survivor.Puzzle.Board, "b4")
	for _, c := range []struct {
		game engine.Game
		want string
		undo bool
	}{
		{enginetest.Central(t, enginetest.QuickestLoss), "The game is lost. The best finish from here is 2 pegs.", true},
		{english("b4 c4 e4", "c4", "b4-d4-f4"), "The last peg is on f4, not on c4.", true},
		{english("c1 d2 e2 c3 b4 c4", "d4", ""), "", false},
		{english("b4 c4 e4", "d4", ""), "No game from this start ends on d4, but you can finish with one peg elsewhere.", false},
		{english("c1 e7", "", ""), "This puzzle cannot be solved: nothing can jump.", false},
		{engine.Game{Puzzle: enginetest.Start(t, "english", "", "")}, "This puzzle cannot be solved: nothing can jump.", false},
		{survivor, "The game is lost: the survivor has been taken.", true},
		{english("b4 c4 e5 e6", "d4 e4", "c4-a4"), "The game is lost: the goal pattern is out of reach.", true},
	} {
		a := coach.New(c.game.Puzzle.Board).Assess(t.Context(), c.game)
		if note := a.Note(coach.Guided); note.Text != c.want || note.OfferUndo != c.undo {
			t.Errorf("got %+v, want %q and undo %v", note, c.want, c.undo)
		}
		if note := a.Note(coach.Silent); note != (coach.Note{}) || a.Marks(coach.Silent) != nil {
			t.Errorf("the Silent level says %+v", note)
		}
	}
}

func TestAGoalHoleOutOfReachIsNotCalledALostGame(t *testing.T) {
	seen := 0
	for _, g := range smallGames(t, 5, 300) {
		a := coach.New(g.Puzzle.Board).Assess(t.Context(), firstJumps(g, min(1, len(g.Jumps))))
		if a.Last == nil || !a.Last.LostTheGame() || a.Best.Pegs != 1 || len(a.Best.Line) == 0 || g.Puzzle.GoalPegs() > 1 {
			continue
		}
		seen++
		for _, words := range []string{a.Note(coach.Guided).Text, a.Standing()} {
			if !strings.Contains(words, "you can still finish with one peg") || strings.Contains(words+a.Status(), "lost") {
				t.Errorf("the coach says %q, with the status %q", words, a.Status())
			}
		}
	}
	if seen == 0 {
		t.Error("no game put only its goal hole out of reach")
	}
}

func TestTheNotesLevelSaysTheSameWhateverIsProved(t *testing.T) {
	spoken := 0
	for _, g := range casualGames(t, 6) {
		informed, ignorant := coach.New(g.Puzzle.Board), coach.New(g.Puzzle.Board)
		informed.Review(t.Context(), g)
		for n := range len(g.Jumps) + 1 {
			a, b := informed.Glance(firstJumps(g, n)), ignorant.Glance(firstJumps(g, n))
			if diff := cmp.Diff(a.Note(coach.Notes), b.Note(coach.Notes)) + cmp.Diff(a.Marks(coach.Notes), b.Marks(coach.Notes)); diff != "" {
				t.Fatalf("jump %d gives the verdict away: %s", n, diff)
			}
			spoken += len(a.Note(coach.Notes).Text)
		}
	}
	if spoken == 0 {
		t.Error("the Notes level never spoke")
	}
}

func TestTheBlockSolutionIsPraisedForItsBlocksAndNeverWarned(t *testing.T) {
	notes := guidedNotes(t, enginetest.Central(t, enginetest.BlockSolution))
	for n, block := range map[int]string{3: "row of three", 6: "row of three", 12: "bottom arm", 18: "right arm", 24: "top arm", 30: "L of six", 31: "chain"} {
		if !strings.HasPrefix(notes[n], "Nicely done.") || !strings.Contains(notes[n], block) {
			t.Errorf("jump %d: %q does not praise the %s", n, notes[n], block)
		}
		delete(notes, n)
	}
	if len(notes) > 0 {
		t.Errorf("other notes: %v", notes)
	}
}

func TestMostJumpsOfAWinGetNoNoteAndAChainIsPraisedOnce(t *testing.T) {
	jumps, noted := 0, 0
	for _, g := range winnableGames(t, 12) {
		for _, j := range coach.New(g.Puzzle.Board).Solver.Verdict(t.Context(), g.Now()).Line {
			g = g.Play(j)
		}
		notes := guidedNotes(t, g)
		jumps, noted = jumps+len(g.Jumps), noted+len(notes)
		for n, text := range notes {
			if strings.Contains(text, "chain") && strings.Contains(notes[n+1], "chain") {
				t.Errorf("jumps %d and %d: %q, %q", n, n+1, text, notes[n+1])
			}
		}
	}
	if noted == 0 || 3*noted > jumps {
		t.Errorf("%d of %d jumps got a note", noted, jumps)
	}
}

func TestAChainWithAMistakeInItIsNotPraised(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 10))
	praised := 0
	for range 50 {
		g := enginetest.RandomGame(r, enginetest.Board(t, "triangle15").UsualPuzzle(), 1)
		jumps := coach.New(g.Puzzle.Board).Review(t.Context(), g).Jumps
		for n, cr := range jumps {
			if !slices.ContainsFunc(cr.Flags, func(f coach.Flag) bool { return f.Kind == heuristics.Chain && f.Notable }) {
				continue
			}
			praised++
			chain := jumps[n+1-heuristics.ChainLength(firstJumps(g, n+1)) : n+1]
			if len(chain) < 3 || slices.ContainsFunc(chain, func(cr coach.Critique) bool { return cr.Mistake }) {
				t.Fatalf("jump %d of %v is praised", n+1, g.Puzzle.Board.JumpNames(g.Jumps))
			}
		}
	}
	if praised == 0 {
		t.Error("no chain was praised")
	}
}

func TestAHarmlessIslandComesWithHowItIsFetched(t *testing.T) {
	g := enginetest.Game(t, enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "d4"), "c4-c2")
	cr := coach.New(g.Puzzle.Board).Critique(t.Context(), g)
	if f := cr.Flags[0]; f.Truth != coach.Harmless || !strings.Contains(f.Sentence(), "b4 is now an island") || !strings.Contains(f.Detail, "brings a partner") {
		t.Errorf("the flag is %q", f.Sentence())
	}
}

func TestAfterThinkingAheadEveryJumpIsJudgedAtAGlance(t *testing.T) {
	g := enginetest.Central(t, "d2-d4 d5-d3 b4-d4")
	c := coach.New(g.Puzzle.Board)
	c.ThinkAhead(t.Context(), g)
	for _, j := range g.Now().Legal() {
		if a := c.Glance(g.Play(j)); a.Verdict == solver.Undecided || !a.Best.Proved() || a.Last.Mistake == a.Last.Sound {
			t.Errorf("%s is not yet judged", c.Board.JumpName(j))
		}
	}
}

func TestEachEndingHasItsOwnWords(t *testing.T) {
	for _, c := range []struct {
		pegs, goal, want string
		result           coach.Result
	}{
		{"d4", "d4", "Perfect! One peg left, on d4.", coach.Won},
		{"d1", "d4", "a victory", coach.OnePegElsewhere},
		{"d1 d7 a4", "d4", "a good result", coach.Good},
		{"d1 d7 a4 g4", "d4", "ends with 4 pegs", coach.Stuck},
		{"d3 d4", "d3 d4", "goal pattern", coach.Won},
		{"d1 d7", "d3 d4", "without the goal pattern", coach.Stuck},
		{"d3 d4", "d5", "", coach.Unfinished},
	} {
		p := enginetest.Puzzle(t, "english", c.pegs, c.goal)
		if words := coach.Ending(p); coach.ResultOf(p) != c.result || !strings.Contains(words, c.want) || coach.Over(p) != (words != "") {
			t.Errorf("%s: result %d, %q", c.pegs, coach.ResultOf(p), words)
		}
	}
}
