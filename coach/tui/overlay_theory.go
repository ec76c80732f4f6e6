package tui

import (
	"context"
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// theoryOverlays lists the colourings and counts of a puzzle's board.
func (a *App) theoryOverlays(start engine.Puzzle) []overlay {
	var all []overlay
	add := func(name, about string, draw func(engine.Puzzle) layer) {
		all = append(all, overlay{name, about, func(_ context.Context, g engine.Game) layer { return draw(g.Now()) }})
	}
	colourings := invariant.Colourings(start.Board)
	for i, c := range colourings {
		name := "Colouring"
		if len(colourings) > 1 {
			name = fmt.Sprint("Colouring ", i+1)
		}
		add(name, c.Name, func(p engine.Puzzle) layer { return colouringLayer(c, p) })
	}
	add("Endings", "by odd and even", colouringsLayer)
	if _, ok := invariant.NewSAX(start.Board); ok {
		add("SAX count", "", saxLayer)
	}
	for _, count := range a.coach(start.Board).Counts(start) {
		name := strings.TrimSuffix(sentence(strings.TrimPrefix(count.Name, "the ")), ".")
		add(name, "", func(p engine.Puzzle) layer { return countLayer(count, p) })
	}
	return all
}
