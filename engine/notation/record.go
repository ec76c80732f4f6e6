package notation

import (
	"fmt"
	"strings"
	"time"

	"github.com/pegcoach/pegcoach/engine"
)

// RecordFormat is the version of the syntax that WriteRecord writes.
const RecordFormat = 1

// A Record is a game together with how it came about.
type Record struct {
	Game      engine.Game
	Title     string          // a person's own words; may be empty
	Abandoned [][]engine.Jump // lines that were taken back, each in full from the start
	Undos     int
	Hints     int       // times that the player asked for a hint, a verdict or the solution
	Help      string    // the most helpful level used: guided, notes or silent; empty if played elsewhere
	Started   time.Time // zero if unknown
	Played    time.Time // when it was last played; zero if unknown
}

// WriteRecord spells all of a record, so that ReadRecord gives it back.
func WriteRecord(r Record) string {
	var text strings.Builder
	header := func(key, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%s: %s\n", key, value)
		}
	}
	header("pegcoach-record", fmt.Sprint(RecordFormat))
	header("title", strings.Join(strings.Fields(Clean(r.Title)), " "))
	header("started", spellTime(r.Started))
	header("played", spellTime(r.Played))
	header("help", r.Help)
	header("undos", fmt.Sprint(r.Undos))
	header("hints", fmt.Sprint(r.Hints))
	text.WriteString(WriteGame(r.Game))
	if len(r.Abandoned) > 0 {
		text.WriteString("\n")
	}
	for _, line := range r.Abandoned {
		header("abandoned", strings.Join(r.Game.Puzzle.Board.JumpNames(line), " "))
	}
	return text.String()
}

func spellTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339Nano)
}

// WriteGame spells just a game's puzzle and jumps, as a person would type them.
func WriteGame(g engine.Game) string {
	var text strings.Builder
	b, s := g.Puzzle.Board, SetupOf(g.Puzzle)
	fmt.Fprintf(&text, "board: %s\n", s.Board)
	for line := range strings.Lines(b.Source) {
		text.WriteString("drawing: |" + strings.TrimSuffix(line, "\n") + "\n")
	}
	for _, h := range [][2]string{{"vacant", s.Vacant}, {"pegs", s.Pegs}, {"goal", s.Goal}, {"survivor", s.Survivor}} {
		if h[1] != "" {
			fmt.Fprintf(&text, "%s: %s\n", h[0], h[1])
		}
	}
	const jumpsPerLine = 8
	for i, name := range b.JumpNames(g.Jumps) {
		if i%jumpsPerLine == 0 {
			text.WriteString("\n" + name)
		} else {
			text.WriteString(" " + name)
		}
	}
	if len(g.Jumps) > 0 {
		text.WriteString("\n")
	}
	return text.String()
}
