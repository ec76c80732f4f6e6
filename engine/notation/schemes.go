package notation

import (
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// A spelling is the form that a hole takes in a record.
type spelling uint8

const (
	asName   spelling = iota // d4
	asLetter                 // x
	asIndex                  // 17
	asDigits                 // 44
	asPair                   // (4,4)
)

// A scheme is one way to name holes. A name that extends another's is a variant
// of it, which is tried when that notation is asked for and does not fit.
type scheme struct {
	name, meaning string
	spelling      spelling
	origin        int // the first number
	rowFirst      bool
	lastResort    bool // too rare to make another reading ambiguous
	unlikely      bool // rarer still: unless it is asked for, it has to be convincing
	lowerCase     bool
}

func schemes() []scheme {
	return []scheme{
		{name: "holes", meaning: "a column letter and a row digit", spelling: asName, origin: 1},
		{name: "holes-yx", meaning: "a row letter and a column digit", spelling: asName, origin: 1, rowFirst: true, lastResort: true, unlikely: true},
		{name: "holes-from-0", meaning: "a column letter and a row digit from 0", spelling: asName, lastResort: true, unlikely: true},
		{name: "from-1", meaning: "holes numbered from 1", spelling: asIndex, origin: 1},
		{name: "from-0", meaning: "holes numbered from 0", spelling: asIndex},
		{name: "two-digit", meaning: "column digit, then row digit", spelling: asDigits, origin: 1},
		{name: "two-digit-yx", meaning: "row digit, then column digit", spelling: asDigits, origin: 1, rowFirst: true},
		{name: "two-digit-from-0", meaning: "column digit, then row digit, from 0", spelling: asDigits, lastResort: true},
		{name: "two-digit-from-0-yx", meaning: "row digit, then column digit, from 0", spelling: asDigits, rowFirst: true, lastResort: true},
		{name: "pairs-from-1", meaning: "(row, column) from 1", spelling: asPair, origin: 1, rowFirst: true},
		{name: "pairs-from-1-xy", meaning: "(column, row) from 1", spelling: asPair, origin: 1},
		{name: "pairs-from-0", meaning: "(row, column) from 0", spelling: asPair, rowFirst: true},
		{name: "pairs-from-0-xy", meaning: "(column, row) from 0", spelling: asPair},
		{name: "letters", meaning: "one letter for each hole", spelling: asLetter, lastResort: true},
		{name: "letters-lower", meaning: "one small letter for each hole", spelling: asLetter, lowerCase: true, lastResort: true, unlikely: true},
	}
}

// Notations lists the main ways in which a record can name holes.
func Notations() []string {
	return []string{"holes", "from-1", "from-0", "two-digit", "pairs-from-1", "pairs-from-0", "letters"}
}

// isNative reports whether this is the app's own way to name holes.
func (s scheme) isNative() bool { return s.spelling == asName && !s.unlikely }

// named returns the hole that a letter and a digit mean.
func (s scheme) named(b *engine.Board, name string) (engine.Hole, bool) {
	if name = strings.ToLower(name); len(name) != 2 || !isDigit(name[1]) {
		return 0, false
	}
	return s.cell(b, int(name[0])-'a'+s.origin, int(name[1]-'0'))
}

// single returns the hole that one number means.
func (s scheme) single(b *engine.Board, digits string) (engine.Hole, bool) {
	if len(digits) > 2 {
		return 0, false
	}
	n, err := strconv.Atoi(digits)
	switch {
	case err != nil:
	case s.spelling == asIndex:
		return engine.Hole(n - s.origin), s.origin <= n && n < s.origin+b.Size()
	case s.spelling == asDigits && len(digits) == 2:
		return s.cell(b, n/10, n%10)
	}
	return 0, false
}

func (s scheme) cell(b *engine.Board, first, second int) (engine.Hole, bool) {
	if s.rowFirst {
		first, second = second, first
	}
	return b.HoleAt(engine.Cell{Column: first - s.origin, Row: second - s.origin})
}

// resolve gives each number the hole that it means in a scheme.
func (s scheme) resolve(marks []mark, b *engine.Board) []mark {
	resolved := make([]mark, 0, len(marks))
	for i := 0; i < len(marks); i++ {
		m := marks[i]
		switch {
		case m.kind != holeMark:
		case s.spelling == asName:
			m.hole, m.onBoard = s.named(b, m.text)
		case s.spelling == asPair:
			if next := marks[i+1]; isPair(m, next) {
				m.hole, m.onBoard = s.cell(b, m.number, next.number)
				m.text, m.end, m.number = m.text+","+next.text, next.end, -1
				i++
			}
		default:
			if m.hole, m.onBoard = s.single(b, m.text); !m.onBoard && isDigit(m.text[0]) {
				resolved = append(resolved, s.split(m, resolved, marks[i+1], b)...)
				continue
			}
		}
		resolved = append(resolved, m)
	}
	return resolved
}

func isPair(m, next mark) bool {
	g := next.before
	return next.kind == holeMark && g.bond != newLine && g.role == prose && !strings.ContainsAny(g.shape, ">→") && m.depth == next.depth &&
		(!g.bracket || g.shape == "" && m.depth > 0 && next.start-m.end == int32(len("][")))
}

// inLine reports whether two numbers are the ends of a jump.
func (s scheme) inLine(b *engine.Board, from, to string) bool {
	start, ok := s.single(b, from)
	end, alsoOK := s.single(b, to)
	_, found := b.Between(start, end)
	return ok && alsoOK && found
}

// split undoes the loss of separators, as in "2444" or "5-1712-10". It returns
// m alone unless the board leaves just one way to do that.
func (s scheme) split(m mark, before []mark, next mark, b *engine.Board) []mark {
	var ways [][]string
	if size := len(m.text); size <= 4 && len(before) > 0 && m.before.link && next.before.link {
		for cut := 1; cut < size; cut++ {
			if s.inLine(b, before[len(before)-1].text, m.text[:cut]) && s.startsJump(b, m.text[cut:], next.text) {
				ways = append(ways, []string{m.text[:cut], m.text[cut:]})
			}
		}
	} else if s.spelling == asDigits && size%2 == 0 && size >= 4 && size <= 4*engine.MaxHoles && s.inLine(b, m.text[:2], m.text[2:4]) {
		ways = make([][]string, 1)
		for cut := 0; cut < size; cut += 2 {
			ways[0] = append(ways[0], m.text[cut:cut+2])
		}
	}
	if len(ways) != 1 {
		return []mark{m}
	}
	var parts []mark
	for _, text := range ways[0] {
		m.text, m.end, m.number = text, m.start+int32(len(text)), -1
		m.hole, m.onBoard = s.single(b, text)
		parts = append(parts, m)
		m.start, m.before = m.end, gap{}
	}
	return parts
}

// startsJump reports whether a jump leads from one number to the first digits of another.
func (s scheme) startsJump(b *engine.Board, from, digits string) bool {
	return s.inLine(b, from, digits[:min(1, len(digits))]) || s.inLine(b, from, digits[:min(2, len(digits))])
}
