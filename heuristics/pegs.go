// Package heuristics describes what a person can see in a game: lone pegs,
// outward jumps, chains, block removals and named resource counts. It never
// searches, so it cannot say whether any of them matters.
package heuristics

import "github.com/pegcoach/pegcoach/engine"

// Islands returns the pegs that have no peg next to them. A last peg is no island.
func Islands(b *engine.Board, pegs engine.Position) engine.Position {
	if pegs.Count() < 2 {
		return 0
	}
	return pegs &^ around(b, pegs)
}

// LonePairs returns the pegs that have one neighbour, which has no other.
func LonePairs(b *engine.Board, pegs engine.Position) engine.Position {
	var pairs engine.Position
	for h := range pegs.Holes() {
		if partner := b.Neighbours(h) & pegs; partner.Count() == 1 && (b.Neighbours(partner.First())&pegs).Count() == 1 {
			pairs |= partner
		}
	}
	return pairs
}

// CutOffTips returns the pegs on arm tips that have nothing behind them: no run
// of neighbouring pegs joins them to the pegs on the rest of the board.
func CutOffTips(b *engine.Board, pegs engine.Position) engine.Position {
	var cutOff engine.Position
	for _, arm := range b.Arms {
		joined := pegs &^ arm.Tip
		if joined == 0 {
			cutOff |= Islands(b, pegs)
			continue
		}
		loose := pegs & arm.Tip
		for reached := joined; loose != 0 && reached != 0; loose &^= reached {
			reached = touching(b, loose, reached)
		}
		cutOff |= loose
	}
	return cutOff
}

// FullArms returns the arms that have a peg in every hole.
func FullArms(b *engine.Board, pegs engine.Position) []engine.Arm {
	var full []engine.Arm
	for _, arm := range b.Arms {
		if arm.Holes&^pegs == 0 {
			full = append(full, arm)
		}
	}
	return full
}

// IsOutward reports whether a jump lands farther from the goal hole than it
// began, or from the board's middle when the goal is not one hole.
func IsOutward(p engine.Puzzle, j engine.Jump) bool { return outward(p.Board.Remoteness(p.Goal), j) }

func outward(remoteness []int, j engine.Jump) bool { return remoteness[j.To] > remoteness[j.From] }

// around returns the holes that are next to any of the given ones.
func around(b *engine.Board, holes engine.Position) engine.Position {
	var next engine.Position
	for ; holes != 0; holes &= holes - 1 {
		next |= b.Neighbours(holes.First())
	}
	return next
}

// touching returns those of a few holes that are next to one of the others.
func touching(b *engine.Board, few, others engine.Position) engine.Position {
	var touch engine.Position
	for h := range few.Holes() {
		if b.Neighbours(h)&others != 0 {
			touch |= engine.PositionOf(h)
		}
	}
	return touch
}
