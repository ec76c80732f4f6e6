package notation

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	noToken tokenKind = iota
	wordToken
	numberToken
	signToken
)

// A token is a run of letters, a run of digits, or one other character.
type token struct {
	text    string
	lower   string
	offset  int32 // in the joined text of the lines
	line    int32
	kind    tokenKind
	spaced  bool // space or a line break comes before it
	newLine bool // it is the first on its line
}

func (t token) end() int32 { return t.offset + int32(len(t.text)) }

// value returns a number token's value, and -1 for anything else.
func (t token) value() int {
	if t.kind != numberToken || len(t.text) > 9 {
		return -1
	}
	n, _ := strconv.Atoi(t.text)
	return n
}

func (t token) sense() sense {
	switch t.kind {
	case wordToken:
		return vocabulary(t.lower)
	case signToken:
		r, _ := utf8.DecodeRuneInString(t.text)
		return senseOfSign(r)
	}
	return stop
}

// isRemark reports whether a token is a word that no move list needs.
func (t token) isRemark() bool {
	if t.kind != wordToken || len(t.text) <= 2 || vocabulary(t.lower) != prose || isUnit(t.lower) {
		return false
	}
	_, isDirection := directionOfWord(t.lower)
	return !isDirection && terseDirections(t.lower) == nil
}

// slice returns part of a token whose letters are ASCII.
func (t token) slice(from, to int) token {
	if from > 0 {
		t.spaced, t.newLine = false, false
	}
	t.text, t.offset = t.text[from:to], t.offset+int32(from)
	t.lower = strings.ToLower(t.text)
	return t
}

type tokens []token

// at returns the i'th token. Past either end is a line break.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{spaced: true, newLine: true}
	}
	return ts[i]
}

// touches reports whether the i'th token is of this kind and follows the one before without a space.
func (ts tokens) touches(i int, kind tokenKind) bool {
	return i > 0 && i < len(ts) && ts[i].kind == kind && !ts[i].spaced
}

// lines yields the tokens of each line.
func (ts tokens) lines() iter.Seq[tokens] {
	return func(yield func(tokens) bool) {
		for start, end := 0, 0; start < len(ts); start = end {
			for end++; end < len(ts) && !ts[end].newLine; end++ {
			}
			if !yield(ts[start:end]) {
				return
			}
		}
	}
}

// blank turns tokens into punctuation that ends any jump before them.
func (ts tokens) blank() {
	for i := range ts {
		ts[i].text, ts[i].lower, ts[i].kind = ";", ";", signToken
	}
}

func (ts tokens) count(text string) (n int) {
	for i := range ts {
		if ts[i].text == text {
			n++
		}
	}
	return n
}

func (ts tokens) numbers() (n int) {
	for i := range ts {
		if ts[i].kind == numberToken {
			n++
		}
	}
	return n
}

func kindOf(r rune) tokenKind {
	switch {
	case '0' <= r && r <= '9':
		return numberToken
	case unicode.IsLetter(r):
		return wordToken
	case unicode.IsSpace(r) || unicode.IsMark(r):
		return noToken
	}
	return signToken
}

// tokenize splits lines into tokens, and returns the text that their offsets refer to.
func tokenize(lines []textLine) (tokens, string) {
	var joined strings.Builder
	most := 0
	for _, line := range lines {
		most += len(line.text) - strings.Count(line.text, " ")
	}
	all := make(tokens, 0, min(most, MaxFileSize))
	for _, line := range lines {
		spaced, first := true, true
		for at := 0; at < len(line.text); {
			r, size := utf8.DecodeRuneInString(line.text[at:])
			kind := kindOf(r)
			if kind == wordToken || kind == numberToken {
				size = len(line.text[at:]) - len(strings.TrimLeftFunc(line.text[at:], func(r rune) bool { return kindOf(r) == kind }))
			}
			if text := line.text[at : at+size]; kind != noToken {
				all = append(all, token{text, strings.ToLower(text), int32(joined.Len() + at), int32(line.line), kind, spaced, first})
				first = false
			}
			spaced, at = kind == noToken, at+size
		}
		joined.WriteString(line.text + "\n")
	}
	return all, joined.String()
}

// isMarkedCounter reports whether the i'th token is written like a move number: "3.", "3)", "3:" or "[3]".
func (ts tokens) isMarkedCounter(i int) bool {
	before, mark, after := ts.at(i-1), ts.at(i+1), ts.at(i+2)
	if ts[i].kind != numberToken || mark.newLine || after.newLine || !strings.Contains(".):]", mark.text) {
		return false
	}
	if ts[i].newLine {
		return true
	}
	if before.sense() == opening {
		return mark.sense() == closing
	}
	return (ts[i].spaced || before.kind == wordToken && len(before.text) > 1) && before.sense() != link && before.sense() != toRole && before.sense() != overRole &&
		(mark.sense() != closing || before.text != ",")
}

// inNumberedOrder sorts a list that was printed in columns, or last move first.
// It does so only when the move numbers run from 1 without a gap.
func (ts tokens) inNumberedOrder() tokens {
	const fewest = 4
	var starts []int
	for i := range ts {
		if ts.isMarkedCounter(i) {
			starts = append(starts, i)
		}
	}
	byNumber := func(a, b tokens) int { return a[0].value() - b[0].value() }
	var moves []tokens
	for n, start := range starts {
		end := len(ts)
		if n+1 < len(starts) {
			end = starts[n+1]
		}
		moves = append(moves, ts[start:end])
	}
	if len(moves) < fewest || slices.IsSortedFunc(moves, byNumber) {
		return ts
	}
	slices.SortFunc(moves, byNumber)
	sorted := slices.Clone(ts[:starts[0]])
	for n, move := range moves {
		if move[0].value() != n+1 {
			return ts
		}
		sorted = append(sorted, move...)
		sorted[len(sorted)-len(move)].newLine = true
	}
	return sorted
}
