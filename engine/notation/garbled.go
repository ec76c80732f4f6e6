package notation

import (
	"strings"
	"unicode/utf8"
)

// garbledJump returns where a mistyped jump that starts at the i'th token ends,
// or i if none does. It looks for those that name no hole at all, such as
// "dw-dr" or "d?-d?": first or last in a record, nothing else would show the loss.
func (ts tokens) garbledJump(i int) int {
	if !ts[i].spaced || ts[i].kind == signToken {
		return i
	}
	middle, firstFits := ts.garbledHole(i)
	if middle == i || !ts.touches(middle, signToken) || ts[middle].sense() != link || ts.at(middle+1).spaced {
		return i
	}
	end, secondFits := ts.garbledHole(middle + 1)
	if !firstFits || !secondFits || ts.at(end).isRemark() && !ts[end].newLine || !ts.at(end).spaced && ts[end].sense() != stop {
		return i
	}
	return end
}

// garbledHole returns the end of what stands for a hole from the i'th token on,
// and whether it is near enough to a name to be one gone wrong.
func (ts tokens) garbledHole(i int) (end int, fits bool) {
	t := ts.at(i)
	switch {
	case t.kind == numberToken: // the letter is missing, which only a move number makes plain
		return i + 1, len(t.text) == 1 && (ts.followsCounter(i) || ts.followsCounter(i-2))
	case t.kind != wordToken || utf8.RuneCountInString(t.text) > 2:
		return i, false
	case ts.touches(i+1, numberToken):
		return i + 2, len(t.text) > 1 && !ts.endsInName(i)
	case ts.touches(i+1, signToken) && ts[i+1].text == "?":
		return i + 2, true
	}
	return i + 1, "a" <= t.lower && t.lower < "h"
}

// followsCounter reports whether the i'th token comes straight after a move number that opens its line.
func (ts tokens) followsCounter(i int) bool {
	return i >= 2 && ts[i].spaced && ts[i-2].newLine && ts.isMarkedCounter(i-2)
}

// isUnknownJump recognises the question marks of "12. ???".
func (ts tokens) isUnknownJump(i int) bool { return ts[i].text == "?" && ts.followsCounter(i) }

// joined returns tokens that touch as one.
func (ts tokens) joined() token {
	var text strings.Builder
	for _, t := range ts {
		text.WriteString(t.text)
	}
	whole := ts[0]
	whole.text, whole.kind = text.String(), wordToken
	return whole
}
