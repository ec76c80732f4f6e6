// Package notation turns text into boards, positions and games, and back.
// It knows the rules, but nothing of search or judgement.
package notation

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pegcoach/pegcoach/content"
	"github.com/pegcoach/pegcoach/engine"
)

// DefaultBoard names the board that is used when none is given.
const DefaultBoard = "english"

// BoardNames lists the built-in boards, in the order in which they are shown.
func BoardNames() []string {
	return []string{
		"english", "french", "diamond41", "square25", "square36", "wiegleb",
		"think-and-jump", "triangle15", "triangle21", "culica", "cube64",
	}
}

var builtIn = struct {
	sync.Mutex
	boards map[string]*engine.Board
}{boards: map[string]*engine.Board{}}

// Board returns a built-in board. One name always gives the same pointer, so
// that puzzles can be compared.
func Board(name string) (*engine.Board, error) {
	key, known := builtInName(name)
	if !known {
		return nil, fmt.Errorf("there is no board called %s; the boards are %s", quote(name), strings.Join(BoardNames(), ", "))
	}
	builtIn.Lock()
	defer builtIn.Unlock()
	if builtIn.boards[key] == nil {
		b, err := makeBuiltIn(key)
		if err != nil {
			return nil, err
		}
		b.Name, b.Source = key, ""
		builtIn.boards[key] = b
	}
	return builtIn.boards[key], nil
}

// builtInName understands a board's name as people write it: "English board", "Think & Jump", "Hi-Q".
func builtInName(name string) (string, bool) {
	if slices.Contains(BoardNames(), name) {
		return name, true
	}
	squeeze := strings.NewReplacer("board", "", "holes", "", "hole", "", "'s", "", "’s", "", " ", "", "-", "", "_", "", "&", "and")
	name, _, _ = strings.Cut(strings.ToLower(name), " (")
	name = squeeze.Replace(strings.TrimPrefix(name, "the "))
	for _, known := range BoardNames() {
		if squeeze.Replace(known) == name || slices.Contains(otherNames(known), name) {
			return known, true
		}
	}
	return "", false
}

// otherNames lists what else a board is called, squeezed as in builtInName.
func otherNames(board string) []string {
	switch board {
	case "english":
		return []string{"hiq", "standard", "englishcross", "33", "33english", "english33"}
	case "french":
		return []string{"european", "37french", "french37"}
	case "square25":
		return []string{"5x5"}
	case "square36":
		return []string{"6x6"}
	case "wiegleb":
		return []string{"german"}
	case "triangle15":
		return []string{"15triangle", "crackerbarrel"}
	case "triangle21":
		return []string{"21triangle"}
	}
	return nil
}

func makeBuiltIn(name string) (b *engine.Board, err error) {
	switch name {
	case "culica":
		b = engine.NewCubeSurface()
		b.Title = "Culica, the surface of a cube"
		b.Vacancy, err = Holes(b, "c5")
		return b, err
	case "cube64":
		b = engine.NewCube()
		b.Title = "Solid 4x4x4 cube"
		b.Vacancy, err = Holes(b, "b1")
		return b, err
	}
	text, err := content.Boards.ReadFile("boards/" + name + ".board")
	if err != nil {
		return nil, err
	}
	return ParseBoard(name, string(text))
}
