package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// CensusText prints a census as a table with a bar for each number of jumps.
func CensusText(w io.Writer, p engine.Puzzle, c solver.CensusResult, winning bool) error {
	const longestBar = 40
	var s sheet
	s.heading(puzzleTitle(p))
	counted := "positions"
	if winning {
		counted = "winnable"
	}
	most := slices.Max(append([]int{0}, c.Levels...))
	if most == 0 {
		s.paragraph("No position can be won: the puzzle is lost from the start.")
		return s.writeTo(w)
	}
	rows, total := []string{fmt.Sprintf("jumps\tpegs\t%11s", counted)}, 0
	for jumps, positions := range c.Levels {
		bar := strings.Repeat("#", (longestBar*positions+most/2)/most)
		rows = append(rows, fmt.Sprintf("%5d\t%4d\t%11s  %s", jumps, p.Pegs.Count()-jumps, thousands(strconv.Itoa(positions)), bar))
		total += positions
	}
	s.table(append(rows, fmt.Sprintf("total\t\t%11s", thousands(strconv.Itoa(total)))))
	s.paragraph("Positions that are the same but for a symmetry of the puzzle count once.")
	if !winning {
		s.paragraph("Solutions: "+thousands(c.Solutions.String())+".", randomPlay(c.RandomWin))
	}
	return s.writeTo(w)
}

func randomPlay(chance float64) string {
	switch {
	case chance == 0:
		return ""
	case chance > 0.1:
		return fmt.Sprintf("Jumping at random wins %.3g%% of games.", 100*chance)
	}
	return fmt.Sprintf("Jumping at random wins about one game in %s.", thousands(fmt.Sprintf("%.0f", 1/chance)))
}

// thousands groups digits by three. It takes text, since solutions outgrow every integer type.
func thousands(digits string) string {
	if head := len(digits) - 3; head > 0 {
		return thousands(digits[:head]) + "," + digits[head:]
	}
	return digits
}
