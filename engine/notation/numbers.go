package notation

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// markNumbers finds the marks of a record whose holes are numbers. Which holes
// they mean is left to a scheme.
func markNumbers(ts tokens, b *engine.Board, terse bool) []mark {
	m := marker{tokens: ts, board: b, terse: terse}
	for i := 0; i < len(ts) && !m.isFull(); i++ {
		switch t := ts[i]; {
		case len(t.lower) == 1 && "a" <= t.lower && t.lower <= "i" && ts.touches(i+1, numberToken) && (t.spaced || ts[i-1].kind != numberToken):
			m.skip(t, filler) // a hole's name in a title
			i++
		case t.kind != numberToken:
			m.other(i, t)
		case ts.isRange(i) || ts.at(i+1).sense() == link && ts.at(i+2).text == t.text && m.gap.prose: // or "the 7x7 board"
			m.skipNumber(t)
			i += 2
		case !m.gap.link && (ts.isQuantity(i) || !terse && isOrdinal(ts.at(i+1))):
			m.skipNumber(t)
			m.gap.prose = true
		default:
			m.add(t, holeMark).counter = ts.isMarkedCounter(i)
		}
	}
	return withoutLegend(m.finish(), b)
}

// isRange recognises "Moves 1-6:" and "rows 1-7".
func (ts tokens) isRange(i int) bool {
	of := ts.at(i - 1).lower
	counts := of == "rows" || of == "columns" || (of == "moves" || of == "jumps" || of == "steps") && ts.at(i+3).text == ":"
	return counts && ts.at(i+1).sense() == link && ts.at(i+2).kind == numberToken
}

// isQuantity recognises "6 pegs", "33-hole" and "18 moves", but not "5 moves to 17".
func (ts tokens) isQuantity(i int) bool {
	unit, after := ts.at(i+1), ts.at(i+2)
	if unit.newLine {
		return false
	}
	if unit.text == "-" && !unit.spaced && !after.spaced {
		return slices.Contains([]string{"hole", "peg", "move", "jump"}, after.lower)
	}
	if unit.lower == "moves" || unit.lower == "jumps" {
		_, isDirection := directionOfWord(after.lower)
		return after.newLine || after.kind == signToken && after.sense() != link || after.kind == wordToken && after.sense() == prose && !isDirection
	}
	return isUnit(unit.lower) || unit.lower == "peg" && ts[i].text == "1" && (after.newLine || slices.Contains([]string{"left", "in", "on", "at", "remains", "remaining"}, after.lower) || after.kind == signToken)
}

func isOrdinal(ending token) bool {
	return !ending.spaced && slices.Contains([]string{"st", "nd", "rd", "th"}, ending.lower)
}

// withoutLegend removes a picture of the board that shows how its holes are numbered.
func withoutLegend(marks []mark, b *engine.Board) []mark {
	run := 0
	for i, m := range marks {
		if run++; i == 0 || m.number != marks[i-1].number+1 || m.number == 0 || m.before.link {
			run = 1
		}
		if run == b.Size() && m.kind == holeMark && run > 6 {
			return slices.Delete(marks, i+1-run, i+1)
		}
	}
	return marks
}

// withoutCounters returns the marks as they are, and then again for each way in
// which some of the numbers could be move numbers.
func withoutCounters(marks []mark) [][]mark {
	all := [][]mark{marks}
	for _, counters := range [][]int{
		markedCounters(marks),
		countersInSequence(marks, func(m, next mark) bool {
			return m.depth == 0 && m.before.bond == newLine && next.before.bond != newLine
		}),
		countersInSequence(marks, func(m, next mark) bool {
			return (m.depth == 0 || next.before.role == fromRole) && !m.before.link && !next.before.link && next.kind == holeMark
		}),
	} {
		if len(counters) == 0 {
			continue
		}
		rest := slices.Clone(marks)
		for _, i := range counters {
			rest[i+1] = rest[i+1].unattached(rest[i])
			rest[i].start = -1
		}
		all = append(all, slices.DeleteFunc(rest, func(m mark) bool { return m.start < 0 }))
	}
	return all
}

// markedCounters finds the numbers written as "3." or "3)", if most of them count upward.
func markedCounters(marks []mark) []int {
	var counters []int
	falls := 0
	for i, m := range marks {
		if m.counter {
			if len(counters) > 0 && m.number < marks[counters[len(counters)-1]].number {
				falls++
			}
			counters = append(counters, i)
		}
	}
	if falls > 1+len(counters)/8 {
		return nil
	}
	return counters
}

// countersInSequence finds numbers that run 1, 2, 3 or 0, 1, 2 in the places that could hold them.
func countersInSequence(marks []mark, could func(m, next mark) bool) []int {
	var counters []int
	next := 0
	for i, m := range marks[:len(marks)-1] {
		if (m.number == next || m.number == 1 && len(counters) == 0) && could(m, marks[i+1]) {
			counters, next = append(counters, i), m.number+1
		}
	}
	return counters
}
