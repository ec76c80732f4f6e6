package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pegcoach/pegcoach/engine"
)

const oldLettering = "abcdefghijklmnopxPONMLKJIHGFEDCBA"

// couldBeLetteredMove reports whether a token is spelt with the old books' letters alone.
func (t token) couldBeLetteredMove() bool {
	return t.kind == wordToken && lettering{alphabet: oldLettering}.spells(t.text)
}

// alphabet returns a board's holes as letters, row by row: the old books'
// lettering of the English board, or the alphabet on a board that is small enough.
func (s scheme) alphabet(b *engine.Board) string {
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	switch {
	case b.Name == DefaultBoard && b.Source == "" && !s.lowerCase:
		return oldLettering
	case b.Size() <= len(capitals) && s.lowerCase:
		return strings.ToLower(capitals[:b.Size()])
	case b.Size() <= len(capitals):
		return capitals[:b.Size()]
	}
	return ""
}

// markLetters finds the marks of a record that gives each hole one letter.
func (s scheme) markLetters(ts tokens, b *engine.Board) []mark {
	l := lettering{b, s.alphabet(b)}
	m := marker{tokens: ts, board: b}
	for line := range ts.lines() {
		if l.alphabet == "" || m.isFull() {
			break
		}
		// On a line of moves, a short word is a move gone wrong and not a remark.
		ofMoves := l.holdsMove(line) || len(m.marks) > 0 && !slices.ContainsFunc(line, func(t token) bool { return t.kind == wordToken && len(t.text) > 3 })
		for i, t := range line {
			switch {
			case t.kind == numberToken:
				m.skipNumber(t)
			case t.text == "of" && (l.isWord(line.at(i-1)) || l.isWord(line.at(i+1))):
				m.skip(t, prose) // the word, though it is a jump on the triangle
			case t.kind == wordToken && !line.touches(i+1, numberToken) && (l.isMove(t.text) || ofMoves && l.isSlip(t, len(m.marks) > 0, line, i)):
				l.spell(&m, t)
			case t.lower == "x":
				m.skip(t, filler)
			default:
				m.skip(t, t.sense())
			}
		}
	}
	return m.finish()
}

type lettering struct {
	board    *engine.Board
	alphabet string
}

func (l lettering) hole(letter byte) (engine.Hole, bool) {
	i := strings.IndexByte(l.alphabet, letter)
	return engine.Hole(i), i >= 0
}

func (l lettering) spells(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return !strings.ContainsRune(l.alphabet, r) })
}

// isMove reports whether a word is holes only and starts with a jump.
func (l lettering) isMove(word string) bool {
	if len(word) < 2 || !l.spells(word) || word == "end" || len(word) > 3 && vocabulary(word) != prose {
		return false
	}
	from, _ := l.hole(word[0])
	second, _ := l.hole(word[1])
	if len(word) == 3 {
		third, _ := l.hole(word[2])
		if j, inLine := l.board.Between(from, third); inLine && j.Over == second {
			return true
		}
	}
	_, inLine := l.board.Between(from, second)
	return inLine
}

func (l lettering) isWord(t token) bool { return t.isRemark() && !l.isMove(t.text) }

// holdsMove reports whether a line has a jump, as one word or as single letters.
func (l lettering) holdsMove(line tokens) bool {
	singles := ""
	for _, t := range line {
		if t.kind == wordToken && len(t.text) == 1 {
			if singles = singles[max(0, len(singles)-2):] + t.text; l.isMove(singles) || l.isMove(singles[max(0, len(singles)-2):]) {
				return true
			}
		} else if t.text != "of" && l.isMove(t.text) {
			return true
		}
	}
	return false
}

// isSlip reports whether the i'th word of a line of moves is meant as holes, though it is no jump.
func (l lettering) isSlip(t token, afterMoves bool, line tokens, i int) bool {
	if len(t.text) == 1 {
		inLabel := !afterMoves && (line.at(i+1).text == ":" && line.at(i+3).text == "=" || line.at(i-1).text == ":" && line.at(i+1).text == "=")
		return !inLabel // the start and finish of "x:x=ex,lj"
	}
	if t.sense() != prose || !afterMoves && !line.at(i+1).newLine && line[i+1].kind == wordToken && len(line[i+1].text) > 3 {
		return false
	}
	oddCase := strings.ContainsFunc(t.text[1:], unicode.IsUpper)
	return len(t.text) == 2 && t.lower != "of" || l.spells(t.text) && (len(t.text) == 3 && afterMoves && t.lower != "end" || oddCase)
}

// spell adds a mark for each letter of a word.
func (l lettering) spell(m *marker, t token) {
	if strings.ContainsFunc(t.text, func(r rune) bool { return r > unicode.MaxASCII }) || len(t.text) > 4*engine.MaxHoles {
		m.add(t, holeMark)
		return
	}
	for i := range len(t.text) {
		letter := m.add(t.slice(i, i+1), holeMark)
		letter.hole, letter.onBoard = l.hole(t.text[i])
	}
}
