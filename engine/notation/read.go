package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// ReadOptions is what a person says about a record from outside it.
type ReadOptions struct {
	Setup    Setup  // overrides the headers
	Notation string // one of Notations, or of an AmbiguousError's; empty to work it out
	Dir      string // where a board file named by a header is looked for; empty for nowhere
}

// A Reading is one legal way to understand a record.
type Reading struct {
	Notation string // the value of ReadOptions.Notation that chooses it
	Meaning  string // that notation in a few words
	Record   Record
}

// An AmbiguousError lists a record's legal readings when they differ by more than a symmetry.
type AmbiguousError struct{ Readings []Reading }

func (e *AmbiguousError) Error() string {
	var text strings.Builder
	fmt.Fprintf(&text, "these jumps are legal in %d notations; choose one:", len(e.Readings))
	for _, r := range e.Readings {
		fmt.Fprintf(&text, "\n  --notation %s (%s) %s", r.Notation, r.Meaning, r.Opening())
	}
	return text.String()
}

// Opening says how the game begins in this reading, as in "starts d2-d4 f3-d3".
func (r Reading) Opening() string {
	g := r.Record.Game
	if len(g.Jumps) == 0 {
		return "has " + strings.Join(g.Puzzle.Board.HoleNames(g.Puzzle.Vacant()), " ") + " empty"
	}
	return "starts " + strings.Join(g.Puzzle.Board.JumpNames(g.Jumps[:min(2, len(g.Jumps))]), " ")
}

// ErrNoJump refuses text that has neither a header nor a jump.
var ErrNoJump = errors.New("no jump found; write jumps like this: d2-d4 d5-d3")

// ReadRecord reads a game from text in any notation, which it finds by replaying
// the jumps. It never drops or guesses one: the error is a *LineError that
// names the jump, or an *AmbiguousError.
func ReadRecord(text string, opts ReadOptions) (Record, error) {
	h, body, err := splitHeaders(Clean(text))
	if err != nil {
		return Record{}, err
	}
	b, err := h.board(opts)
	if err != nil {
		return Record{}, err
	}
	readings, err := newReader(b, body, h, opts.Setup).read(opts.Notation)
	if err != nil {
		if opts.Setup.Board == "" && h.values["board"].text == "" && h.drawing == nil {
			err = suggestBoard(err, body, h, opts)
		}
		return Record{}, err
	}
	if len(readings[0].Record.Game.Jumps) == 0 && len(h.values)+len(h.drawing) == 0 {
		return Record{}, ErrNoJump
	}
	if opts.Setup.Board != "" || opts.Setup.hasStart() {
		h.abandoned = nil // they belong to the start that has been overridden
	}
	for i := range readings {
		if err := h.fillHistory(&readings[i].Record); err != nil {
			return Record{}, err
		}
	}
	if len(readings) > 1 {
		return Record{}, &AmbiguousError{readings}
	}
	return readings[0].Record, nil
}

// suggestBoard adds to the refusal of a record that names no board the first one on which it is a game.
func suggestBoard(refusal error, body []textLine, h headers, opts ReadOptions) error {
	const mostBytes = 8 << 10 // each board takes another reading
	size := 0
	for _, line := range body {
		size += len(line.text)
	}
	if _, ofAJump := errors.AsType[*LineError](refusal); !ofAJump || size > mostBytes {
		return refusal
	}
	for _, name := range BoardNames() {
		b, err := Board(name)
		if err != nil {
			return err
		}
		if readings, err := newReader(b, body, h, opts.Setup).read(opts.Notation); err == nil && len(readings[0].Record.Game.Jumps) >= fewestToConvince {
			return fmt.Errorf("%w; if the game was played on the %s board, add the line \"board: %[2]s\"", refusal, name)
		}
	}
	return refusal
}

// ReadJumps reads a pasted move list that goes on from the given puzzle.
func ReadJumps(p engine.Puzzle, text string) ([]engine.Jump, error) {
	h, body, err := splitHeaders(Clean(text))
	if err != nil {
		return nil, err
	}
	if named := h.values["board"]; named.text != "" && named.text != p.Board.Name {
		if name, _ := builtInName(named.text); name != p.Board.Name {
			return nil, errorAt(named.line, "these jumps are for the board %s, not %s", quote(named.text), p.Board.Name)
		}
	}
	p.SurvivorTaken = false
	readings, err := newReader(p.Board, body, headers{}, SetupOf(p)).read("")
	switch {
	case err != nil:
		return nil, err
	case len(readings) > 1:
		return nil, &AmbiguousError{readings}
	case len(readings[0].Record.Game.Jumps) == 0:
		return nil, ErrNoJump
	}
	return readings[0].Record.Game.Jumps, nil
}

// symmetric reports whether one game is a rotation or reflection of the other.
func symmetric(g, h engine.Game) bool {
	return slices.ContainsFunc(g.Puzzle.Board.Symmetries(), func(s engine.Symmetry) bool {
		return s.Puzzle(g.Puzzle) == h.Puzzle && slices.EqualFunc(g.Jumps, h.Jumps, func(j, k engine.Jump) bool { return s.Jump(j) == k })
	})
}
