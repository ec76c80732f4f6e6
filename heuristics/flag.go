package heuristics

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Kind is a kind of flag, spelt as in reports.
type Kind string

// The kinds of flag.
const (
	Island       Kind = "island"
	ArmTip       Kind = "arm-tip"
	Outward      Kind = "outward"
	LonePair     Kind = "lone-pair"
	NeglectedArm Kind = "neglected-arm"
	CountSpent   Kind = "count-spent"
	Chain        Kind = "chain"
	Block        Kind = "block"
)

// Praise reports whether the kind is a good habit rather than a warning sign.
func (k Kind) Praise() bool { return k == Chain || k == Block }

// A Flag is something that a jump brings about and a person can see. Its text
// describes and does not judge.
type Flag struct {
	Kind  Kind
	Holes engine.Position
	Text  string

	Count Count // the count that a CountSpent jump lowers
	Cost  int   // by how much
	Spare int   // and what is then left to spare
}

// Pegs starts a sentence about one or more pegs, and goes on with the words that agree.
func Pegs(b *engine.Board, pegs engine.Position, one, several string) string {
	if pegs.Count() == 1 {
		return "The peg on " + notation.List(b, pegs) + " " + one
	}
	return "The pegs on " + notation.List(b, pegs) + " " + several
}

func (w watch) outwardFlag(j engine.Jump) Flag {
	b, centre := w.board, "the middle"
	if w.start.Goal.Count() == 1 {
		centre = b.HoleName(w.start.Goal.First())
	}
	text := "That jump goes outward, away from " + centre
	if corners := b.Corners(); corners.Has(j.To) && !corners.Has(j.From) {
		text += " and " + cornerWords(b, j.To)
	}
	return Flag{Kind: Outward, Holes: engine.PositionOf(j.To), Text: text + "."}
}

// cornerWords tells a landing hole that no jump passes over as a person sees it.
// Where no jump runs along the rim, the whole rim is such holes.
func cornerWords(b *engine.Board, h engine.Hole) string {
	isTip := slices.ContainsFunc(b.Arms, func(arm engine.Arm) bool { return arm.Tip.Has(h) })
	if b.Grid == engine.Triangular && !isTip {
		return "onto the rim"
	}
	return "into a corner"
}

func countFlag(c Count, j engine.Jump, cost, spare int) Flag {
	left := "nothing"
	if spare > 0 {
		left = strconv.Itoa(spare)
	}
	text := fmt.Sprintf("That jump lowers %s by %d, leaving %s to spare.", c.Name, cost, left)
	return Flag{Kind: CountSpent, Holes: j.Holes(), Text: text, Count: c, Cost: cost, Spare: spare}
}

func chainFlag(s Sighting, j engine.Jump) Flag {
	text := fmt.Sprintf("That makes a chain of %d jumps, each opened by the one before.", s.Chain)
	if s.Sweep == s.Chain {
		text = fmt.Sprintf("One peg has made %d jumps in a row.", s.Sweep)
	}
	return Flag{Kind: Chain, Holes: engine.PositionOf(j.To), Text: text}
}

func blockFlag(b *engine.Board, r Removal) Flag {
	text := fmt.Sprintf("That clears %s as %s, and the catalyst is back on %s.", r.Subject(b), r.Shape.WithArticle(), notation.List(b, r.Home))
	return Flag{Kind: Block, Holes: r.Clears, Text: text}
}
