package heuristics

import (
	"github.com/pegcoach/pegcoach/engine"
)

// A Sighting is all that can be seen of one jump.
type Sighting struct {
	Flags     []Flag
	Chain     int      // jumps in the chain so far, this one included
	Sweep     int      // jumps in a row by this peg
	InBlock   bool     // the jump starts, continues or completes a block removal
	Completed *Removal // the block that it completes
}

// Watch describes each jump of a game. Spending is read against the given counts.
func (o *Observer) Watch(g engine.Game, counts []Count) []Sighting {
	w := watch{board: o.board, start: g.Puzzle, counts: counts, remoteness: o.board.Remoteness(g.Puzzle.Goal)}
	if len(counts) > 0 {
		w.finals = Finals(g.Puzzle)
	}
	sightings := make([]Sighting, len(g.Jumps))
	var blocks Blocks
	pegs := g.Puzzle.Pegs
	for i, j := range g.Jumps {
		sofar := engine.Game{Puzzle: g.Puzzle, Jumps: g.Jumps[:i+1]}
		blocks = o.follow(blocks.UnderWay, pegs, j, i+1)
		s := Sighting{Chain: ChainLength(sofar), Sweep: SweepLength(sofar), InBlock: len(blocks.UnderWay)+len(blocks.Completed) > 0}
		s.Flags = w.warnings(pegs, j)
		if s.Chain > 1 {
			s.Flags = append(s.Flags, chainFlag(s, j))
		}
		if len(blocks.Completed) > 0 {
			s.Completed = &blocks.Completed[0]
			s.Flags = append(s.Flags, blockFlag(o.board, *s.Completed))
		}
		sightings[i], pegs = s, pegs.After(j)
	}
	return sightings
}

// A watch holds what stays the same through one game.
type watch struct {
	board      *engine.Board
	start      engine.Puzzle
	remoteness []int
	counts     []Count
	finals     []engine.Position
}

func (w watch) warnings(before engine.Position, j engine.Jump) []Flag {
	b, after := w.board, before.After(j)
	var flags []Flag
	islands := Islands(b, after) &^ Islands(b, before)
	cutOff := CutOffTips(b, after) &^ CutOffTips(b, before)
	var tips []Flag
	for _, arm := range b.Arms {
		if pegs := (islands | cutOff) & arm.Tip; pegs != 0 {
			tips = append(tips, Flag{Kind: ArmTip, Holes: pegs, Text: Pegs(b, pegs, "is", "are") + " cut off at the tip of the " + arm.Name + "."})
			islands &^= pegs
		}
	}
	if islands != 0 {
		text := Pegs(b, islands, "is now an island, with no peg next to it.", "are now islands, with no peg next to them.")
		flags = append(flags, Flag{Kind: Island, Holes: islands, Text: text})
	}
	flags = append(flags, tips...)
	if outward(w.remoteness, j) {
		flags = append(flags, w.outwardFlag(j))
	}
	wasPaired := LonePairs(b, before)
	for pairs := LonePairs(b, after); pairs != 0; {
		pair := engine.PositionOf(pairs.First()) | b.Neighbours(pairs.First())&after
		if pairs &^= pair; pair&^wasPaired != 0 {
			flags = append(flags, Flag{Kind: LonePair, Holes: pair, Text: Pegs(b, pair, "", "are a lone pair, with no other peg next to them.")})
		}
	}
	if after.Count() == w.start.Pegs.Count()/2 {
		for _, arm := range FullArms(b, after) {
			flags = append(flags, Flag{Kind: NeglectedArm, Holes: arm.Holes, Text: "Half the pegs are gone, and the " + arm.Name + " is still full."})
		}
	}
	for _, c := range w.counts {
		if cost := c.Weights.Cost(j); cost > 0 {
			flags = append(flags, countFlag(c, j, cost, c.Spare(after, w.finals)))
		}
	}
	return flags
}
