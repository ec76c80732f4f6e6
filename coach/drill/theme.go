package drill

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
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

// allows reports whether the board's shape leaves room for a theme.
func (g *Generator) allows(t Theme) bool {
	return !(t == ArmTip && g.corners == 0 && len(g.start.Board.Arms) == 0 || t == Outward && len(g.outward) == 0)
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
		others := len(g.notOutward(p))
		return 0 < others && others < len(p.Legal())
	case Block:
		return len(g.coach.Observer.Available(p.Pegs)) > 0
	case Count:
		return slices.ContainsFunc(g.counts(), func(c heuristics.Count) bool {
			spare := c.Spare(p.Pegs, g.finals)
			return spare < 0 || spare == 0 && slices.ContainsFunc(p.Legal(), func(j engine.Jump) bool { return c.Weights.Cost(j) > 0 })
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
		return nil, v.keptByAtMost(0, p, g.notOutward(p))
	case Chain:
		opening = findChain(p, nil, v.plainlyKeeps)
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
		if slowToProve := t == Outward && p.Pegs.Count() > smallPegs; t == asked || slowToProve {
			continue
		}
		if _, ok := g.shows(v, t, p); ok {
			themes = append(themes, t)
		}
	}
	return themes
}

// countsWithImages returns the board's counts in every orientation in which a drill may be shown.
func (g *Generator) countsWithImages() (counts []heuristics.Count) {
	for _, c := range g.coach.Counts(g.start) {
		for _, s := range g.symmetries {
			image := heuristics.Count{Weights: c.Weights.Image(s)}
			if !slices.ContainsFunc(counts, func(known heuristics.Count) bool { return slices.Equal(known.Weights, image.Weights) }) {
				counts = append(counts, image)
			}
		}
	}
	return counts
}

func (g *Generator) notOutward(p engine.Puzzle) []engine.Jump {
	return slices.DeleteFunc(p.Legal(), func(j engine.Jump) bool { return slices.Contains(g.outward, j) })
}

// chainJumps is the shortest chain that is worth a theme. Among many pegs,
// three jumps in a chain are commonplace.
func chainJumps(p engine.Puzzle) int { return min(5, max(3, (p.Pegs.Count()+1)/2)) }

// findChain extends a chain from p until it is worth a theme and ends well.
func findChain(p engine.Puzzle, chain []engine.Jump, endsWell func(engine.Puzzle) bool) []engine.Jump {
	now := p.After(chain...)
	if len(chain) == chainJumps(p) {
		if endsWell(now) {
			return chain
		}
		return nil
	}
	for _, j := range now.Legal() {
		if last := len(chain) - 1; last >= 0 && !heuristics.Opens(p.Pegs.After(chain[:last]...), chain[last], j) {
			continue
		}
		if found := findChain(p, append(slices.Clip(chain), j), endsWell); found != nil {
			return found
		}
	}
	return nil
}
