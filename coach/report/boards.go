package report

import (
	"fmt"
	"io"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// BoardListText lists boards in a table.
func BoardListText(w io.Writer, boards []*engine.Board) error {
	rows := []string{"name\tholes\tstart\tboard"}
	for _, b := range boards {
		rows = append(rows, fmt.Sprintf("%s\t%5d\t%s\t%s", b.Name, b.Size(), holeList(b, b.Vacancy), b.Title))
	}
	var s sheet
	s.table(rows)
	s.block("Draw one: pegcoach boards NAME\nPlay one: pegcoach play --board NAME\n")
	return s.writeTo(w)
}

// BoardText draws a board at its usual start, and says what its colouring allows.
func BoardText(w io.Writer, b *engine.Board) error {
	p := b.UsualPuzzle()
	var s sheet
	s.heading(b.Name + ": " + b.Title)
	s.block(Diagram{Puzzle: p}.Text())
	facts := []string{fmt.Sprintf("It has %d holes and %d possible jumps.", b.Size(), len(b.Jumps))}
	if b.Vacancy == 0 {
		s.paragraph(append(facts, "It starts full, so name the empty holes with --vacant.")...)
		return s.writeTo(w)
	}
	facts = append(facts, fmt.Sprintf("The usual start leaves %s empty.", holeList(b, b.Vacancy)))
	if endings := invariant.NewClasses(b).Endings(p.Pegs); endings == 0 {
		facts = append(facts, "From there the position class rules out a finish with one peg.")
	} else {
		facts = append(facts, fmt.Sprintf("From there the position class allows a last peg only on %s.", holeList(b, endings)))
	}
	s.paragraph(facts...)
	return s.writeTo(w)
}
