package heuristics

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/content"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// A Count is a resource count with a name to call it by.
type Count struct {
	ID      string // shared by all orientations of a named count; empty for a found one
	Name    string // reads well inside a sentence, as in "the cross count"
	Weights invariant.Count
}

// Spare returns how far the pegs' total lies above the lowest total of any of
// the finals. Below zero, it proves that none of them can be reached.
func (c Count) Spare(pegs engine.Position, finals []engine.Position) int {
	return c.Weights.Total(pegs) - c.Weights.Least(finals)
}

// Finals returns the positions that a count is measured against: the goal or,
// for one peg anywhere, each last peg that the position class allows. If the
// class allows none, every hole stands in.
func Finals(p engine.Puzzle) []engine.Position {
	if p.Goal != engine.Anywhere {
		return []engine.Position{p.Goal}
	}
	finals := invariant.NewClasses(p.Board).Finals(p)
	if len(finals) == 0 {
		for h := range p.Board.All().Holes() {
			finals = append(finals, engine.PositionOf(h))
		}
	}
	return finals
}

// NamedCounts returns a built-in board's named counts, each in all its distinct
// orientations, the published one first. Most boards have none.
func NamedCounts(b *engine.Board) []Count {
	text, err := content.Counts.ReadFile("counts/" + b.Name + ".counts")
	if err != nil || b.Source != "" {
		return nil
	}
	var counts []Count
	for _, entry := range strings.Split(string(text), "\n\n")[1:] {
		heading, drawing, _ := strings.Cut(entry, "\n")
		var c Count
		c.ID, c.Name, _ = strings.Cut(heading, ": ")
		for _, field := range strings.Fields(drawing) {
			weight, err := strconv.Atoi(field)
			if err != nil {
				panic(fmt.Sprintf("embedded count %s: %v", c.ID, err))
			}
			c.Weights = append(c.Weights, weight)
		}
		counts = append(counts, orientations(b, c)...)
	}
	return counts
}

func orientations(b *engine.Board, c Count) []Count {
	var images []Count
	for _, s := range b.Symmetries() {
		weights := c.Weights.Image(s)
		if !slices.ContainsFunc(images, func(known Count) bool { return slices.Equal(known.Weights, weights) }) {
			images = append(images, Count{c.ID, c.Name, weights})
		}
	}
	switch {
	case len(images) == 2:
		images[1].Name = "the sideways form of " + c.Name
	case len(images) > 2:
		for i, image := range images {
			images[i].Name += " from " + b.HoleName(heaviest(image.Weights))
		}
	}
	return images
}

func heaviest(weights invariant.Count) engine.Hole {
	return engine.Hole(slices.Index(weights, slices.Max(weights)))
}

// FoundCounts names the counts that were found for a puzzle: count A, count B and so on.
func FoundCounts(found []invariant.Count) []Count {
	counts := make([]Count, len(found))
	for i, weights := range found {
		counts[i] = Count{Name: fmt.Sprintf("resource count %c", 'A'+i), Weights: weights}
	}
	return counts
}
