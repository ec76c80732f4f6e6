package coach

import (
	"context"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// An Assessment is what the coach knows of a game as it stands.
type Assessment struct {
	Game engine.Game
	solver.Evaluation
	Undo UndoPoint
	Last *Critique // nil before the first jump
}

// Glance assesses a game from what is already proved. It never searches.
func (c *Coach) Glance(g engine.Game) Assessment {
	r, n := c.read(g), len(g.Jumps)
	a := Assessment{Game: g, Evaluation: r.positions[n], Undo: undoPoint(r.positions)}
	if n > 0 {
		last := c.critique(r, n)
		a.Last = &last
	}
	return a
}

// Assess searches for the verdict, the undo point and the cost of the last jump.
func (c *Coach) Assess(ctx context.Context, g engine.Game) Assessment {
	c.Counts(g.Puzzle) // so that no later Glance has to find them
	withShare(ctx, verdictsShare, func(ctx context.Context) { c.Solver.Verdicts(ctx, g) })
	c.proveLast(ctx, g)
	return c.Glance(g)
}

// assessBriefly waits for the verdict. In a lost game it then gives only a moment
// to the best finish and the undo point, which can take far longer.
func (c *Coach) assessBriefly(ctx context.Context, g engine.Game) Assessment {
	if c.Solver.Verdict(ctx, g.Now()).Verdict == solver.Lost {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		if g.Puzzle.GoalPegs() == 1 {
			withShare(ctx, 0.5, func(ctx context.Context) { c.Solver.Best(ctx, g.Now()) })
		}
		c.Solver.Verdicts(ctx, g)
	}
	return c.Glance(g)
}

// Status gives the verdict in a few words, for a line that is always on show.
func (a Assessment) Status() string {
	p := a.Game.Now()
	if a.Verdict == solver.Winnable && !p.Solved() {
		return "still winnable"
	}
	return Outlook(p, a.Evaluation)
}

// Standing answers the question "can this still be won?".
func (a Assessment) Standing() string {
	switch p := a.Game.Now(); {
	case p.Solved():
		return Ending(p)
	case a.Verdict == solver.Winnable:
		return "Yes, you can still win from here."
	case a.Verdict == solver.Undecided:
		return "Undecided: the coach has neither found a win nor proved that there is none. You can play on."
	case a.Last == nil:
		return a.hopeless()
	default:
		return paragraph(lossWords(p, a.Evaluation), a.Undo.Text())
	}
}

// hopeless speaks of a puzzle that is lost before its first jump.
func (a Assessment) hopeless() string {
	switch p := a.Game.Puzzle; {
	case p.Stuck():
		return "This puzzle cannot be solved: nothing can jump."
	case OnlyGoalLost(p, a.Evaluation) && a.Best.Pegs == 1:
		return "No game from this start ends on " + goalName(p) + ", but you can finish with one peg elsewhere."
	default:
		return paragraph("This puzzle cannot be solved, whatever you play.", finishWords(p, a.Best))
	}
}

// Note returns the one thing to say about the game at a level of help.
func (a Assessment) Note(level Level) Note {
	if a.Last == nil {
		switch {
		case level == Guided && a.Verdict == solver.Lost:
			return Note{Text: a.hopeless(), Tone: Alarm}
		case level == Guided && a.Verdict == solver.Undecided:
			return Note{Text: "Whether this puzzle can be solved is still undecided. You can play it all the same."}
		}
		return Note{}
	}
	note := a.Last.Note(level)
	if level == Guided {
		// The loss is news, though the jump that caused it is not known.
		if a.Undo.FirstLost == a.Last.Number && !a.Undo.Exact() {
			note = Note{Text: a.Standing(), Tone: Alarm}
		}
		_, note.OfferUndo = a.Undo.Target()
	}
	return note
}

// Marks returns the last jump's flags that are worth drawing on the board.
func (a Assessment) Marks(level Level) []Flag {
	if a.Last == nil || level == Silent {
		return nil
	}
	flags := a.Last.Flags
	if level == Notes {
		flags = a.Last.seen
	}
	return slices.DeleteFunc(slices.Clone(flags), func(f Flag) bool { return !f.Notable || f.Kind == heuristics.CountSpent })
}

// longestThought lets a game that is left alone fall idle.
const longestThought = 5 * time.Second

// ThinkAhead proves what it can about every jump that could come next, so that
// its critique is ready when it is made. It returns when done or when ctx ends.
func (c *Coach) ThinkAhead(ctx context.Context, g engine.Game) {
	ctx, cancel := context.WithTimeout(ctx, longestThought)
	defer cancel()
	p := g.Now()
	jumps := c.Solver.Jumps(ctx, p)
	if p.GoalPegs() > 1 {
		return
	}
	for _, j := range jumps {
		if j.Verdict == solver.Lost && ctx.Err() == nil {
			c.Solver.Best(ctx, p.After(j.Jump))
		}
	}
}
