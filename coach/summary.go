package coach

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// Summary sums up a review in a few plain sentences: the result, the jump that
// lost the game, its kind if it has been explained, and one thing done well.
func (c *Coach) Summary(r Review) []string {
	if len(r.Jumps) == 0 {
		return []string{"No jump has been made.", r.opening()}
	}
	sentences := slices.Concat([]string{r.result()}, r.loss(), []string{r.laterMistakes(), c.doneWell(r)})
	return slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
}

func (r Review) opening() string {
	switch {
	case r.Game.Puzzle.Solved():
		return "The pegs already stand on the goal."
	case r.Start.Verdict == solver.Winnable:
		return "The puzzle can be solved."
	case r.Start.Verdict == solver.Lost:
		return Assessment{Game: r.Game, Evaluation: r.Start}.hopeless()
	}
	return "Whether the puzzle can be solved is undecided."
}

func (r Review) result() string {
	p := r.Game.Now()
	pegs, where := notation.Amount(p.Pegs.Count(), "peg"), notation.List(p.Board, p.Pegs)
	switch result := ResultOf(p); {
	case result == Won && p.GoalPegs() > 1:
		return "You won, with the pegs exactly on the goal pattern."
	case result == Won:
		return "You won, with one peg left on " + where + "."
	case result == OnePegElsewhere:
		return fmt.Sprintf("You got down to one peg, on %s rather than %s.", where, goalName(p))
	case result == Good:
		return "You finished with " + pegs + ", a good result."
	case result == Stuck && p.SurvivorTaken:
		return "You finished with " + pegs + ", and without the survivor."
	case result == Stuck && p.GoalPegs() > 1:
		return "You finished with " + pegs + ", and without the goal pattern."
	case result == Stuck:
		return "You finished with " + pegs + "."
	}
	return fmt.Sprintf("The game stands at %s after %s.", pegs, notation.Amount(len(r.Jumps), "jump"))
}

func (r Review) loss() []string {
	now := r.At(len(r.Jumps))
	switch {
	case r.Game.Now().Solved():
		return nil
	case now.Verdict == solver.Winnable:
		return []string{"It can still be won."}
	case now.Verdict == solver.Undecided && r.Undo.LastWinnable >= 0:
		return []string{fmt.Sprintf("It could be won before jump %d; whether it still can is undecided.", r.Undo.LastWinnable+1)}
	case now.Verdict == solver.Undecided:
		return []string{"Whether it can still be won is undecided."}
	case r.Undo.FirstLost == 0 && r.Start.Best.Proved() && r.Game.Puzzle.GoalPegs() == 1:
		return []string{"The goal was out of reach before the first jump; the best finish " + Sparing(r.Game.Puzzle) + "was " + notation.Amount(r.Start.Best.Pegs, "peg") + "."}
	case r.Undo.FirstLost == 0:
		return []string{"The goal was out of reach before the first jump."}
	case !r.Undo.Exact():
		return []string{r.Undo.Text()}
	}
	cr := r.Jumps[r.Undo.FirstLost-1]
	sentences := []string{cr.Headline(), cr.Advice()}
	if cr.Reason.Kind != NoReason {
		sentences = append(sentences, "The kind of mistake: "+cr.kindText()+".")
	}
	return sentences
}

// laterMistakes speaks of the mistakes that only raised the fewest pegs.
func (r Review) laterMistakes() string {
	later := slices.DeleteFunc(r.Mistakes(), Critique.LostTheGame)
	if len(later) == 0 {
		return ""
	}
	if len(later) == 1 {
		return later[0].Headline()
	}
	numbers := make([]string, len(later))
	for i, cr := range later {
		numbers[i] = fmt.Sprint(cr.Number)
	}
	text := "Jumps " + notation.Join(numbers, "and") + " each raised the best finish"
	// A jump between them that is not judged may have done some of the raising.
	first, last := later[0], later[len(later)-1]
	if from, to := first.Was.Best, last.Now.Best; from.Proved() && to.Proved() && allJudged(r.Jumps[first.Number:last.Number]) {
		text += fmt.Sprintf(", from %s to %d in all", notation.Amount(from.Pegs, "peg"), to.Pegs)
	}
	return text + "."
}

// doneWell finds the best thing in a game that is proved free of mistakes.
func (c *Coach) doneWell(r Review) string {
	unsound := func(n int) bool { return !r.Jumps[n-1].Sound || r.Jumps[n-1].nothingAtStake() }
	blocks := slices.DeleteFunc(c.Observer.Removals(r.Game), func(b heuristics.Removal) bool { return slices.ContainsFunc(b.Made, unsound) })
	if len(blocks) > 1 {
		return fmt.Sprintf("Well done: you made %d block removals without a slip.", len(blocks))
	}
	if len(blocks) == 1 {
		b := blocks[0]
		return fmt.Sprintf("Well done: by jump %d you had cleared %s as %s.", slices.Max(b.Made), b.Subject(c.Board), b.Shape.WithArticle())
	}
	var run, chain span
	for n, sound := 1, 0; n <= len(r.Jumps); n++ {
		if sound++; unsound(n) {
			sound = 0
		}
		run.stretch(n, sound)
		chain.stretch(n, min(sound, heuristics.ChainLength(engine.Game{Puzzle: r.Game.Puzzle, Jumps: r.Game.Jumps[:n]})))
	}
	switch kept := r.Undo.LastWinnable; {
	case chain.length > longChain:
		return fmt.Sprintf("Well done: %s made a chain of %d with no mistake in it.", chain, chain.length)
	case kept == len(r.Jumps):
		return "Well done: not one jump was a mistake."
	case kept > 1 && kept >= run.length:
		return fmt.Sprintf("Well done: your first %d jumps all kept the win.", kept)
	case run.length > 0:
		return fmt.Sprintf("Well done: %s could not have been bettered.", run)
	}
	return ""
}

// A span is a run of jumps.
type span struct{ last, length int }

// stretch takes the given run if it is longer.
func (s *span) stretch(last, length int) {
	if length > s.length {
		*s = span{last, length}
	}
}

func (s span) String() string {
	switch s.length {
	case 1:
		return fmt.Sprintf("jump %d", s.last)
	case 2:
		return fmt.Sprintf("jumps %d and %d", s.last-1, s.last)
	}
	return fmt.Sprintf("jumps %d to %d", s.last-s.length+1, s.last)
}
