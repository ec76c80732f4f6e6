package notation

import (
	"fmt"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// ReadOptions is what a person says about a record from outside it.
type ReadOptions struct {
	Setup    Setup  // overrides the headers
	Notation string // one of Notations; empty to work it out
	Dir      string // where a board file named by a header is looked for
}

// Notations lists the ways in which a record can name holes.
func Notations() []string {
	return []string{"holes", "from-1", "from-0", "two-digit", "pairs-from-1", "pairs-from-0", "letters"}
}

// A Reading is one legal way to understand a record.
type Reading struct {
	Notation string // one of Notations
	Meaning  string // that notation in a few words
	Record   Record
}

// An AmbiguousError lists a record's legal readings when they differ by more than a symmetry.
type AmbiguousError struct{ Readings []Reading }

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("this can be read in %d ways; choose one with --notation", len(e.Readings))
}

// ReadRecord reads a game from Clean text.
func ReadRecord(text string, opts ReadOptions) (Record, error) {
	if strings.HasPrefix(text, formatKey) {
		return ReadStored(text)
	}
	var s Setup
	var body string
	fields := map[string]*string{"board": &s.Board, "vacant": &s.Vacant, "pegs": &s.Pegs, "goal": &s.Goal, "survivor": &s.Survivor}
	for line := range strings.Lines(text) {
		if key, value, isHeader := strings.Cut(line, ":"); !isHeader {
			body += line
		} else if fields[key] != nil {
			*fields[key] = strings.TrimSpace(value)
		}
	}
	p, err := opts.Setup.Over(s).Puzzle()
	if err != nil {
		return Record{}, err
	}
	jumps, err := ReadJumps(p, body)
	return Record{Game: engine.Game{Puzzle: p, Jumps: jumps}}, err
}

// ReadJumps reads a pasted move list that goes on from the given puzzle.
func ReadJumps(p engine.Puzzle, text string) ([]engine.Jump, error) {
	return Line(p.Board, p.Pegs, text)
}
