package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// paragraph joins sentences, skipping empty ones.
func paragraph(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// goalName names a goal that is a hole or a pattern.
func goalName(p engine.Puzzle) string {
	if p.Goal.Count() == 1 {
		return notation.List(p.Board, p.Goal)
	}
	return "the goal pattern"
}

// OnlyGoalLost reports whether p is lost and yet may, for all that is proved,
// still end with one peg on some other hole. Such a game is never called lost.
func OnlyGoalLost(p engine.Puzzle, e solver.Evaluation) bool {
	return e.Verdict == solver.Lost && p.Goal.Count() == 1 && !p.SurvivorTaken && e.Best.AtLeast <= 1
}

// lossWords says what is lost in a lost position, and what is left to play for.
func lossWords(p engine.Puzzle, e solver.Evaluation) string {
	switch {
	case p.SurvivorTaken:
		return "The game is lost: the survivor has been taken."
	case p.GoalPegs() > 1:
		return "The game is lost: the goal pattern is out of reach."
	case !OnlyGoalLost(p, e):
		return paragraph("The game is lost.", finishWords(p, e.Best))
	case p.Pegs.Count() == 1:
		return fmt.Sprintf("The last peg is on %s, not on %s.", notation.List(p.Board, p.Pegs), goalName(p))
	case e.Best.Pegs == 1:
		return fmt.Sprintf("Hole %s is out of reach, but you can still finish with one peg.", goalName(p))
	}
	return "Hole " + goalName(p) + " is out of reach."
}

// finishWords gives what is proved of the fewest pegs, if that is worth saying.
func finishWords(p engine.Puzzle, f solver.Finish) string {
	switch {
	case p.GoalPegs() > 1 || p.Stuck():
		return ""
	case f.Proved():
		return "The best finish " + cmp.Or(Sparing(p), "from here ") + "is " + notation.Amount(f.Pegs, "peg") + "."
	case f.AtLeast > 1 && p.Survivor != 0:
		return fmt.Sprintf("Every line that spares the survivor leaves at least %d pegs.", f.AtLeast)
	case f.AtLeast > 1:
		return fmt.Sprintf("At least %d pegs will be left.", f.AtLeast)
	}
	return ""
}

// someJumps spells the first few of some jumps as alternatives.
func someJumps(b *engine.Board, jumps []engine.Jump) string {
	const most = 3
	return notation.Join(b.JumpNames(jumps[:min(most, len(jumps))]), "or")
}

// Outlook gives the verdict on p in a few words. A person is not told "lost"
// while one peg on another hole may be possible.
func Outlook(p engine.Puzzle, e solver.Evaluation) string {
	switch {
	case p.Solved():
		return "won"
	case OnlyGoalLost(p, e):
		return goalName(p) + " out of reach"
	}
	return e.Verdict.String()
}

// Sparing qualifies a best line or finish, which may be beaten by one that takes
// the survivor. It is empty if there is no survivor, and otherwise ends in a space.
func Sparing(p engine.Puzzle) string {
	if p.Survivor == 0 {
		return ""
	}
	return "that spares the survivor "
}
