package notation

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

type markKind uint8

const (
	endMark markKind = iota
	holeMark
	directionMark
	excessMark // stands for all that is past maxMarks
)

// A mark is a piece of a record that may be part of a jump.
type mark struct {
	kind       markKind
	before     gap
	text       string
	line       int
	start, end int32
	depth      int  // of brackets
	number     int  // its value if it is a number, else -1
	counter    bool // it is written like a move number
	numbered   bool // a move number before it was taken away
	hole       engine.Hole
	onBoard    bool // a hole mark may name no hole
	direction  direction
	terse      bool // the direction is an initial or an arrow
}

// is reports whether the mark names one of these holes.
func (m mark) is(holes engine.Position) bool { return m.onBoard && holes.Has(m.hole) }

// unattached returns the mark as it stands once a number before it is taken away.
func (m mark) unattached(removed mark) mark {
	m.numbered = true
	m.before.bond = max(m.before.bond, removed.before.bond, sameLine)
	m.before.link, m.before.shape, m.before.tail = false, ";", removed.before.tail
	return m
}

// maxMarks bounds the work on a huge record. The longest game has under 500.
const maxMarks = 10_000

// A marker turns tokens into marks and gaps.
type marker struct {
	tokens tokens
	board  *engine.Board
	terse  bool // arrows and initials are directions

	marks    []mark
	gap      gap
	spaced   bool
	depth    int
	inAngles bool // the next > closes a bracket
}

// begin accounts for the space before a token.
func (m *marker) begin(t token) {
	m.spaced = m.spaced || t.spaced
	if !t.newLine {
		return
	}
	m.depth, m.inAngles = 0, false
	if wrapped := m.gap.link && m.gap.bond != newLine && !m.gap.stop && !m.gap.prose && len(m.marks) > 0; !wrapped {
		m.gap = gap{bond: newLine, tail: m.gap.tail}
	}
}

// isFull reports whether the rest of the text is past maxMarks.
func (m *marker) isFull() bool {
	return len(m.marks) > maxMarks && m.marks[maxMarks].kind == excessMark
}

// add makes a mark of a token.
func (m *marker) add(t token, kind markKind) *mark {
	if len(m.marks) > maxMarks && kind != endMark {
		m.marks[maxMarks].kind = excessMark
		return &mark{}
	}
	m.begin(t)
	g := m.gap
	if g.closes != "" && t.spaced {
		g.closes += " "
	}
	switch {
	case g.bond == newLine:
	case g.role == toRole || g.role == overRole:
		g.bond = linked
	case g.stop || g.prose || !g.link && (m.spaced || g.bracket):
		g.bond, g.link = sameLine, false
	case m.spaced:
		g.bond = linked
	}
	m.marks = append(m.marks, mark{kind: kind, before: g, text: t.text, line: int(t.line), start: t.offset, end: t.end(), depth: m.depth, number: t.value()})
	m.gap, m.spaced = gap{}, false
	return &m.marks[len(m.marks)-1]
}

// skip adds a token to the gap.
func (m *marker) skip(t token, s sense) {
	m.begin(t)
	g := &m.gap
	g.noteEnds(t, s)
	switch s {
	case prose:
		g.role, g.link = prose, false
		if len(t.text) > 2 || t.lower == "of" {
			g.prose, g.trailer = true, g.trailer || g.bond != newLine
		} else {
			g.stray, m.spaced = true, true
		}
	case filler:
		m.spaced = m.spaced || t.kind == wordToken
		if t.lower == "jumps" && g.shape == "" {
			g.shape = "x" // like "d2xd3", "d2 jumps d3" may name the peg that is taken
		}
	case fromRole:
		g.role, g.link, m.spaced = s, false, true
	case overRole, toRole:
		g.role, g.link = s, true
	case link:
		g.link = g.role != fromRole
	case stop:
		g.stop = true
	case opening:
		m.depth, g.bracket = m.depth+1, true
	case closing:
		m.depth, g.bracket = max(0, m.depth-1), true
	}
	const longestShape = 8
	if s >= overRole && s <= stop && len(g.shape) < longestShape {
		g.shape += t.lower
	}
}

// skipNumber adds a number that names no hole to the gap. It ends any jump before it.
func (m *marker) skipNumber(t token) {
	m.begin(t)
	m.gap.stop, m.gap.link, m.gap.role, m.gap.shape, m.gap.closes = true, false, prose, ";", ""
}

// other handles the i'th token, which names no hole: it is a direction or part of a gap.
func (m *marker) other(i int, t token) {
	steps, s, terse := []direction(nil), t.sense(), false
	if d, ok := directionOfWord(t.lower); ok && !m.isIdiom(i) {
		steps = []direction{d}
	} else if m.terse && (s == prose || t.kind == signToken) {
		steps, terse = terseDirections(t.lower), true
	}
	for _, d := range steps {
		m.addDirection(t, d)
		m.marks[len(m.marks)-1].terse = terse
		t.spaced, t.newLine = false, false
	}
	switch next := m.tokens.at(i + 1); {
	case steps != nil:
	case t.text == "{" && m.tokens.at(i-2).text == "}" && (next.text == `"` || next.text == "'"):
		t.newLine = true // each object of a list stands alone, whatever the order of its keys
		m.skip(t, opening)
	case t.text == "<" && !next.spaced && next.sense() == link:
		m.skip(t, fromRole)
	case t.text == "<":
		m.skip(t, opening)
		m.inAngles = true
	case t.text == ">" && m.inAngles && m.tokens[i-1].sense() != link:
		m.inAngles = false
		m.skip(t, closing)
	case s == prose && len(t.text) <= 2 && (m.inTightChain(t) || m.isGarbledJump(i)), m.tokens.isUnknownJump(i):
		m.add(t, holeMark)
	default:
		m.skip(t, s)
	}
}

// inTightChain reports whether t stands where "e7-e5-" needs a hole.
func (m *marker) inTightChain(t token) bool {
	return len(m.marks) > 0 && m.gap.link && !m.spaced && !t.spaced && !m.gap.stop && !m.gap.prose && m.gap.bond != newLine
}

// isGarbledJump recognises "aS-cS" among jumps.
func (m *marker) isGarbledJump(i int) bool {
	ts := m.tokens
	return len(m.marks) > 0 && len(ts[i].text) == 2 && ts[i].lower[0] <= 'i' &&
		ts.touches(i+1, signToken) && ts[i+1].sense() == link && ts.touches(i+2, wordToken) && len(ts[i+2].text) == 2
}

// isIdiom tells "6 pegs left" and "pick up" from "move the peg left".
func (m *marker) isIdiom(i int) bool {
	before := m.tokens.at(i - 1)
	if before.lower == "pick" || before.lower == "gave" || before.lower == "it" && m.tokens.at(i-2).lower == "put" {
		return true
	}
	if t := m.tokens[i]; t.lower != "left" || t.newLine {
		return false
	}
	if before.lower == "peg" {
		before = m.tokens.at(i - 2)
	}
	isMark := len(m.marks) > 0 && m.marks[len(m.marks)-1].end == before.end()
	return isUnit(before.lower) || before.lower == "one" || before.kind == numberToken && !isMark
}

// addDirection joins "up" and "left" into one step on a triangular grid.
func (m *marker) addDirection(t token, d direction) {
	if n := len(m.marks) - 1; n >= 0 && m.board.Grid == engine.Triangular && d.y == 0 && !t.newLine {
		if last := &m.marks[n]; last.kind == directionMark && last.direction.x == 0 {
			last.direction.x, last.end, m.gap, m.spaced = d.x, t.end(), gap{}, false
			return
		}
	}
	m.add(t, directionMark).direction = d
}

// finish returns the marks, closed by an end mark.
func (m *marker) finish() []mark {
	m.gap.link = false
	m.add(token{newLine: true}, endMark)
	// In "d2 down to d4" the holes say it all.
	marks := m.marks[:0]
	for i, x := range m.marks {
		if next := m.marks[min(i+1, len(m.marks)-1)]; x.kind != directionMark || next.kind != holeMark || next.before.bond != linked || next.before.role < overRole {
			marks = append(marks, x)
		}
	}
	return marks
}

// directionsLast turns a record of "down d2, up d5" into "d2 down, d5 up".
func directionsLast(marks []mark) []mark {
	pairs := marks[:len(marks)-1]
	for i, m := range pairs {
		if len(pairs)%2 != 0 || (m.kind == directionMark) != (i%2 == 0) || i%2 != 0 && m.before.bond == newLine {
			return marks
		}
	}
	marks = slices.Clone(marks)
	for pair := range slices.Chunk(marks[:len(pairs)], 2) {
		pair[0], pair[1] = pair[1], pair[0]
		pair[0].before, pair[1].before = pair[1].before, gap{bond: sameLine}
	}
	return marks
}
