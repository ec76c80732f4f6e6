package coach

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// A Solution is the best line that the coach can show from a position.
type Solution struct {
	Text string
	Line []engine.Jump
	Wins bool // otherwise it is the best finish found in a lost position
}

// Solution returns a winning line or, in a lost game, the best finish.
func (c *Coach) Solution(ctx context.Context, g engine.Game) Solution {
	p := g.Now()
	if line := c.mapFrom(p).rest(); len(line) > 0 {
		return Solution{Text: "Here is a win in " + notation.Amount(len(line), "jump") + ", from the map of block removals.", Line: line, Wins: true}
	}
	switch a := c.assessBriefly(ctx, g); {
	case p.Solved():
		return Solution{Text: "You have already won, so there is nothing left to show.", Wins: true}
	case a.Verdict == solver.Winnable:
		return Solution{Text: "Here is a win in " + notation.Amount(len(a.Line), "jump") + ".", Line: a.Line, Wins: true}
	case p.Stuck() && a.Last != nil:
		return Solution{Text: paragraph("Nothing can jump, so there is no line to show.", a.Undo.Text())}
	case a.Verdict == solver.Lost && p.GoalPegs() == 1 && len(a.Best.Line) > 0:
		return Solution{Text: paragraph(a.Standing(), "Here is a line that leaves "+notation.Amount(a.Best.Pegs, "peg")+"."), Line: a.Best.Line}
	default:
		return Solution{Text: a.Standing()}
	}
}
