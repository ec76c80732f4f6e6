package coach

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A Truth is what is proved about a flag.
type Truth uint8

// The truths.
const (
	NotYetKnown   Truth = iota
	Harmless            // the game can still be won
	Cause               // the jump lost the game, and the reason names this peg or count
	Beside              // the jump is a mistake, but nothing shows that this is why
	NoFurtherCost       // the game was already lost, and the jump is no mistake
)

func (t Truth) String() string {
	return [...]string{"not-yet-known", "harmless", "cause", "beside-a-mistake", "no-further-cost"}[t]
}

// A Flag is something that a person can see, with what is proved about it.
type Flag struct {
	heuristics.Flag
	Truth   Truth
	Detail  string // the truth in words
	Notable bool   // worth a person's attention; the others are only for the record
}

// Sentence returns what can be seen, and then what is proved.
func (f Flag) Sentence() string { return paragraph(f.Text, f.Detail) }

// aboutPegs reports whether the flag's holes are pegs that may be hard to fetch.
func (f Flag) aboutPegs() bool {
	return f.Kind == heuristics.Island || f.Kind == heuristics.ArmTip || f.Kind == heuristics.LonePair
}

// weigh adds the truth to a flag that the jump raised.
func (cr Critique) weigh(f Flag) Flag {
	switch {
	case cr.Mistake:
		f.Truth, f.Detail = Beside, "The jump was a mistake, though not necessarily for this reason."
		f.Notable = f.Kind != heuristics.CountSpent || f.Notable || overspends(f.Flag)
		if f.Spare < 0 {
			f.Detail = "A count never rises, so that alone rules the goal out."
		}
	case cr.Now.Verdict == solver.Winnable:
		f.Truth, f.Detail = Harmless, cr.harmless(f)
	case cr.Sound && cr.After.SurvivorTaken:
		f.Truth, f.Detail, f.Notable = NoFurtherCost, "The goal was already out of reach.", false
	case cr.Sound:
		f.Truth, f.Detail = NoFurtherCost, "The goal was already out of reach, and this costs nothing more."
		f.Notable = f.Notable && f.Kind != heuristics.CountSpent
	default:
		f.Detail = "Whether that matters is not yet known."
	}
	if f.Kind.Praise() {
		f.Detail = ""
	}
	f.Detail = paragraph(shortfall(f.Flag), f.Detail)
	return f
}

// shortfall says how far a count is below the goal's. That amounts to a verdict,
// so it is no part of what the flag itself says.
func shortfall(f heuristics.Flag) string {
	if f.Spare >= 0 {
		return ""
	}
	return fmt.Sprintf("It is now %d short of what the goal needs.", -f.Spare)
}

// overspends reports whether a flag's jump is the one that takes its count below the goal's.
func overspends(f heuristics.Flag) bool { return f.Spare < 0 && f.Spare+f.Cost >= 0 }

func (cr Critique) harmless(f Flag) string {
	switch {
	case cr.After.Solved():
		return "The goal is reached."
	case f.aboutPegs():
		return "No harm done: " + fetching(cr.After, cr.Now.Line, f.Holes) + "."
	case f.Kind == heuristics.CountSpent && f.Spare == 0:
		return "You can still win, but a count never rises, so no later jump may lower this one."
	case f.Kind == heuristics.NeglectedArm && f.Holes&^cr.After.Goal != 0:
		return "You can still win, but keep a peg that can reach it."
	}
	return "You can still win."
}

// fetching tells how a winning line first deals with any of the given pegs.
func fetching(p engine.Puzzle, line []engine.Jump, pegs engine.Position) string {
	b := p.Board
	i := slices.IndexFunc(line, func(j engine.Jump) bool { return j.Holes()&pegs != 0 })
	if i < 0 {
		return "there is still a win, which leaves " + notation.List(b, pegs) + " in place"
	}
	j := line[i]
	if i == 0 {
		return "you can still win, starting with " + b.JumpName(j)
	}
	deed := fmt.Sprintf("%s jumps out to %s", b.HoleName(j.From), b.HoleName(j.To))
	if !pegs.Has(j.From) {
		deed = fmt.Sprintf("%s takes %s", b.JumpName(j), b.HoleName(j.Over))
	}
	partner := engine.PositionOf(j.From, j.Over) &^ pegs
	for _, earlier := range slices.Backward(line[:i]) {
		if partner.Has(earlier.To) {
			return fmt.Sprintf("there is still a win, in which %s brings a partner and then %s", b.JumpName(earlier), deed)
		}
	}
	return "there is still a win, in which " + deed
}

// blame marks the flags whose peg or count is named by the reason for a losing jump.
func (cr Critique) blame() []Flag {
	flags := slices.Clone(cr.Flags)
	if !cr.LostTheGame() {
		return flags
	}
	for i, f := range flags {
		switch doomed := cr.Reason.Holes & f.Holes; {
		case cr.Reason.Kind == ReasonDoomedPeg && f.aboutPegs() && doomed != 0:
			flags[i].Truth = Cause
			flags[i].Detail = "That is the cause: no jumps can ever clear " + notation.Join(cr.After.Board.HoleNames(doomed), "or") + "."
		case cr.Reason.Kind == ReasonResourceCount && f.Kind == heuristics.CountSpent && slices.Equal(cr.Reason.Weights, f.Count.Weights):
			flags[i].Truth, flags[i].Detail = Cause, shortfall(f.Flag)+" That is the cause: a count never rises."
		}
	}
	return flags
}
