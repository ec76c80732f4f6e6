package notation

import (
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// markNames finds the marks of a record that names its holes as in "d4".
func markNames(ts tokens, b *engine.Board, terse bool) []mark {
	ts = ts.withTightNames()
	m := marker{tokens: ts, board: b, terse: terse}
	lastCounter := -1
	for i := 0; i < len(ts) && !m.isFull(); i++ {
		switch t, garbledEnd := ts[i], ts.garbledJump(i); {
		case garbledEnd > i && (t.newLine || !m.gap.prose):
			m.add(ts[i:garbledEnd].joined(), holeMark)
			i = garbledEnd - 1
		case t.lower == "m" && t.newLine && ts.at(i+1).value() == max(1, lastCounter+1) && ts.at(i+2).sense() != link:
			lastCounter, i = ts[i+1].value(), i+1 // "M1" numbers a move
			m.skipNumber(t)
		case ts.endsInName(i):
			if cut := len(t.text) - 1; cut > 0 {
				m.other(i, t.slice(0, cut))
				t = t.slice(cut, cut+1)
			}
			i++
			digits := ts[i]
			// A paste that lost its line breaks runs "d2-d4" into the next move's "2.".
			rest := digits.slice(1, len(digits.text))
			runOn := lastCounter >= 0 && rest.value() == lastCounter+1 && rest.text != "" && ts.touches(i+1, signToken) && strings.Contains(".):", ts[i+1].text)
			if runOn {
				digits = digits.slice(0, 1)
			}
			t.text += digits.text
			m.add(t, holeMark)
			if runOn {
				lastCounter++
				m.skipNumber(rest)
			}
		case t.kind != numberToken:
			m.other(i, t)
		case m.inTightChain(t) || !m.gap.prose && ts.isNumberedJump(i, b):
			m.add(t, holeMark).number = -1 // it may be a jump, so it must not be passed over
		default:
			if ts.isMarkedCounter(i) {
				lastCounter = t.value()
			}
			m.skipNumber(t)
		}
	}
	return m.finish()
}

// withTightNames closes up "B-4", "(b, 4)" and "4b" to "b4", in a record that spells all its holes so.
func (ts tokens) withTightNames() tokens {
	isColumn := func(t token) bool { return len(t.text) == 1 && "a" <= t.lower && t.lower <= "i" }
	isRow := func(t token) bool { return len(t.text) == 1 && t.kind == numberToken }
	// nameAt returns where the letter and the digit of a loose name are, if one starts at i.
	nameAt := func(i int) (letter, digit int, ok bool) {
		switch next := ts.at(i + 1); {
		case next.newLine:
		case isRow(ts[i]) && isColumn(next) && !next.spaced && !ts.touches(i+2, numberToken) && (ts[i].spaced || ts[i-1].kind != wordToken):
			return i + 1, i, true
		case isColumn(ts[i]) && isRow(next) && next.spaced:
			return i, i + 1, true
		case isColumn(ts[i]) && (next.text == "-" || next.text == ",") && isRow(ts.at(i+2)) && !ts[i+2].newLine:
			return i, i + 2, true
		}
		return 0, 0, false
	}
	loose, notDirections := 0, false
	for i := range ts {
		if letter, _, ok := nameAt(i); ok {
			loose, notDirections = loose+1, notDirections || ts[letter].lower != "d" && ts[letter].lower != "e"
		}
	}
	if loose < 2 || 5*loose < 3*ts.numbers() || !notDirections {
		return ts
	}
	var tight tokens
	for i := 0; i < len(ts); i++ {
		letter, digit, ok := nameAt(i)
		if !ok {
			tight = append(tight, ts[i])
			continue
		}
		column, row := ts[letter], ts[digit]
		column.offset, column.spaced, column.newLine, row.spaced, row.newLine = ts[i].offset, ts[i].spaced, ts[i].newLine, false, false
		tight, i = append(tight, column, row), max(letter, digit)
	}
	return tight
}

// endsInName reports whether the last letter of the i'th token and the digits
// after it spell a hole, rightly or wrongly. "Move1" and "mp3" do not.
func (ts tokens) endsInName(i int) bool {
	t := ts[i]
	if t.kind != wordToken || !ts.touches(i+1, numberToken) {
		return false
	}
	cut := len(t.text) - 1
	_, isDirection := directionOfWord(t.lower)
	switch {
	case t.text[cut] >= 0x80 || cut > 0 && (t.sense() != prose || isDirection || t.lower == "game"):
		return false
	case cut == 0:
		return t.lower != "x" || t.spaced || ts.at(i-1).kind != numberToken // not the x of "7x7"
	case ts.touches(i, wordToken) && ts[i-1].kind == numberToken:
		return true
	}
	// Words in front of a jump, with the space between them lost.
	goesOn := ts.touches(i+2, signToken) && ts[i+2].sense() == link || ts.touches(i+2, wordToken)
	word := strings.ToLower(t.text[:cut])
	_, isDirection = directionOfWord(word)
	return isDirection || vocabulary(word) > filler || cut > 1 && len(ts[i+1].text) == 1 && goesOn
}

// isNumberedJump reports whether the tokens from i on are a jump such as "5-17"
// and not a range of move numbers.
func (ts tokens) isNumberedJump(i int, b *engine.Board) bool {
	isRange := !ts[i].newLine && strings.HasSuffix(ts.at(i-1).lower, "s") || ts.at(i+2).kind == numberToken && ts.isRangeEnd(i+2)
	if ts.at(i+1).sense() != link || ts.at(i+2).kind != numberToken || ts[i+2].newLine || isRange {
		return false
	}
	return slices.ContainsFunc(schemes(), func(s scheme) bool { return s.inLine(b, ts[i].text, ts[i+2].text) })
}

// isRangeEnd reports whether the i'th token closes a label such as "1-6:".
func (ts tokens) isRangeEnd(i int) bool {
	mark := ts.at(i + 1)
	return !mark.newLine && (mark.text == ":" || strings.Contains(".)", mark.text) && !ts.at(i+2).newLine)
}

// namesPrevail reports whether a record's holes are clearly names, even if its first jump is wrong.
func namesPrevail(ts tokens, marks []mark, b *engine.Board) bool {
	names := 0
	for i, m := range marks[:len(marks)-1] {
		if m.kind == holeMark && !isDigit(m.text[0]) && isDigit(m.text[len(m.text)-1]) {
			names++
		}
		next := marks[i+1]
		if _, inLine := b.Between(m.hole, next.hole); inLine && m.onBoard && next.onBoard && !next.before.prose {
			return true
		}
	}
	return names > 0 && names >= ts.numbers()-names
}
