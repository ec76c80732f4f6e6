package coach_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func withSurvivor(t *testing.T, p engine.Puzzle, hole string) engine.Puzzle {
	p.Survivor = enginetest.Holes(t, p.Board, hole)
	return p
}

func TestABestFinishThatTakingTheSurvivorWouldBeatSaysSo(t *testing.T) {
	p := withSurvivor(t, enginetest.Puzzle(t, "english", "c4 d4 f4", ""), "d4") // c4-e4 f4-d4 leaves one peg
	c, g := coach.New(p.Board), enginetest.Game(t, p, "d4-b4")
	for _, words := range []string{
		c.Assess(t.Context(), engine.Game{Puzzle: p}).Standing(),
		c.Why(t.Context(), p).Teaching[0],
		c.Summary(c.Review(t.Context(), g))[1],
	} {
		if !strings.Contains(words, "that spares the survivor") || !strings.Contains(words, "2 pegs") {
			t.Errorf("the coach says %q", words)
		}
	}
}

func TestTakingTheSurvivorInALostGameIsNotCalledFree(t *testing.T) {
	p := withSurvivor(t, enginetest.Puzzle(t, "english", "c4 d4", "b4"), "c4")
	cr := coach.New(p.Board).Critique(t.Context(), enginetest.Game(t, p, "d4-b4"))
	if note := cr.Note(coach.Guided); note.Text != "That jump took the survivor." {
		t.Errorf("the note is %+v", note)
	}
	if len(cr.Flags) == 0 || slices.ContainsFunc(cr.Flags, func(f coach.Flag) bool { return strings.Contains(f.Detail, "costs nothing") }) {
		t.Errorf("the flags are %+v", cr.Flags)
	}
}

func TestABlockIsNotPraisedOnceThePatternIsLost(t *testing.T) {
	g := enginetest.Game(t, enginetest.Start(t, "english", "d4", "d1 d7"), "d6-d4 b5-d5 d4-d6")
	if note := coach.New(g.Puzzle.Board).Critique(t.Context(), g).Note(coach.Guided); note.Text != "" {
		t.Errorf("the note is %+v", note)
	}
}

func TestALaterMistakeIsNotBlamedOnWhatWasLostBeforeIt(t *testing.T) {
	g := enginetest.Game(t, enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "c4"), "b4-d4")
	cr := coach.New(g.Puzzle.Board).ExplainedReview(t.Context(), g).Jumps[0]
	if !cr.Mistake || cr.LostTheGame() || slices.Contains(cr.Kind(), string(coach.ReasonPositionClass)) {
		t.Errorf("%s Its kind is %v.", cr.Headline(), cr.Kind())
	}
}

func TestAHintDoesNotSayThatAPegOfTheGoalHasToLeave(t *testing.T) {
	p := enginetest.Puzzle(t, "english", "c1 c2 d3 b5 c7 c6 e6 e7 f4 g4 a4", "")
	corners := 0
	for _, end := range enginetest.Reachable(p) {
		if p.Goal = end.Pegs; p.Pegs.Count()-end.Pegs.Count() < 5 || end.Pegs.Count() < 2 {
			continue
		}
		if hint := coach.New(p.Board).Hint(t.Context(), engine.Game{Puzzle: p}); hint.Kind == coach.CornerHint {
			if corners++; hint.Steps[0].Holes&p.Goal != 0 {
				t.Fatalf("for the goal %v the hint is %q", p.Board.HoleNames(p.Goal), hint.Steps[0].Text)
			}
		}
	}
	if corners == 0 {
		t.Error("no hint spoke of a corner")
	}
}
