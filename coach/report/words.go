package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// MoveList spells a line move by move, as in "d2-d4, e7-e5-e3".
func MoveList(b *engine.Board, line []engine.Jump) string {
	var moves []string
	for _, move := range engine.Moves(line) {
		name := b.HoleName(move[0].From)
		for _, j := range move {
			name += "-" + b.HoleName(j.To)
		}
		moves = append(moves, name)
	}
	return strings.Join(moves, ", ")
}

// puzzleTitle names a puzzle, as in "english, 32 pegs, goal d4".
func puzzleTitle(p engine.Puzzle) string {
	goal := notation.SetupOf(p).Goal
	if p.Goal == engine.Anywhere {
		goal = "one peg anywhere"
	}
	title := fmt.Sprintf("%s, %s, goal %s", p.Board.Name, notation.Amount(p.Pegs.Count(), "peg"), goal)
	if p.Survivor != 0 {
		title += ", survivor " + holeList(p.Board, p.Survivor)
	}
	return title
}

func holeList(b *engine.Board, holes engine.Position) string {
	return strings.Join(b.HoleNames(holes), ", ")
}

// Alternatives lists every better jump at a mistake.
func Alternatives(cr coach.Critique) string {
	if len(cr.Better) == 0 {
		return cr.Advice()
	}
	return Odds(cr) + ": " + strings.Join(cr.Before.Board.JumpNames(cr.Better), ", ") + "."
}

// Odds says how many jumps were better than a mistake, and not which. It has no full stop.
func Odds(cr coach.Critique) string {
	verb, kept := "keep", "the win"
	if len(cr.Better) == 1 {
		verb = "keeps"
	}
	if !cr.LostTheGame() {
		kept = "a finish with " + notation.Amount(cr.Was.Best.Pegs, "peg")
	}
	better := fmt.Sprint(len(cr.Better))
	if !cr.AllBetter {
		better = "at least " + better
	}
	return fmt.Sprintf("Of the %d jumps here, %s %s %s", len(cr.Before.Legal()), better, verb, kept)
}

// flagKinds names each kind of flag once.
func flagKinds(flags []coach.Flag) []string {
	var kinds []string
	for _, f := range flags {
		kinds = append(kinds, string(f.Kind))
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}
