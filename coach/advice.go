package coach

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// Choosing among winning jumps needs only wins, never proofs of a loss, so it
// mostly uses narrow searches that cost the same on every position.
const (
	candidateWidth   = 96 // to show that a block or a jump keeps the win
	forgivenessWidth = 12 // to count the next jumps that win too
	mostCompared     = 6  // candidates whose forgiveness is measured
	longestChain     = 5  // jumps that a hinted chain is followed for
	choosingTime     = 300 * time.Millisecond
)

// An advice is the jump that a hint leads to, with the block or chain that it belongs to.
type advice struct {
	line  []engine.Jump // the jump, and then a way to go on
	block *heuristics.Removal
	chain []engine.Jump // the jump and those that follow it in a chain
}

// advise chooses how to go on from a position for which a winning line is in
// hand: with a block if one keeps the win, else with the chain under way, else
// with the most forgiving jump.
func (c *Coach) advise(ctx context.Context, g engine.Game, inHand []engine.Jump) advice {
	limited, cancel := context.WithTimeout(ctx, choosingTime)
	defer cancel()
	p := g.Now()
	s, blocks := scout{ctx: limited, solver: c.Solver}, c.Observer.Blocks(g)
	a, found := s.block(p, blocks)
	if !found && s.proveBlock(p, blocks) {
		a, found = s.block(p, blocks)
	}
	if !found && len(g.Jumps) > 0 {
		a, found = s.chainUnderWay(g)
	}
	if !found {
		a, found = s.jump(p)
	}
	// The solver keeps the win that it finds here, so the next hint has one in hand too.
	if !found || c.Solver.Verdict(ctx, p.After(a.line[0])).Verdict != solver.Winnable {
		return advice{line: inHand, chain: inHand[:1]}
	}
	return a
}

// A scout looks for easy wins until its context ends.
type scout struct {
	ctx    context.Context
	solver *solver.Solver
}

func (s scout) win(p engine.Puzzle, width int) (line []engine.Jump, found bool) {
	if s.ctx.Err() != nil {
		return nil, false
	}
	answer := s.solver.Known(p).Answer
	if answer.Verdict == solver.Undecided {
		answer = s.solver.Probe(p, width)
	}
	return answer.Line, answer.Verdict == solver.Winnable
}

// forgiveness is the share of p's jumps that are seen to win.
func (s scout) forgiveness(p engine.Puzzle) float64 {
	legal, wins := p.Legal(), 0
	if p.Solved() {
		return 1
	}
	for _, j := range legal {
		if _, found := s.win(p.After(j), forgivenessWidth); found {
			wins++
		}
	}
	return float64(wins) / float64(len(legal))
}

// mostForgiving picks among the first few candidates, each a run of jumps, that keep the win.
func (s scout) mostForgiving(p engine.Puzzle, candidates [][]engine.Jump) (choice int, line []engine.Jump) {
	best, compared := -1.0, 0
	for i, jumps := range candidates {
		after := p.After(jumps...)
		rest, found := s.win(after, candidateWidth)
		if !found {
			continue
		}
		if share := s.forgiveness(after); share > best {
			best, choice, line = share, i, slices.Concat(jumps, rest)
		}
		if compared++; compared == mostCompared {
			break
		}
	}
	return choice, line
}

// proveBlock gives the solver a moment for each block that the narrow searches
// could not show to win, and reports whether one does.
func (s scout) proveBlock(p engine.Puzzle, blocks heuristics.Blocks) bool {
	all, cancel := context.WithTimeout(s.ctx, choosingTime/3)
	defer cancel()
	return slices.ContainsFunc(playable(blocks), func(r heuristics.Removal) bool {
		each, cancel := context.WithTimeout(all, choosingTime/20)
		defer cancel()
		return s.solver.Verdict(each, p.After(r.Rest...)).Verdict == solver.Winnable
	})
}

func playable(blocks heuristics.Blocks) []heuristics.Removal {
	return slices.DeleteFunc(slices.Concat(blocks.UnderWay, blocks.Available), func(r heuristics.Removal) bool { return r.Paused })
}

// block chooses a block that keeps the win: the one furthest along, and then the larger.
func (s scout) block(p engine.Puzzle, blocks heuristics.Blocks) (advice, bool) {
	all := playable(blocks)
	latest := func(r heuristics.Removal) int { return slices.Max(append([]int{0}, r.Made...)) }
	rank := func(x, y heuristics.Removal) int {
		return cmp.Or(latest(y)-latest(x), len(y.Made)-len(x.Made), y.Clears.Count()-x.Clears.Count())
	}
	slices.SortStableFunc(all, rank)
	for len(all) > 0 {
		var equals [][]engine.Jump
		for len(equals) < len(all) && rank(all[0], all[len(equals)]) == 0 {
			equals = append(equals, all[len(equals)].Rest)
		}
		if i, line := s.mostForgiving(p, equals); line != nil {
			return advice{line: line, block: &all[i]}, true
		}
		all = all[len(equals):]
	}
	return advice{}, false
}

// chainUnderWay goes on from the game's last jump, if that makes a long chain in all.
func (s scout) chainUnderWay(g engine.Game) (advice, bool) {
	last := len(g.Jumps) - 1
	chain := s.chain(g.At(last), g.Jumps[last], longestChain)[1:]
	if len(chain) == 0 || heuristics.ChainLength(g)+len(chain) < longChain {
		return advice{}, false
	}
	rest, found := s.win(g.Now().After(chain...), forgivenessWidth)
	return advice{line: slices.Concat(chain, rest), chain: chain}, found
}

// jump chooses the most forgiving jump. Those that come farthest inward are tried first.
func (s scout) jump(p engine.Puzzle) (advice, bool) {
	jumps, far := p.Legal(), p.Board.Remoteness(p.Goal)
	slices.SortStableFunc(jumps, func(x, y engine.Jump) int { return far[y.From] - far[y.To] - far[x.From] + far[x.To] })
	_, line := s.mostForgiving(p, slices.Collect(slices.Chunk(jumps, 1)))
	if line == nil {
		return advice{}, false
	}
	return advice{line: line, chain: s.chain(p, line[0], longestChain)}, true
}

// chain returns the longest chain seen, of at most the given length, that starts
// with a winning jump and keeps the win.
func (s scout) chain(p engine.Puzzle, first engine.Jump, length int) []engine.Jump {
	var rest []engine.Jump
	after := p.After(first)
	for _, next := range opened(p, first) {
		if len(rest) == length-1 {
			break
		}
		if _, found := s.win(after.After(next), forgivenessWidth); found {
			if chain := s.chain(after, next, length-1); len(chain) > len(rest) {
				rest = chain
			}
		}
	}
	return append([]engine.Jump{first}, rest...)
}
