package notation

import (
	"fmt"
	"strings"
	"time"

	"github.com/pegcoach/pegcoach/engine"
)

// drawingKey labels each line of a custom board's file inside a record.
const drawingKey = "drawing"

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
	Review    string    // one line that the library keeps about the game's review
}

// WriteGame spells just a game's puzzle and jumps, as a person would type them.
func WriteGame(g engine.Game) string {
	var text strings.Builder
	b, s := g.Puzzle.Board, SetupOf(g.Puzzle)
	fmt.Fprintf(&text, "board: %s\n", s.Board)
	for line := range strings.Lines(b.Source) {
		text.WriteString(drawingKey + ": |" + strings.TrimSuffix(line, "\n") + "\n")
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
