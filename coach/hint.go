package coach

import (
	"context"
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A HintKind is what a hint's idea is about.
type HintKind uint8

// The kinds of hint.
const (
	NoHint     HintKind = iota // there is no jump to suggest
	BlockHint                  // a block removal
	ChainHint                  // a chain or a sweep
	RescueHint                 // a peg that is on its own
	CornerHint                 // a peg that has to jump out of a corner
	FinishHint                 // the last few jumps
	PegHint                    // a peg that can be taken
)

// A HintStep gives a little more away than the one before.
type HintStep struct {
	Name  string // idea, region, peg or jump
	Text  string
	Holes engine.Position // what the text points at
}

// A Hint leads to a jump in four steps. Where there is no jump to suggest, its
// one step says why.
type Hint struct {
	Kind      HintKind
	Steps     []HintStep
	Jump      engine.Jump
	OK        bool                // Jump is set
	Wins      bool                // it keeps the win; otherwise it keeps the best finish found in a lost game
	Block     *heuristics.Removal // the block of a BlockHint
	OfferUndo bool                // the game is lost, and has an undo point
}

// Hint suggests a jump that keeps the win or, in a lost game, the best finish.
func (c *Coach) Hint(ctx context.Context, g engine.Game) Hint {
	p := g.Now()
	if place := c.mapFrom(p); len(place.rest()) > 0 {
		a := advice{line: place.rest()}
		if block, ok := place.block(c.Observer); ok {
			a.block = &block
		}
		return a.hint(g)
	}
	if p.Solved() {
		return wordsOnly("You have won, so there is nothing left to find.")
	}
	a := c.assessBriefly(ctx, g)
	hint := wordsOnly(a.Standing())
	switch {
	case a.Verdict == solver.Winnable:
		return c.advise(ctx, g, a.Line).hint(g)
	case a.Verdict == solver.Undecided:
		return wordsOnly("No hint yet: the coach has neither found a win from here nor proved that there is none. Play on, and ask again with fewer pegs.")
	case p.Stuck() && a.Last != nil:
		hint = wordsOnly(paragraph("Nothing can jump.", a.Undo.Text()))
	case p.GoalPegs() == 1 && len(a.Best.Line) > 0:
		hint = advice{line: a.Best.Line}.steps(p, PegHint, HintStep{
			Text:  paragraph(a.Standing(), fmt.Sprintf("To play on for %s, take the peg on %s next.", notation.Amount(a.Best.Pegs, "peg"), c.Board.HoleName(a.Best.Line[0].Over))),
			Holes: engine.PositionOf(a.Best.Line[0].Over),
		})
	}
	_, hint.OfferUndo = a.Undo.Target()
	return hint
}

func wordsOnly(text string) Hint { return Hint{Steps: []HintStep{{Name: "idea", Text: text}}} }

func (a advice) hint(g engine.Game) Hint {
	kind, idea := a.idea(g)
	hint := a.steps(g.Now(), kind, idea)
	hint.Wins = true
	return hint
}

func (a advice) steps(p engine.Puzzle, kind HintKind, idea HintStep) Hint {
	b, j := p.Board, a.line[0]
	peg := engine.PositionOf(j.From)
	region, area := heuristics.Region(b, peg)
	var role, sequel string
	switch {
	case kind == BlockHint:
		role, sequel = catalystRole(*a.block, j), sequelWords(b, "The block then goes on with", a.block.Rest)
	case kind == ChainHint:
		sequel = sequelWords(b, "The chain can go on with", a.chain)
	}
	idea.Name = "idea"
	return Hint{Kind: kind, Jump: j, OK: true, Block: a.block, Steps: []HintStep{
		idea,
		{"region", "Look at " + region + ". The next jump starts there.", area},
		{"peg", paragraph("Jump with the peg on "+b.HoleName(j.From)+".", role), peg},
		{"jump", paragraph(fmt.Sprintf("Play %s, over %s.", b.JumpName(j), b.HoleName(j.Over)), sequel), j.Holes()},
	}}
}

func sequelWords(b *engine.Board, opening string, jumps []engine.Jump) string {
	if len(jumps) < 2 {
		return ""
	}
	return opening + " " + strings.Join(b.JumpNames(jumps[1:]), " ") + "."
}

func catalystRole(r heuristics.Removal, j engine.Jump) string {
	switch {
	case engine.PositionOf(j.From, j.To) != r.Catalyst:
		return ""
	case r.Home.Has(j.From):
		return "It is the catalyst: a helper that jumps out now and comes back later."
	}
	return "It is the catalyst, on its way home."
}
