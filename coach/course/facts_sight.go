package course

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

var warningFlags = []heuristics.Kind{
	heuristics.Island, heuristics.ArmTip, heuristics.Outward, heuristics.LonePair, heuristics.NeglectedArm, heuristics.CountSpent,
}

// sightFacts are those about what a person can see on the board.
func sightFacts() map[string]fact {
	return map[string]fact{
		"legal":   simple(func(s scene, p engine.Puzzle) value { return s.jumps(p.Legal()) }),
		"holes":   simple(func(s scene, p engine.Puzzle) value { return s.holes(p.Board.All()) }),
		"pegs":    simple(func(s scene, p engine.Puzzle) value { return s.holes(p.Pegs) }),
		"corners": simple(func(s scene, p engine.Puzzle) value { return s.holes(p.Board.Corners()) }),
		"islands": simple(func(s scene, p engine.Puzzle) value { return s.holes(heuristics.Islands(p.Board, p.Pegs)) }),
		"movers": simple(func(s scene, p engine.Puzzle) value {
			return s.holes(engine.Jumpers(p.Legal()))
		}),
		"block-pegs": {"SIZE", func(s scene, arguments []string) (value, error) {
			shape, known := map[string]heuristics.Shape{"three": heuristics.Three, "six": heuristics.Six, "l": heuristics.Ell}[arguments[0]]
			if !known {
				return value{}, fmt.Errorf("%q is not three, six or l", arguments[0])
			}
			var pegs engine.Position
			for _, removal := range s.coach.Observer.Available(s.game.Now().Pegs) {
				if removal.Shape == shape {
					pegs |= removal.Clears
				}
			}
			return s.holes(pegs), nil
		}},
		"flagged": {"KIND", func(s scene, arguments []string) (value, error) {
			kind, err := flagKind(arguments[0], append(slices.Clone(warningFlags), heuristics.Chain, heuristics.Block))
			return s.jumps(slices.DeleteFunc(s.game.Now().Legal(), func(j engine.Jump) bool { return !s.raises(s.game.Play(j), kind) })), err
		}},
		"wins-without": {"KIND", func(s scene, arguments []string) (value, error) {
			kind, err := flagKind(arguments[0], warningFlags[:4])
			if err != nil {
				return value{}, err
			}
			return decided(s.winsWithout(s.game.Now(), kind, map[engine.Puzzle]bool{}))
		}},
	}
}

func flagKind(name string, allowed []heuristics.Kind) (heuristics.Kind, error) {
	if !slices.Contains(allowed, heuristics.Kind(name)) {
		return "", fmt.Errorf("%q is not one of the flags %v", name, allowed)
	}
	return heuristics.Kind(name), nil
}

// raises reports whether a game's last jump raises a kind of flag.
func (s scene) raises(g engine.Game, kind heuristics.Kind) bool {
	var counts []heuristics.Count
	if kind == heuristics.CountSpent {
		counts = s.coach.Counts(g.Puzzle)
	}
	last := s.coach.Observer.Watch(g, counts)[len(g.Jumps)-1]
	return slices.ContainsFunc(last.Flags, func(f heuristics.Flag) bool { return f.Kind == kind })
}

// maxTried keeps the table of winsWithout to some tens of megabytes.
const maxTried = 1 << 20

// winsWithout tries every line that avoids a flag which depends on the jump and its position alone.
func (s scene) winsWithout(p engine.Puzzle, kind heuristics.Kind, tried map[engine.Puzzle]bool) solver.Verdict {
	switch {
	case p.Solved():
		return solver.Winnable
	case tried[p]:
		return solver.Lost
	case s.ctx.Err() != nil || len(tried) > maxTried:
		return solver.Undecided
	}
	tried[p] = true
	for _, j := range p.Legal() {
		// Outward jumps are asked about whole games, so they take the quick test.
		if kind == heuristics.Outward && heuristics.IsOutward(p, j) || kind != heuristics.Outward && s.raises(engine.Game{Puzzle: p}.Play(j), kind) {
			continue
		}
		if verdict := s.winsWithout(p.After(j), kind, tried); verdict != solver.Lost {
			return verdict
		}
	}
	return solver.Lost
}
