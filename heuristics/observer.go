package heuristics

import (
	"cmp"
	"slices"
	"sync"

	"github.com/pegcoach/pegcoach/engine"
)

// An Observer watches games on one board. It is safe for concurrent use.
type Observer struct {
	board  *engine.Board
	placed func() []Removal
}

// NewObserver returns an observer for a board.
func NewObserver(b *engine.Board) *Observer {
	return &Observer{board: b, placed: sync.OnceValue(func() []Removal { return placeBlocks(b) })}
}

// Blocks are the block removals of a game as it stands.
type Blocks struct {
	Available []Removal // could start now
	UnderWay  []Removal // the one that jumped last comes first, and then the one furthest along
	Completed []Removal // by the last jump, largest first
}

// Available returns the block removals that could start from the given pegs.
func (o *Observer) Available(pegs engine.Position) []Removal {
	var available []Removal
	placed := o.placed()
	for i := range placed {
		if placed[i].Clears&^pegs != 0 { // the usual case, seen without copying the block
			continue
		}
		if started, ok := placed[i].start(pegs); ok {
			available = append(available, started)
		}
	}
	return available
}

// Blocks returns the block removals of a game after its last jump.
func (o *Observer) Blocks(g engine.Game) Blocks {
	var blocks Blocks
	pegs := g.Puzzle.Pegs
	for i, j := range g.Jumps {
		blocks, pegs = o.follow(blocks.UnderWay, pegs, j, i+1), pegs.After(j)
	}
	blocks.Available = o.Available(pegs)
	return blocks
}

// Removals returns the block removals that a game has completed, in order. One
// that is part of a larger one is left out.
func (o *Observer) Removals(g engine.Game) []Removal {
	var completed []Removal
	for _, s := range o.Watch(g, nil) {
		if s.Completed != nil {
			completed = append(slices.DeleteFunc(completed, s.Completed.shares), *s.Completed)
		}
	}
	return completed
}

// longestPause is the most jumps that a block waits for others: two blocks of six.
const longestPause = 12

// follow carries the blocks under way through jump number n, made from the given pegs.
func (o *Observer) follow(underWay []Removal, pegs engine.Position, j engine.Jump, n int) Blocks {
	var blocks Blocks
	advanced := func(r Removal) bool {
		next, ok := r.advance(pegs, j, n)
		switch {
		case ok && len(next.Rest) == 0:
			blocks.Completed = append(blocks.Completed, next)
		case ok:
			blocks.UnderWay = append(blocks.UnderWay, next)
		}
		return ok
	}
	var waiting []Removal
	for _, r := range underWay {
		if !advanced(r) && n-r.latest() <= longestPause {
			r.Paused = pegs.After(j)&r.touches != r.expects
			waiting = append(waiting, r)
		}
	}
	for _, r := range o.placed() {
		if j.Holes()&^r.touches == 0 {
			if started, ok := r.start(pegs); ok {
				advanced(started)
			}
		}
	}
	// A block waits only for the jumps of another block.
	if len(blocks.UnderWay)+len(blocks.Completed) > 0 {
		blocks.UnderWay = append(blocks.UnderWay, waiting...)
	}
	furthest := func(x, y Removal) int {
		return cmp.Or(y.latest()-x.latest(), len(y.Made)-len(x.Made), len(x.Rest)-len(y.Rest))
	}
	slices.SortStableFunc(blocks.UnderWay, furthest)
	slices.SortStableFunc(blocks.Completed, furthest)
	if len(blocks.Completed) > 0 {
		// The jumps of a finished block are used up, unless all of them are part of a larger one.
		done := blocks.Completed[0]
		blocks.UnderWay = slices.DeleteFunc(blocks.UnderWay, func(r Removal) bool { return r.shares(done) && !r.includes(done) })
	}
	return blocks
}

func (r Removal) latest() int { return r.Made[len(r.Made)-1] }

func (r Removal) shares(other Removal) bool {
	return slices.ContainsFunc(other.Made, func(n int) bool { return slices.Contains(r.Made, n) })
}

func (r Removal) includes(other Removal) bool {
	return !slices.ContainsFunc(other.Made, func(n int) bool { return !slices.Contains(r.Made, n) })
}
