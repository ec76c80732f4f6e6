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
	verdict, line := verdictWords(a)
	s.block(wrap(verdict, "") + wrap(MoveList(a.Puzzle.Board, line), "  "))
	switch {
	case a.Puzzle.Solved():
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

// verdictWords returns the verdict in words, which end by introducing the line to show, if there is one.
func verdictWords(a coach.Analysis) (string, []engine.Jump) {
	p, line := a.Puzzle, a.BestLine()
	switch {
	case p.Solved():
		return "Won: this position is the goal.", nil
	case a.Verdict == solver.Winnable:
		return fmt.Sprintf("Winnable, with %s in %s:", notation.Amount(len(line), "jump"), notation.Amount(len(engine.Moves(line)), "move")), line
	case a.Verdict == solver.Undecided:
		return "Undecided: the search ran out of time or memory before it found a win or proved a loss. A larger --budget may settle it.", nil
	case coach.ResultOf(p) == coach.OnePegElsewhere:
		return "The goal hole is out of reach: the last peg stands on " + holeList(p.Board, p.Pegs) + ".", nil
	case p.Stuck():
		return "Lost: nothing can jump.", nil
	case !coach.HasBestFinish(p):
		return "Lost: the goal pattern cannot be made.", nil
	}
	verdict := "Lost: the goal cannot be reached."
	if coach.OnlyGoalLost(p, a.Evaluation) {
		verdict = "The goal hole is out of reach."
	}
	switch pegs := notation.Amount(a.Best.Pegs, "peg"); {
	case len(line) == 0:
		return verdict, nil
	case a.Best.Pegs == 1:
		return fmt.Sprintf("The goal hole is out of reach, but one peg is still possible, on %s:", holeList(p.Board, p.Pegs.After(line...))), line
	case a.Best.Proved():
		return fmt.Sprintf("%s The best finish %sis %s:", verdict, coach.Sparing(p), pegs), line
	default:
		return fmt.Sprintf("%s The best finish found %sleaves %s, and fewer are not ruled out:", verdict, coach.Sparing(p), pegs), line
	}
}
