package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// A Setup is a puzzle as people spell it in flags, record headers and lessons.
// An empty value takes its default.
type Setup struct {
	Board    string // a built-in board's name, or a board file's path
	Vacant   string // the empty holes
	Pegs     string // or else the full ones
	Goal     string // holes, or "any"
	Survivor string // the starting hole of the peg that has to last
}

// A SetupError says which value of a Setup is wrong.
type SetupError struct {
	Key string // vacant, pegs, goal or survivor
	Err error
}

func (e *SetupError) Error() string { return e.Key + ": " + e.Err.Error() }
func (e *SetupError) Unwrap() error { return e.Err }

// SetupOf spells a puzzle, with the shorter of its two lists of holes.
func SetupOf(p engine.Puzzle) Setup {
	spell := func(holes engine.Position) string { return strings.Join(p.Board.HoleNames(holes), " ") }
	s := Setup{Board: p.Board.Name, Goal: cmp.Or(spell(p.Goal), "any"), Survivor: spell(p.Survivor)}
	if p.Vacant() != 0 && p.Vacant().Count() <= p.Pegs.Count() {
		s.Vacant = spell(p.Vacant())
	} else {
		s.Pegs = spell(p.Pegs)
	}
	return s
}

// Over returns s with its gaps filled from other, as flags override headers.
func (s Setup) Over(other Setup) Setup {
	if !s.hasStart() {
		s.Vacant, s.Pegs = other.Vacant, other.Pegs
	}
	s.Board, s.Goal, s.Survivor = cmp.Or(s.Board, other.Board), cmp.Or(s.Goal, other.Goal), cmp.Or(s.Survivor, other.Survivor)
	return s
}

func (s Setup) hasStart() bool { return s.Vacant != "" || s.Pegs != "" }

// Puzzle loads the board and builds the puzzle.
func (s Setup) Puzzle() (engine.Puzzle, error) {
	b, err := LoadBoard(s.Board)
	if err != nil {
		return engine.Puzzle{}, err
	}
	return s.PuzzleOn(b)
}

// PuzzleOn builds the puzzle on the given board, whatever s.Board says.
func (s Setup) PuzzleOn(b *engine.Board) (engine.Puzzle, error) {
	pegs, err := s.start(b)
	if err != nil {
		return engine.Puzzle{}, err
	}
	return s.puzzleFrom(b, pegs)
}

func (s Setup) start(b *engine.Board) (engine.Position, error) {
	switch {
	case s.Vacant != "" && s.Pegs != "":
		return 0, &SetupError{"pegs", errors.New("give the vacant holes or the pegs, not both")}
	case s.Pegs != "":
		return someHoles(b, "pegs", s.Pegs)
	case s.Vacant != "":
		vacant, err := someHoles(b, "vacant", s.Vacant)
		if vacant == b.All() {
			err = &SetupError{"vacant", errors.New("every hole is empty; leave at least one peg")}
		}
		return b.All() &^ vacant, err
	}
	return b.All() &^ b.Vacancy, nil
}

func (s Setup) puzzleFrom(b *engine.Board, pegs engine.Position) (p engine.Puzzle, err error) {
	p = b.Puzzle(pegs)
	if s.Goal != "" {
		if p.Goal, err = parseGoal(b, s.Goal); err != nil {
			return engine.Puzzle{}, err
		}
	}
	if s.Survivor == "" {
		return p, nil
	}
	switch p.Survivor, err = someHoles(b, "survivor", s.Survivor); {
	case err != nil:
		return engine.Puzzle{}, err
	case p.Survivor.Count() > 1:
		return engine.Puzzle{}, &SetupError{"survivor", errors.New("name one hole only")}
	case p.Survivor&pegs == 0:
		return engine.Puzzle{}, &SetupError{"survivor", fmt.Errorf("%s is empty at the start; name a hole that holds a peg", b.HoleName(p.Survivor.First()))}
	}
	return p, nil
}

func parseGoal(b *engine.Board, text string) (engine.Position, error) {
	if slices.Contains([]string{"any", "anywhere", "one peg", "1 peg", "one peg anywhere"}, strings.ToLower(strings.TrimSpace(text))) {
		return engine.Anywhere, nil
	}
	return someHoles(b, "goal", text)
}

func someHoles(b *engine.Board, key, text string) (engine.Position, error) {
	holes, err := Holes(b, text)
	if err == nil && holes == 0 {
		err = fmt.Errorf("name at least one hole, such as %s", b.HoleName(0))
	}
	if err != nil {
		return 0, &SetupError{key, err}
	}
	return holes, nil
}
