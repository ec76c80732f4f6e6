package notation

import (
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// Amount spells a number of things, as in "1 peg" or "6 pegs".
func Amount(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}

// List spells holes for a sentence, as in "c1, d1 and e1".
func List(b *engine.Board, holes engine.Position) string { return Join(b.HoleNames(holes), "and") }

// Join puts commas between words, and the conjunction before the last.
func Join(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
