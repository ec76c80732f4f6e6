package coach

import (
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
)

// idea returns the first step of a hint: what the advised jump is for, in terms
// of this very position. The advice's line wins.
func (a advice) idea(g engine.Game) (HintKind, HintStep) {
	p, j := g.Now(), a.line[0]
	b := p.Board
	if a.block != nil {
		return BlockHint, blockIdea(b, *a.block)
	}
	if len(a.line) == 1 {
		return FinishHint, HintStep{
			Text:  fmt.Sprintf("One jump wins the game. It takes the peg on %s.", b.HoleName(j.Over)),
			Holes: engine.PositionOf(j.Over),
		}
	}
	if sofar := heuristics.ChainLength(g.Play(j)); sofar > 1 && sofar+len(a.chain) > longChain {
		last := g.Jumps[len(g.Jumps)-1]
		return ChainHint, HintStep{
			Text:  fmt.Sprintf("Keep the chain going: your last jump, %s, opened another that keeps the win.", b.JumpName(last)),
			Holes: last.Holes(),
		}
	}
	if len(a.chain) >= longChain {
		return ChainHint, chainIdea(b, a.chain)
	}
	if lone := heuristics.Islands(b, p.Pegs) & b.Neighbours(j.To); lone != 0 {
		text := heuristics.Pegs(b, lone, "is an island. Land a peg next to it.", "are islands. Land a peg next to them.")
		return RescueHint, HintStep{Text: text, Holes: lone}
	}
	if len(a.line) <= forcedFinish {
		last := a.line[len(a.line)-1]
		text := fmt.Sprintf("Only %d jumps to go, so plan them all. Work back from %s as the last one.", len(a.line), b.JumpName(last))
		return FinishHint, HintStep{Text: text, Holes: last.Holes()}
	}
	if corners := b.Corners() & engine.Jumpers(p.Legal()) &^ p.Goal; corners.Has(j.From) {
		text := heuristics.Pegs(b, corners, "can never be jumped over there, so it has to jump out. It can safely leave now.",
			"can never be jumped over where they stand, so they have to jump out. Find one that can leave now and keep the win.")
		return CornerHint, HintStep{Text: text, Holes: corners}
	}
	way := "Take the peg on %s next."
	if heuristics.IsOutward(p, j) {
		way = "An outward jump is fine here. Take the peg on %s with one."
	}
	return PegHint, HintStep{Text: fmt.Sprintf(way, b.HoleName(j.Over)), Holes: engine.PositionOf(j.Over)}
}

func blockIdea(b *engine.Board, r heuristics.Removal) HintStep {
	subject, home := r.Subject(b), notation.List(b, r.Home)
	text := fmt.Sprintf("Clear %s as %s; %s is the catalyst.", subject, r.Shape.WithArticle(), home)
	if len(r.Made) > 0 {
		text = fmt.Sprintf("This position is partway through clearing %s as %s. Finish it: %s to go, and the catalyst ends on %s.",
			subject, r.Shape.WithArticle(), notation.Amount(len(r.Rest), "jump"), home)
	}
	return HintStep{Text: text, Holes: r.Clears}
}

func chainIdea(b *engine.Board, chain []engine.Jump) HintStep {
	var taken engine.Position
	var names []string
	for _, j := range chain {
		taken, names = taken|engine.PositionOf(j.Over), append(names, b.HoleName(j.Over))
	}
	text := "There is a chain of %d jumps, each opening the next. It jumps over %s, in that order."
	if len(engine.Moves(chain)) == 1 {
		text = "One peg can make a sweep of %d jumps, over %s in that order."
	}
	return HintStep{Text: fmt.Sprintf(text, len(chain), notation.Join(names, "and")), Holes: taken}
}
