package coach

import (
	"context"
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// A Critique is the coach's judgement of one jump.
type Critique struct {
	Number        int // jumps count from 1
	Jump          engine.Jump
	Before, After engine.Puzzle
	Was, Now      solver.Evaluation

	// Each is set only when proved. With neither, it is not yet known.
	Mistake bool // it turns winnable into lost or, when the goal is one peg, raises the fewest pegs
	Sound   bool // it does not

	Better    []engine.Jump // at a mistake: jumps that keep the win or, in a lost game, the best finish
	AllBetter bool          // no other jump does
	Flags     []Flag
	Reason    Reason // why the jump lost the game, or that a later mistake left no jump; set by Explain

	seen []Flag // every flag, praise included, with nothing that depends on a verdict
	// The chain that ended with the jump before, if it is still to be praised,
	// and whether all its jumps were sound.
	endedChain      int
	endedChainSound bool
}

// Critique judges the last jump of a game, which has at least one.
func (c *Coach) Critique(ctx context.Context, g engine.Game) Critique {
	c.proveLast(ctx, g)
	return *c.Glance(g).Last
}

// Options judges each legal jump of a game's position by its verdict, in the
// order of Legal. It does not search for the fewest pegs.
func (c *Coach) Options(ctx context.Context, g engine.Game) []Critique {
	jumps := c.Solver.Jumps(ctx, g.Now())
	options := make([]Critique, len(jumps))
	for i, j := range jumps {
		options[i] = *c.Glance(g.Play(j.Jump)).Last
	}
	return options
}

// better lists the jumps that are known to do better than a mistake.
func (c *Coach) better(cr Critique) (better []engine.Jump, all bool) {
	line, all := cr.Was.Best.Line, cr.Was.Best.Proved()
	if cr.LostTheGame() {
		line, all = cr.Was.Line, true
	}
	for _, j := range cr.Before.Legal() {
		e := c.Solver.Known(cr.Before.After(j))
		keeps, fails := e.Verdict == solver.Winnable, e.Verdict == solver.Lost
		if !cr.LostTheGame() {
			keeps, fails = e.Best.Pegs > 0 && e.Best.Pegs <= cr.Was.Best.Pegs, e.Best.Pegs == 0 || e.Best.AtLeast > cr.Was.Best.Pegs
		}
		if keeps || len(line) > 0 && j == line[0] {
			better = append(better, j)
		} else if !fails && j != cr.Jump {
			all = false
		}
	}
	return better, all
}

// LostTheGame reports whether the jump turned winnable into lost.
func (cr Critique) LostTheGame() bool {
	return cr.Was.Verdict == solver.Winnable && cr.Now.Verdict == solver.Lost
}

// OnlyGoalLost reports whether the goal hole is out of reach after the jump,
// while one peg elsewhere is not ruled out.
func (cr Critique) OnlyGoalLost() bool {
	return OnlyGoalLost(cr.After, cr.Now)
}

func (cr Critique) tookSurvivor() bool { return cr.After.SurvivorTaken && !cr.Before.SurvivorTaken }

// nothingAtStake reports whether the goal pattern or the survivor is lost. No
// later jump can then be a mistake, so none earns a warning or praise.
func (cr Critique) nothingAtStake() bool {
	return cr.Now.Verdict == solver.Lost && !HasBestFinish(cr.After)
}

// Headline says in one sentence what the jump did.
func (cr Critique) Headline() string {
	return fmt.Sprintf("Jump %d, %s, %s.", cr.Number, cr.Before.Board.JumpName(cr.Jump), cr.effect())
}

func (cr Critique) effect() string {
	switch was, now := cr.Was.Best, cr.Now.Best; {
	case cr.After.Solved():
		return "won the game"
	case cr.tookSurvivor():
		return "took the survivor"
	case cr.LostTheGame() && cr.OnlyGoalLost():
		return "put " + goalName(cr.After) + " out of reach"
	case cr.LostTheGame():
		return "lost the game"
	case cr.Mistake && was.Proved() && now.Proved():
		return fmt.Sprintf("raised the best finish from %s to %d", notation.Amount(was.Pegs, "peg"), now.Pegs)
	case cr.Mistake:
		return fmt.Sprintf("gave up a finish with %s", notation.Amount(was.Pegs, "peg"))
	case cr.Now.Verdict == solver.Winnable:
		return "kept the win"
	case cr.Sound && now.Proved() && cr.After.GoalPegs() == 1:
		return "kept the best finish at " + notation.Amount(now.Pegs, "peg")
	case cr.Sound:
		return "came when the game was already lost"
	}
	return "is not judged: the search did not finish"
}

// Advice names what would have been better than a mistake.
func (cr Critique) Advice() string {
	if !cr.Mistake {
		return ""
	}
	if cr.Before.Solved() {
		return "The goal was already reached, so no jump was needed."
	}
	jumps, kept := someJumps(cr.Before.Board, cr.Better), "the win"
	if !cr.LostTheGame() {
		kept = "a finish with " + notation.Amount(cr.Was.Best.Pegs, "peg")
	}
	opening := "Playing "
	if cr.AllBetter && len(cr.Better) == 1 {
		opening = "Only "
	}
	return opening + jumps + " would have kept " + kept + "."
}
