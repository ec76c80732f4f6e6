package drill

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// pose turns a position into a drill of the request's kind and theme, if it
// makes one. The prover knows how the position stands.
func (g *Generator) pose(v *prover, r Request, p engine.Puzzle) (d Drill, opening []engine.Jump, ok bool) {
	d = Drill{Kind: r.Kind, Puzzle: p, Fewest: v.fewest}
	switch legal := g.legal(p.Pegs); r.Kind {
	case OnlyJump:
		ok = len(legal) >= 3 && v.keptByAtMost(1, p, legal)
	case Winnable:
		// A "no" has to be a near miss, or it could be told at a glance.
		ok = len(legal) > 0 && v.fewest <= p.GoalPegs()+1
		if v.fewest > 0 { // no jump wins, so the theme can only be on offer
			return d, nil, ok && (r.Theme != Chain || g.findChain(p, func(engine.Puzzle) bool { return true }) != nil)
		}
	case BestFinish:
		if opening, ok = g.shows(v, r.Theme, p); !ok || v.fewest <= 1 {
			return d, nil, false
		}
		return d, opening, g.canGoWrong(v, p)
	case SpotMistake:
		d.Played, d.Sound, ok = g.lineWithMistake(v, r.Theme, p)
	default:
		ok = true
	}
	if ok {
		opening, ok = g.shows(v, r.Theme, d.Crux())
	}
	return d, opening, ok
}

// canGoWrong reports whether some line leaves more than the fewest pegs.
func (g *Generator) canGoWrong(v *prover, p engine.Puzzle) bool {
	seen := map[engine.Position]bool{}
	var endsEarly func(p engine.Puzzle) bool
	endsEarly = func(p engine.Puzzle) bool {
		if p.Pegs.Count() == v.fewest || seen[p.Pegs] {
			return false
		}
		seen[p.Pegs] = true
		legal := g.legal(p.Pegs)
		return len(legal) == 0 || slices.ContainsFunc(legal, func(j engine.Jump) bool { return endsEarly(p.After(j)) })
	}
	return endsEarly(p)
}

// spotJumps is the length of the line in which a mistake is to be spotted.
func spotJumps(pegs int) int { return min(4, 3+pegs/9) }

// lineWithMistake finds a short line that loses p, and the number of sound
// jumps that it starts with. Every place for the mistake gets an equal chance.
func (g *Generator) lineWithMistake(v *prover, t Theme, p engine.Puzzle) (line []engine.Jump, sound int, ok bool) {
	length := min(p.Pegs.Count()-p.GoalPegs(), spotJumps(p.Pegs.Count()))
	var extend func(now engine.Puzzle, made int) bool
	extend = func(now engine.Puzzle, made int) bool {
		if made == length {
			return true
		}
		if made == sound {
			if _, themed := g.shows(v, t, now); !themed {
				return false
			}
		}
		for _, j := range shuffled(g.random, g.legal(now.Pegs)) {
			next := now.After(j)
			if made < sound && !v.plainlyKeeps(next) || made == sound && v.keeps(next) {
				continue
			}
			if line = append(line[:made], j); extend(next, made+1) {
				return true
			}
		}
		return false
	}
	if length >= 2 {
		for _, sound = range g.random.Perm(length) {
			if extend(p, 0) {
				return line, sound, true
			}
		}
	}
	return nil, 0, false
}

// complete adds the answer, the other themes and the rating.
func (g *Generator) complete(v *prover, d Drill, asked Theme, opening []engine.Jump) Drill {
	crux := d.Crux()
	d.Line = slices.Concat(opening, v.line(crux.After(opening...)))
	d.Themes = g.themesOf(v, asked, crux)
	d.Rating = g.measure(v, crux, d.Line).rating(d)
	return d
}
