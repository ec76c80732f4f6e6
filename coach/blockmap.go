package coach

import (
	"slices"

	"github.com/pegcoach/pegcoach/content"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A mapPlace is a position on a board's map: the win by block removals that the
// course teaches. A learner who is on the map should hear of its blocks, and not
// of others that happen to win too. The zero mapPlace is off the map.
type mapPlace struct {
	game engine.Game // the whole map, turned or mirrored to fit
	made int
}

// loadMap returns a built-in board's map, if it has one.
func loadMap(b *engine.Board) []engine.Jump {
	text, err := content.Maps.ReadFile("maps/" + b.Name + ".map")
	if err != nil || b.Source != "" {
		return nil
	}
	line, err := notation.Line(b, b.UsualPuzzle().Pegs, string(text))
	if err != nil {
		panic("embedded map: " + err.Error())
	}
	return line
}

// mapFrom finds p on the map, provided that the rest of the map solves it.
func (c *Coach) mapFrom(p engine.Puzzle) mapPlace {
	line, start := c.blockMap(), c.Board.UsualPuzzle()
	made := start.Pegs.Count() - p.Pegs.Count()
	if made < 0 || made >= len(line) {
		return mapPlace{}
	}
	for _, s := range c.Board.Symmetries() {
		if s.Position(start.Pegs.After(line[:made]...)) != p.Pegs {
			continue
		}
		place := mapPlace{game: engine.Game{Puzzle: s.Puzzle(start)}, made: made}
		for _, j := range line {
			place.game.Jumps = append(place.game.Jumps, s.Jump(j))
		}
		if p.After(place.rest()...).Solved() {
			return place
		}
	}
	return mapPlace{}
}

func (m mapPlace) rest() []engine.Jump { return m.game.Jumps[m.made:] }

// block returns the map's block that its next jump belongs to, as far as it has got.
func (m mapPlace) block(o *heuristics.Observer) (heuristics.Removal, bool) {
	for _, r := range o.Removals(m.game) {
		if i := slices.Index(r.Made, m.made+1); i >= 0 {
			for _, n := range r.Made[i:] {
				r.Rest = append(r.Rest, m.game.Jumps[n-1])
			}
			r.Made = r.Made[:i]
			return r, true
		}
	}
	return heuristics.Removal{}, false
}

// MapBlock returns the block of the board's map that a game has come to. A block
// whose jumps are being made in another order counts, if it ends on the map.
// The block is nil when only the last jump is left, or the game is off the map.
func (c *Coach) MapBlock(g engine.Game) (block *heuristics.Removal, onMap bool) {
	p := g.Now()
	if place := c.mapFrom(p); len(place.rest()) > 0 {
		if r, ok := place.block(c.Observer); ok {
			return &r, true
		}
		return nil, true
	}
	for _, r := range c.Observer.Blocks(g).UnderWay {
		if !r.Paused && len(c.mapFrom(p.After(r.Rest...)).rest()) > 0 {
			return &r, true
		}
	}
	return nil, p.Solved()
}
