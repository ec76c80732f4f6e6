package lessons

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

func (r *reader) readGame(s *Step, entries []entry) {
	s.Game = engine.Game{Puzzle: r.board.UsualPuzzle()}
	placed := false
	for _, key := range []string{"board", drawingKey, "pegs", "vacant", "goal", "survivor", "after"} {
		e, given := find(entries, key)
		if !given {
			continue
		}
		if key == drawingKey || key == "pegs" || key == "vacant" {
			if placed {
				r.failf(e.line, `the position is given twice; use one of a drawing, "pegs:" and "vacant:"`)
			}
			placed = true
		}
		if b := s.Game.Puzzle.Board; key == drawingKey {
			s.Game.Puzzle = b.Puzzle(r.readDrawing(b, e.rows))
		} else if err := change(&s.Game, key, e.value); err != nil {
			r.fail(e.line, err)
			return
		}
	}
}

// change applies one setting of a task's position, or one change in front of a claim.
func change(g *engine.Game, key, value string) error {
	setup := notation.SetupOf(g.Puzzle)
	switch key {
	case "after":
		line, err := notation.Line(g.Puzzle.Board, g.Now().Pegs, plainDashes(value))
		if err != nil {
			return fmt.Errorf("after: %w", err)
		}
		g.Jumps = slices.Concat(g.Jumps, line)
		return nil
	case "board":
		b, err := notation.Board(strings.ToLower(value))
		if err == nil {
			*g = engine.Game{Puzzle: b.UsualPuzzle()}
		}
		return err
	case "pegs":
		setup, g.Jumps = notation.Setup{Pegs: value}, nil
	case "vacant":
		setup, g.Jumps = notation.Setup{Vacant: value}, nil
	case "goal":
		setup.Goal = value
	case "survivor":
		setup.Survivor = value
	default:
		return fmt.Errorf("%q is not board, pegs, vacant, goal, survivor or after", key)
	}
	p, err := setup.PuzzleOn(g.Puzzle.Board)
	if err == nil {
		g.Puzzle = p
	}
	return err
}
