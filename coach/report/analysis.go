package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// AnalysisText prints the analysis of a position.
func AnalysisText(w io.Writer, a coach.Analysis) error {
	var s sheet
	s.heading(puzzleTitle(a.Puzzle))
	s.block(Diagram{Puzzle: a.Puzzle, Marked: a.Reason.Holes}.Text())
	s.block(wrap(verdictSentences(a), "") + wrap(MoveList(a.Puzzle.Board, a.BestLine()), "  "))
	switch {
	case a.Verdict == solver.Winnable && a.Asked.Shortest && a.Shortest:
		s.paragraph("This is proved shortest: no solution has fewer moves.")
	case a.Verdict == solver.Winnable && a.Asked.Shortest:
		s.paragraph("This is the shortest solution found, but it is not proved shortest. A larger --budget may settle that.")
	case a.Verdict == solver.Lost && !a.Asked.Why:
		s.paragraph("Add --why for the reason.")
	}
	if a.Reason.Kind != coach.NoReason {
		s.heading("Why")
		for _, paragraph := range a.Reason.Paragraphs() {
			s.paragraph(paragraph)
		}
		for _, sc := range proofScenes(a.Puzzle, a.Reason) {
			s.scene(sc)
		}
	}
	if len(a.Options) > 0 {
		rows := []string{"jump\tafter it\tflags"}
		for _, cr := range a.Options {
			rows = append(rows, fmt.Sprintf("%s\t%s\t%s", a.Puzzle.Board.JumpName(cr.Jump), coach.Outlook(cr.After, cr.Now), strings.Join(flagKinds(cr.Flags), ", ")))
		}
		s.table(rows)
	}
	return s.writeTo(w)
}

// verdictSentences ends by introducing the best line, if there is one.
func verdictSentences(a coach.Analysis) string {
	p, line := a.Puzzle, a.BestLine()
	length := fmt.Sprintf("%s in %s", notation.Amount(len(line), "jump"), notation.Amount(len(engine.Moves(line)), "move"))
	switch {
	case p.Solved():
		return "Won: this position is the goal."
	case a.Verdict == solver.Winnable:
		return "Winnable, with " + length + ":"
	case a.Verdict == solver.Undecided:
		return "Undecided: the search ran out of time or memory before it found a win or proved a loss. A larger --budget may settle it."
	case coach.ResultOf(p) == coach.OnePegElsewhere:
		return coach.Ending(p)
	case p.Stuck():
		return "Lost: nothing can jump."
	case len(line) == 0:
		return "Lost: the goal cannot be reached."
	case a.Best.Pegs == 1 && p.GoalPegs() == 1:
		return fmt.Sprintf("The goal hole is out of reach, but one peg is still possible, on %s:", holeList(p.Board, p.Pegs.After(line...)))
	case p.Goal.Count() == 1 && a.Best.AtLeast <= 1:
		return fmt.Sprintf("The goal hole is out of reach. The best finish found leaves %s, and fewer are not ruled out:", notation.Amount(a.Best.Pegs, "peg"))
	case a.Best.Proved():
		return fmt.Sprintf("Lost: the goal cannot be reached. The best finish is %s:", notation.Amount(a.Best.Pegs, "peg"))
	}
	return fmt.Sprintf("Lost: the goal cannot be reached. The best finish found leaves %s, and fewer are not ruled out:", notation.Amount(a.Best.Pegs, "peg"))
}
