package drill

import (
	"context"
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/task"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// Answer gives the solution in words, and as a line to play out. A returning
// drill keeps no line, so its own is searched for.
func (d Drill) Answer(ctx context.Context, c *coach.Coach) task.Response {
	if d.Line == nil {
		solution := c.Solution(ctx, engine.Game{Puzzle: d.Crux()})
		if d.Line = solution.Line; len(d.Line) == 0 || d.Kind == OwnMistake {
			return task.Response{Text: solution.Text, Shown: engine.Game{Puzzle: d.Crux(), Jumps: d.Line}}
		}
	}
	b := d.Puzzle.Board
	jumps := b.JumpNames(d.Line)
	line := strings.Join(jumps, " ")
	r := task.Response{Text: "One way: " + line + ".", Shown: engine.Game{Puzzle: d.Crux(), Jumps: d.Line}}
	switch {
	case d.Kind == OnlyJump:
		r.Text = fmt.Sprintf("%s. The whole finish: %s.", jumps[0], line)
	case d.Kind == SpotMistake:
		r.Text = fmt.Sprintf("Jump %d, %s. In its place this wins: %s.", d.Sound+1, b.JumpName(d.Played[d.Sound]), line)
	case d.Kind == BestFinish:
		r.Text = fmt.Sprintf("%d pegs. %s", d.Fewest, r.Text)
	case d.Fewest > 0:
		left := notation.List(b, d.Puzzle.Pegs.After(d.Line...))
		r.Text = fmt.Sprintf("No. %s A best line is %s, which ends on %s.", c.Proof(ctx, d.Puzzle).Headline, line, left)
	case d.Kind == Winnable:
		r.Text = "Yes: " + line + "."
	}
	return r
}
