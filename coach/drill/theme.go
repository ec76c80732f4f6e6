package drill

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A Theme is an idea that a drill calls for.
type Theme string

// The themes.
const (
	Island   Theme = "island"
	ArmTip   Theme = "arm-tip"
	Outward  Theme = "outward"
	LonePair Theme = "lone-pair"
	Chain    Theme = "chain"
	Block    Theme = "block"
	Count    Theme = "count"
)

// Themes lists the themes, the most telling first.
func Themes() []Theme { return []Theme{Outward, Block, LonePair, Chain, ArmTip, Island, Count} }

// Title names the theme in words.
func (t Theme) Title() string {
	switch t {
	case Island:
		return "fetching an island"
	case ArmTip:
		return "arm tips and corners"
	case Outward:
		return "the outward jump"
	case LonePair:
		return "lone pairs"
	case Chain:
		return "chains and sweeps"
	case Block:
		return "blocks"
	}
	return "a count with nothing to spare"
}

// allows reports whether the board leaves room for a theme.
func (g *Generator) allows(t Theme) bool {
	switch b := g.start.Board; t {
	case ArmTip:
		return g.corners != 0 || len(b.Arms) > 0
	case Outward:
		return slices.ContainsFunc(b.Jumps, g.isOutward)
	case Block:
		return b.Grid == engine.Square
	case Count:
		return len(g.counts()) > 0
	}
	return true
}

// looksLike is the part of a theme's test that needs no search.
func (g *Generator) looksLike(t Theme, p engine.Puzzle) bool {
	b := p.Board
	switch t {
	case Island:
		return heuristics.Islands(b, p.Pegs) != 0
	case ArmTip:
		return heuristics.CutOffTips(b, p.Pegs)|p.Pegs&g.corners != 0
	case LonePair:
		return p.Pegs.Count() > 2 && heuristics.LonePairs(b, p.Pegs) != 0
	case Outward:
		legal := g.legal(p.Pegs)
		others := len(slices.DeleteFunc(legal, g.isOutward))
		return 0 < others && others < len(legal)
	case Block:
		return len(g.coach.Observer.Available(p.Pegs)) > 0
	case Count:
		return slices.ContainsFunc(g.counts(), func(c goalCount) bool {
			spare := c.Total(p.Pegs) - c.least
			return spare < 0 || spare == 0 && slices.ContainsFunc(g.legal(p.Pegs), func(j engine.Jump) bool { return c.Cost(j) > 0 })
		})
	}
	return true
}

// shows reports whether a position has a theme. For a chain or a block it also
// returns the jumps, which start a best line.
func (g *Generator) shows(v *prover, t Theme, p engine.Puzzle) (opening []engine.Jump, ok bool) {
	if !g.looksLike(t, p) {
		return nil, false
	}
	switch t {
	case Outward:
		return nil, v.keptByAtMost(0, p, slices.DeleteFunc(g.legal(p.Pegs), g.isOutward))
	case Chain:
		opening = g.findChain(p, v.plainlyKeeps)
		return opening, opening != nil
	case Block:
		for _, removal := range g.coach.Observer.Available(p.Pegs) {
			if v.plainlyKeeps(p.After(removal.Rest...)) {
				return removal.Rest, true
			}
		}
		return nil, false
	}
	return nil, true
}

// themesOf lists the themes of a position, the one that was asked for first.
func (g *Generator) themesOf(v *prover, asked Theme, p engine.Puzzle) []Theme {
	var themes []Theme
	if asked != "" {
		themes = append(themes, asked)
	}
	for _, t := range Themes() {
		if slowToProve := t == Outward && !v.quickAt(p.Pegs.Count()); t == asked || slowToProve {
			continue
		}
		if _, ok := g.shows(v, t, p); ok {
			themes = append(themes, t)
		}
	}
	return themes
}

// A goalCount is a resource count with the least total that a win can end on.
type goalCount struct {
	invariant.Count
	least int
}

// isTight reports whether some count has nothing to spare.
func (g *Generator) isTight(pegs engine.Position) bool {
	return slices.ContainsFunc(g.counts(), func(c goalCount) bool { return c.Total(pegs) <= c.least })
}

// countsWithImages returns the board's counts in every orientation in which a drill may be shown.
func (g *Generator) countsWithImages() (counts []goalCount) {
	for _, c := range g.coach.Counts(g.start) {
		for _, s := range g.symmetries {
			image := c.Weights.Image(s)
			if !slices.ContainsFunc(counts, func(known goalCount) bool { return slices.Equal(known.Count, image) }) {
				counts = append(counts, goalCount{image, image.Least(g.finals)})
			}
		}
	}
	return counts
}

// chainJumps is the shortest chain that is worth a theme. Among many pegs,
// three jumps in a chain are commonplace.
func chainJumps(p engine.Puzzle) int { return min(5, max(3, (p.Pegs.Count()+1)/2)) }

// findChain returns a chain from p that is worth a theme and ends well, or nil.
func (g *Generator) findChain(p engine.Puzzle, endsWell func(engine.Puzzle) bool) []engine.Jump {
	chain := make([]engine.Jump, chainJumps(p))
	var extend func(now engine.Position, made int) bool
	extend = func(now engine.Position, made int) bool {
		if made == len(chain) {
			return endsWell(p.After(chain...))
		}
		for _, j := range g.legal(now) {
			if made > 0 && !heuristics.Opens(now.After(chain[made-1]), chain[made-1], j) {
				continue
			}
			if chain[made] = j; extend(now.After(j), made+1) {
				return true
			}
		}
		return false
	}
	if !extend(p.Pegs, 0) {
		return nil
	}
	return chain
}
