package tui

import (
	"context"
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

func playOverlays(c *coach.Coach) []overlay {
	return []overlay{
		{name: "Winning jumps", about: "each jump's verdict", draw: func(ctx context.Context, g engine.Game) layer {
			return verdictsLayer(g.Now(), c.Solver.Jumps(ctx, g.Now()))
		}},
		{name: "Flags", about: "pegs left on their own", draw: func(_ context.Context, g engine.Game) layer {
			return flagsLayer(g.Now())
		}},
		{name: "Blocks", about: "shapes to clear", draw: func(_ context.Context, g engine.Game) layer {
			return blocksLayer(c.Board, c.Observer.Blocks(g))
		}},
	}
}

func verdictsLayer(p engine.Puzzle, answers []solver.JumpAnswer) (l layer) {
	if len(answers) == 0 {
		l.text.say(tonePlain, "Nothing can jump.")
	}
	for _, kind := range []struct {
		verdict    solver.Verdict
		sign, name string
		tone       tone
	}{
		{solver.Winnable, "✓", "can still win", toneGood},
		{solver.Lost, "✗", "cannot reach the goal", toneBad},
		{solver.Undecided, "?", "undecided", toneWarn},
	} {
		var jumps []engine.Jump
		for _, a := range answers {
			if a.Verdict == kind.verdict {
				jumps = append(jumps, a.Jump)
				l.marks.judged(a.Jump, kind.sign, kind.tone)
			}
		}
		if len(jumps) > 0 {
			l.text.item(styled(kind.tone|toneBold, kind.sign+" "), styled(kind.tone, kind.name+": "), plain(spellJumps(p.Board, jumps)))
		}
	}
	l.explainSigns(p.Board)
	return l
}

func flagsLayer(p engine.Puzzle) (l layer) {
	b := p.Board
	tips := heuristics.CutOffTips(b, p.Pegs)
	for _, seen := range []struct {
		kind  heuristics.Kind
		name  string
		holes engine.Position
	}{
		{heuristics.LonePair, "in a lone pair", heuristics.LonePairs(b, p.Pegs) &^ tips},
		{heuristics.Island, "on its own, an island", heuristics.Islands(b, p.Pegs) &^ tips},
		{heuristics.ArmTip, "cut off at a tip", tips},
	} {
		if pair, t := flagPair(seen.kind); seen.holes != 0 {
			l.marks.ring(seen.holes, pair, t)
			l.text.item(styled(t, pair[:1]+"●"+pair[1:]+" "), plain(seen.name+": "+notation.List(b, seen.holes)))
		}
	}
	if len(l.text) == 0 {
		l.text.say(tonePlain, "There is no island, lone pair or cut-off tip.")
		return l
	}
	l.text.gap()
	l.text.say(toneDim, "A flag is no verdict. Ask which peg could fetch these.")
	return l
}

// blocksLayer outlines the blocks under way, and then the largest that do not overlap them.
func blocksLayer(b *engine.Board, blocks heuristics.Blocks) (l layer) {
	available := slices.Clone(blocks.Available)
	slices.SortStableFunc(available, func(x, y heuristics.Removal) int { return y.Clears.Count() - x.Clears.Count() })
	all := slices.Concat(blocks.UnderWay, available)
	var taken engine.Position
	shown := 0
	for _, r := range all {
		if (r.Clears|r.Catalyst)&taken != 0 || shown == 3 {
			continue
		}
		t, state := toneA+tone(shown), ""
		taken |= r.Clears | r.Catalyst
		shown++
		if r.Paused {
			state = ", paused"
		} else if len(r.Made) > 0 {
			state = ", under way"
		}
		number := fmt.Sprint(shown)
		l.marks.outline(r.Clears, t)
		for h := range r.Catalyst.Holes() {
			l.marks.tag(h, number, t)
		}
		l.text.item(styled(t|toneBold, number+" "), styled(t, sentence(r.Shape.String()+state)),
			plain(" Catalyst "+notation.List(b, r.Catalyst)+": "+spellJumps(b, r.Rest)))
	}
	if shown == 0 {
		l.text.say(tonePlain, "No block can be cleared from here.")
		return l
	}
	l.text.gap()
	if more := len(all) - shown; more > 0 {
		l.text.line(styled(toneDim, fmt.Sprintf("Not drawn: %d more.", more)))
	}
	l.text.say(toneDim, "A block tidies the board, but not every one keeps the win.")
	return l
}
