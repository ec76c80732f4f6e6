package report

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Worksheet is a series of drills with the seed that makes it again.
type Worksheet struct {
	Seed   int64
	Drills []drill.Drill
}

// WorksheetJSON is the output of drill --print --json.
type WorksheetJSON struct {
	Seed   int64       `json:"seed"`
	Drills []drillJSON `json:"drills"`
}

type drillJSON struct {
	Board      string        `json:"board"`
	Pegs       []string      `json:"pegs"`
	Goal       string        `json:"goal"`
	Kind       drill.Kind    `json:"kind"`
	Difficulty int           `json:"difficulty"`
	Rating     int           `json:"rating"`
	Themes     []drill.Theme `json:"themes"`
	Verdict    string        `json:"verdict"`
	FewestPegs int           `json:"fewest_pegs,omitempty"`
	Played     []string      `json:"played,omitempty"`
	LosingJump int           `json:"losing_jump,omitempty"`
	Line       []string      `json:"line"`
}

// JSON returns the worksheet as data.
func (w Worksheet) JSON() WorksheetJSON {
	out := WorksheetJSON{Seed: w.Seed, Drills: []drillJSON{}}
	for _, d := range w.Drills {
		b := d.Puzzle.Board
		entry := drillJSON{
			Board: b.Name, Pegs: b.HoleNames(d.Puzzle.Pegs), Goal: "any", Kind: d.Kind,
			Difficulty: d.Difficulty(), Rating: d.Rating, Themes: append([]drill.Theme{}, d.Themes...),
			Verdict: "winnable", FewestPegs: d.Fewest, Played: b.JumpNames(d.Played), Line: b.JumpNames(d.Line),
		}
		if d.Puzzle.Goal != engine.Anywhere {
			entry.Goal = strings.Join(b.HoleNames(d.Puzzle.Goal), ",")
		}
		if d.Fewest > 0 {
			entry.Verdict = "lost"
		}
		if d.Kind == drill.SpotMistake {
			entry.LosingJump = d.Sound + 1
		}
		out.Drills = append(out.Drills, entry)
	}
	return out
}

// Text writes the diagrams, and then the answers.
func (w Worksheet) Text(ctx context.Context, c *coach.Coach, out io.Writer) error {
	var s sheet
	s.heading(fmt.Sprintf("%s on %s, seed %d", notation.Amount(len(w.Drills), "drill"), w.Drills[0].Puzzle.Board.Name, w.Seed))
	for i, d := range w.Drills {
		question := wrap(fmt.Sprintf("%d. %s (difficulty %d)", i+1, d.Question(), d.Difficulty()), "")
		for n, j := range d.Played {
			question += fmt.Sprintf("   jump %d: %s\n", n+1, d.Puzzle.Board.JumpName(j))
		}
		s.block(question)
		s.block(Diagram{Puzzle: d.Puzzle}.Text())
	}
	s.heading("Answers")
	for i, d := range w.Drills {
		s.paragraph(fmt.Sprintf("%d.", i+1), d.Answer(ctx, c).Text)
	}
	return s.writeTo(out)
}
