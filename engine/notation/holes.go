package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pegcoach/pegcoach/engine"
)

// Hole reads one hole's name, such as "d4".
func Hole(b *engine.Board, name string) (engine.Hole, error) {
	h, ok := b.Hole(name)
	if !ok {
		return 0, fmt.Errorf("%s is not a hole of the %s board", quote(name), b.Name)
	}
	return h, nil
}

// Holes reads hole names separated by commas or spaces. On a board with one
// middle hole, "centre" names it.
func Holes(b *engine.Board, text string) (engine.Position, error) {
	var holes engine.Position
	for _, name := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		h, err := Hole(b, name)
		if word := strings.ToLower(name); word == "centre" || word == "center" || word == "middle" {
			if middle := middleHoles(b); middle.Count() == 1 {
				h, err = middle.First(), nil
			}
		}
		if err != nil {
			return 0, err
		}
		holes |= engine.PositionOf(h)
	}
	return holes, nil
}

// middleHoles returns the holes that are nearest to the board's middle.
func middleHoles(b *engine.Board) engine.Position {
	var middle engine.Position
	remoteness := b.Remoteness(engine.Anywhere)
	least := slices.Min(remoteness)
	for h, r := range remoteness {
		if r == least {
			middle |= 1 << h
		}
	}
	return middle
}

// Line reads jumps in the app's own spelling, as in "d2-d4 e7-e5-e3", and
// checks that each is legal in turn from the given pegs.
func Line(b *engine.Board, pegs engine.Position, text string) ([]engine.Jump, error) {
	var line []engine.Jump
	for _, move := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		names := strings.Split(move, "-")
		if len(names) < 2 {
			return nil, fmt.Errorf("%s is not a jump such as d2-d4", quote(move))
		}
		for i := range names[1:] {
			j, err := namedJump(b, pegs, names[i], names[i+1])
			if err != nil {
				return nil, fmt.Errorf("jump %d, %s: %w", len(line)+1, move, err)
			}
			line, pegs = append(line, j), pegs.After(j)
		}
	}
	return line, nil
}

func namedJump(b *engine.Board, pegs engine.Position, fromName, toName string) (engine.Jump, error) {
	from, err := Hole(b, fromName)
	if err != nil {
		return engine.Jump{}, err
	}
	to, err := Hole(b, toName)
	if err != nil {
		return engine.Jump{}, err
	}
	return b.Jump(pegs, from, to)
}
