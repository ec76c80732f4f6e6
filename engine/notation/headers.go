package notation

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// A textLine is some text and the number of the line that it stands on.
type textLine struct {
	line int
	text string
}

// numberLines returns the lines that are not blank.
func numberLines(text string) []textLine {
	var lines []textLine
	n := 0
	for line := range strings.SplitSeq(text, "\n") {
		if n++; strings.TrimSpace(line) != "" {
			lines = append(lines, textLine{n, line})
		}
	}
	return lines
}

var puzzleKeys = []string{"board", "vacant", "pegs", "goal", "survivor"}

func isPuzzleKey(key string) bool { return slices.Contains(puzzleKeys, key) }

// headers holds a record's labelled values.
type headers struct {
	values             map[string]textLine
	drawing, abandoned []textLine
}

func (h *headers) set(key string, value textLine) error {
	if first, given := h.values[key]; given && !strings.EqualFold(first.text, value.text) {
		return errorAt(value.line, "%s is given again, and differs from line %d; a record holds one game", key, first.line)
	}
	if h.values == nil {
		h.values = map[string]textLine{}
	}
	h.values[key] = value
	return nil
}

func (h headers) setup() Setup {
	return Setup{
		Board: h.values["board"].text, Vacant: h.values["vacant"].text, Pegs: h.values["pegs"].text,
		Goal: h.values["goal"].text, Survivor: h.values["survivor"].text,
	}
}

// locate adds the header's line to an error about a value that no flag overrode.
func (h headers) locate(err error, flags Setup) error {
	bad, ok := errors.AsType[*SetupError](err)
	if !ok {
		return err
	}
	overridden := map[string]bool{"vacant": flags.hasStart(), "pegs": flags.hasStart(), "goal": flags.Goal != "", "survivor": flags.Survivor != ""}
	if overridden[bad.Key] {
		return err
	}
	return &LineError{h.values[bad.Key].line, err}
}

// board returns the board that the flags name, or else the one that the
// record draws or names.
func (h headers) board(opts ReadOptions) (*engine.Board, error) {
	name := h.values["board"]
	if opts.Setup.Board != "" || name.text == "" && h.drawing == nil {
		return LoadBoard(opts.Setup.Board)
	}
	if h.drawing != nil {
		return h.drawnBoard()
	}
	b, err := Board(name.text)
	if err != nil && opts.Dir != "" {
		path := name.text
		if !filepath.IsAbs(path) {
			path = filepath.Join(opts.Dir, path)
		}
		// A record may come from anyone, so it cannot make us wait on a pipe or a device.
		if info, statErr := os.Stat(path); statErr == nil && info.Mode().IsRegular() {
			b, err = readBoardFile(path)
		}
	}
	if err != nil {
		return nil, &LineError{name.line, err}
	}
	return b, nil
}

func (h headers) drawnBoard() (*engine.Board, error) {
	var source strings.Builder
	for _, line := range h.drawing {
		source.WriteString(line.text + "\n")
	}
	b, err := customBoard(cmp.Or(h.values["board"].text, "custom"), source.String())
	if bad, ok := errors.AsType[*LineError](err); ok {
		return nil, &LineError{h.drawing[min(bad.Line, len(h.drawing))-1].line, bad.Err}
	}
	return b, err
}
