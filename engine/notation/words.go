package notation

import (
	"strings"
	"unicode"
)

// A sense is what a word or sign means in a move list.
type sense uint8

const (
	prose    sense = iota // not the language of move lists: a title or a remark
	filler                // "peg", "then": changes nothing
	fromRole              // the next hole is where the peg starts
	overRole              // the next hole is jumped over
	toRole                // the next hole is where the peg lands
	link                  // a dash or an arrow between holes
	stop                  // a comma or the like
	opening               // a bracket
	closing
)

// vocabulary returns the sense of a word in lower case.
func vocabulary(word string) sense {
	switch word {
	case "from", "with", "by", "using":
		return fromRole
	case "over", "across", "via", "takes", "taking", "captures", "capture", "capturing", "captured",
		"removes", "remove", "removing", "removed":
		return overRole
	case "to", "into", "onto", "lands", "land", "landing", "landed", "destination", "dest", "dst":
		return toRole
	case "x":
		return link
	case "move", "moves", "moved", "moving", "jump", "jumps", "jumped", "jumping", "hop", "hops", "goes", "go", "step", "steps",
		"take", "play", "peg", "hole", "marble", "ball", "piece", "pin", "position", "pos", "square", "cell", "spot", "space",
		"number", "no", "row", "column", "col", "the", "a", "an", "then", "and", "next", "now", "first", "finally",
		"at", "in", "on", "it", "is", "i":
		return filler
	}
	return prose
}

// isUnit reports whether a number in front of this word counts something.
func isUnit(word string) bool {
	switch word {
	case "pegs", "holes", "marbles", "balls", "pieces", "pins", "remaining", "remain", "points", "times",
		"minutes", "min", "mins", "seconds", "sec", "secs":
		return true
	}
	return false
}

// senseOfSign returns the sense of a character that is no letter, digit or space.
func senseOfSign(r rune) sense {
	switch r {
	case '-', '>', '=', '~':
		return link
	case '(', '[', '{':
		return opening
	case ')', ']', '}':
		return closing
	case '"', '\'', '`', '*', '_', '“', '”', '‘', '’':
		return filler
	}
	switch {
	case r <= unicode.MaxASCII:
	case strings.ContainsRune("←⟵⇐⬅", r):
		return fromRole
	case unicode.Is(unicode.Pd, r), strings.ContainsRune("−×»›▶►▸", r),
		'→' <= r && r <= '⇿', '➔' <= r && r <= '➾', '⟰' <= r && r <= '⟿', '⬀' <= r && r <= '⮕':
		return link
	}
	return stop
}

// A direction is a step on the drawn board: x to the right and y down.
type direction struct{ x, y int }

var directionWords = [...]struct {
	name string
	step direction
}{
	{"up", direction{0, -1}}, {"north", direction{0, -1}}, {"down", direction{0, 1}}, {"south", direction{0, 1}},
	{"left", direction{-1, 0}}, {"west", direction{-1, 0}}, {"right", direction{1, 0}}, {"east", direction{1, 0}},
}

// directionOfWord understands "up", "upwards" and "northeast".
func directionOfWord(word string) (direction, bool) {
	var d direction
	for _, part := range directionWords {
		if rest, found := strings.CutPrefix(word, part.name); found {
			word, d = rest, direction{d.x + part.step.x, d.y + part.step.y}
		}
	}
	return d, d != direction{} && (word == "" || word == "ward" || word == "wards")
}

// terseDirections reads arrows, and initials such as "R" or "NNE", one step for each.
func terseDirections(text string) []direction {
	const longestSweep = 16
	if text == "" || len(text) > longestSweep {
		return nil
	}
	steps := [...]direction{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}
	for _, alphabet := range []string{"udlr", "nswe", "↑↓←→↖↗↙↘", "⬆⬇⬅➡⬉⬈⬋⬊", "⇧⇩⇦⇨", "⇑⇓⇐⇒⇖⇗⇙⇘", "▲▼◀▶", "▲▼◄►", "^v<>"} {
		if strings.IndexByte(alphabet, text[0]) < 0 || strings.Trim(text, alphabet) != "" {
			continue
		}
		var found []direction
		for _, r := range text {
			found = append(found, steps[len([]rune(alphabet[:strings.IndexRune(alphabet, r)]))])
		}
		return found
	}
	return nil
}
