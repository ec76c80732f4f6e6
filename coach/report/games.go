package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/pegcoach/pegcoach/coach/store"
)

// GameListText lists saved games in a table.
func GameListText(w io.Writer, games []store.Entry) error {
	var s sheet
	if len(games) == 0 {
		s.block("No games are saved yet. Play one with 'pegcoach play', or bring one in with\n'pegcoach review FILE --keep'.\n")
		return s.writeTo(w)
	}
	rows := []string{"game\tplayed\tpuzzle\tresult\tlost at\t"}
	for _, e := range games {
		rows = append(rows, fmt.Sprintf("%4d\t%s\t%s\t%s\t%s\t%s", e.ID, e.Played.Local().Format("2006-01-02 15:04"),
			e.Puzzle.Label, e.Outcome(), e.LosingJump(), strings.Join(strings.Fields(e.Title), " ")))
	}
	s.table(rows)
	s.paragraph("Open one with 'pegcoach review NUMBER'.")
	return s.writeTo(w)
}
