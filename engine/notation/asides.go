package notation

import (
	"slices"
	"strings"
)

// An aside is a remark that names a jump which was not made, as in
// "b4-d4 (better was c4-c2)". One that is plainly so is taken out. Any other
// text that could be one is a doubt, which the replay weighs.

// A cue is how strongly some words say that a jump was not made.
type cue uint8

const (
	noCue        cue = iota
	weakCue          // it may not have been
	bracketedCue     // it was not, if they share a bracket
	strongCue        // it was not, if it follows them directly
)

// cueAt returns the cue that starts at the i'th token.
func (ts tokens) cueAt(i int) cue {
	switch next := ts.at(i + 1).lower; ts[i].lower {
	case "not":
		return strongCue
	case "instead", "rather", "better", "should", "could":
		if slices.Contains([]string{"of", "than", "was", "is", "have"}, next) {
			return strongCue
		}
		if ts[i].lower != "instead" {
			return bracketedCue
		}
		return weakCue
	case "or", "would", "alternative", "alternatively", "threatens", "threatening", "prepares", "preparing", "allows", "missed", "works", "why":
		return bracketedCue
	case "also", "maybe", "perhaps", "if", "note", "comment", "hint", "undo", "undid", "undone", "tried":
		return weakCue
	}
	return noCue
}

// findAsides blanks the plain asides and returns the doubts.
func (ts tokens) findAsides() (doubts []doubt) {
	for line := range ts.lines() {
		if !line.couldNameHoles() {
			continue
		}
		slashesSeparate := line.count("/") > 2
		for i := 0; i < len(line) && len(doubts) < maxMarks; i++ {
			start := line.asideStart(i)
			switch end, plain := line.asideAt(i, slashesSeparate); {
			case !line[start:end].couldNameHoles():
			case plain:
				line[i:end].blank()
			case doubts == nil || doubts[len(doubts)-1].end < line[end-1].end():
				doubts = append(doubts, doubt{line[start].offset, line[end-1].end(), line[i].lower})
			}
		}
	}
	return doubts
}

func (ts tokens) couldNameHoles() bool {
	return slices.ContainsFunc(ts, func(t token) bool { return t.kind == numberToken || t.couldBeLetteredMove() })
}

// longestAside bounds, in tokens, the search for the end of an aside.
const longestAside = 100

// asideAt returns where an aside that starts at the i'th token of a line ends, or i if none does.
func (line tokens) asideAt(i int, slashesSeparate bool) (end int, plain bool) {
	t, rest := line[i], line[:min(len(line), i+longestAside)]
	switch {
	case t.kind == wordToken:
		c := line.cueAt(i)
		if c == noCue {
			return i, false
		}
		return rest.clauseEnd(i + 2), c == strongCue && rest.endsWithOneJump(i)
	case t.sense() == opening && i > 0:
		return rest.bracketedAside(i)
	case t.text == "%" && t.spaced, t.text == "/" && line.at(i+1).text == "/" && !slashesSeparate:
		return len(rest), false
	}
	return i, false
}

// asideStart widens an aside to the jump before it in "c4-c2 was better".
func (line tokens) asideStart(i int) int {
	if line[i].lower != "better" || line.at(i-1).lower != "was" && line.at(i-1).lower != "is" {
		return i
	}
	const jumpAndVerb = 6 // tokens
	return max(0, i-jumpAndVerb)
}

func (line tokens) clauseEnd(from int) int {
	for i := from; i < len(line); i++ {
		if strings.Contains(".;", line[i].text) {
			return i
		}
	}
	return len(line)
}

// isWord reports whether the i'th token is a word that cannot be part of a jump.
func (line tokens) isWord(i int) bool {
	t := line.at(i)
	return t.isRemark() && t.lower != "played" || len(t.text) == 2 && t.sense() == prose
}

// endsWithOneJump reports whether the cue at i is followed directly by one jump, and then by words at most.
func (line tokens) endsWithOneJump(i int) bool {
	if line[i].lower != "not" {
		i++ // the cue's second word
	}
	halves := 0
	for i++; i < len(line); i++ {
		if _, isDirection := directionOfWord(line[i].lower); line[i].kind == numberToken || isDirection {
			halves++
		} else if halves < 2 && (line[i].sense() == stop || line.isWord(i)) {
			return false
		}
	}
	return halves == 2
}

// bracketedAside judges the bracket that opens at the i'th token of a line.
func (line tokens) bracketedAside(i int) (end int, plain bool) {
	depth, inFirstClause, doubtful, keyed := 0, true, line[i].text == "{" && line[i-1].kind == numberToken, false
	followsJump := line[i-1].text != ":" && (i < 2 || !line.isMarkedCounter(i-2))
	for n := i; n < len(line); n++ {
		switch t := line[n]; {
		case t.sense() == opening:
			if depth++; depth > 2 { // deeper than the holes of a jump in a bracket
				return i, false
			}
		case t.sense() == closing:
			if depth--; depth == 0 && (plain || doubtful && !keyed) {
				return n + 1, plain
			} else if depth == 0 {
				return i, false
			}
		case t.text == ",":
			inFirstClause = inFirstClause && depth > 1
		case t.text == `"` || t.text == "'" && line.at(n+1).text == ":":
			keyed = true // a program's record, such as {"src": 5, "dst": 17}
		case t.text == "?" || t.isRemark() && !slices.Contains([]string{"sweep", "chain", "double", "triple"}, t.lower):
			doubtful = true
			fallthrough
		default:
			// "(not d6-d4)" is plain; "(d6-d4 not bad)" and "(d6-d4, better)" are not.
			c := line.cueAt(n)
			opensOnJump := n == i+1 && !line.isWord(n+1)
			plain = plain || followsJump && inFirstClause && c >= bracketedCue && (opensOnJump || t.lower != "not" && t.lower != "or")
			doubtful = doubtful || c != noCue
		}
	}
	return i, false
}
