package notation

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/pegcoach/pegcoach/engine"
)

// LoadBoard returns the built-in board of that name, or else reads the board
// file at that path. No name means DefaultBoard.
func LoadBoard(nameOrPath string) (*engine.Board, error) {
	b, unknown := Board(cmp.Or(nameOrPath, DefaultBoard))
	if unknown == nil {
		return b, nil
	}
	if _, err := os.Stat(nameOrPath); err != nil && !strings.ContainsAny(nameOrPath, `./\`) {
		return nil, unknown
	}
	return readBoardFile(nameOrPath)
}

func readBoardFile(path string) (*engine.Board, error) {
	text, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	// The name is written into records, so it keeps only what is safe in a header.
	base := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	words := strings.FieldsFunc(base, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	b, err := customBoard(cmp.Or(strings.Join(words, "-"), "custom"), text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", Clean(path), err)
	}
	return b, nil
}

var customBoards sync.Map // by name and text

// customBoard gives the same pointer for the same board, so that puzzles from
// different games on it can be compared.
func customBoard(name, text string) (*engine.Board, error) {
	parsed, err := ParseBoard(name, text)
	if err != nil {
		return nil, err
	}
	b, _ := customBoards.LoadOrStore([2]string{name, parsed.Source}, parsed)
	return b.(*engine.Board), nil
}
