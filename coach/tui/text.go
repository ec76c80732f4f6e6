package tui

import (
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// A span is a run of text in one tone. There is no markup: whatever a span
// holds is shown as it is, without its control characters.
type span struct {
	text string
	tone tone
	do   func() // makes it a button
}

func plain(s string) span                   { return span{text: s} }
func styled(t tone, s string) span          { return span{text: s, tone: t} }
func link(t tone, s string, do func()) span { return span{text: s, tone: t, do: do} }

// A paragraph is wrapped at spaces to fit its pane. An empty one is a blank line.
type paragraph struct {
	spans  []span
	hang   int  // the indent of its later rows
	nowrap bool // cut off at the edge instead, as for a table or a chart
}

// A text is a list of paragraphs. Its methods add to it; the zero text is empty.
type text []paragraph

// gap adds a blank line, unless the text is empty or ends in one.
func (t *text) gap() {
	if n := len(*t); n > 0 && len((*t)[n-1].spans) > 0 {
		*t = append(*t, paragraph{})
	}
}

// line adds a paragraph with no gap after it.
func (t *text) line(spans ...span) { *t = append(*t, paragraph{spans: spans}) }

// row adds a line that is never wrapped.
func (t *text) row(spans ...span) { *t = append(*t, paragraph{spans: spans, nowrap: true}) }

// item adds a line whose later rows are indented past its lead, as in a list.
func (t *text) item(lead span, spans ...span) {
	*t = append(*t, paragraph{spans: append([]span{lead}, spans...), hang: cellsOf(lead.text)})
}

// say adds each string that is not empty as a paragraph with a gap after it.
// Line feeds in a string are kept.
func (t *text) say(tn tone, paragraphs ...string) {
	for _, p := range paragraphs {
		for line := range strings.Lines(p) {
			t.line(styled(tn, strings.TrimSuffix(line, "\n")))
		}
		if p != "" {
			t.gap()
		}
	}
}

// heading adds a bold line with no gap after it.
func (t *text) heading(s string) { t.line(styled(toneBold, s)) }

// offer adds a key and what it does, as a button.
func (t *text) offer(name, meaning string, do func()) {
	t.item(link(toneKey, name+"  ", do), link(tonePlain, meaning, do))
}

// rows wraps the text to a width, and leaves out blank lines at its end.
func (t text) rows(width int) [][]span {
	var rows [][]span
	for _, p := range t {
		rows = append(rows, p.rows(width)...)
	}
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func (p paragraph) rows(width int) [][]span {
	if p.nowrap {
		return [][]span{p.spans}
	}
	width = max(width, 4)
	hang := min(p.hang, width/2)
	var rows [][]span
	var row []span
	used := 0
	newRow := func() {
		rows, row, used = append(rows, row), []span{plain(strings.Repeat(" ", hang))}, hang
	}
	for _, word := range p.words() {
		if used > hang && used+visibleCells(word) > width {
			newRow()
		}
		for _, s := range word {
			for { // a word longer than a whole row is split
				head, rest := cutAt(s.text, width-used)
				row, used = append(row, span{head, s.tone, s.do}), used+cellsOf(head)
				if s.text = rest; strings.Trim(rest, " ") == "" {
					break
				}
				newRow()
			}
		}
	}
	return append(rows, row)
}

// words splits a paragraph after each space. A word may run across spans.
func (p paragraph) words() [][]span {
	var words [][]span
	open := false
	for _, s := range p.spans {
		for piece := range strings.SplitAfterSeq(notation.Printable(s.text), " ") {
			if piece == "" {
				continue
			}
			if len(words) == 0 || !open && piece != " " {
				words = append(words, nil)
			}
			words[len(words)-1] = append(words[len(words)-1], span{piece, s.tone, s.do})
			open = !strings.HasSuffix(piece, " ")
		}
	}
	return words
}

func visibleCells(word []span) int {
	cells := 0
	for _, s := range word {
		cells += cellsOf(strings.TrimRight(s.text, " "))
	}
	return cells
}

// startsLike reports whether two texts begin with the same words.
func (t text) startsLike(other text) bool {
	return len(t) > 0 && len(other) > 0 &&
		slices.EqualFunc(t[0].spans, other[0].spans, func(a, b span) bool { return a.text == b.text })
}

// section adds a text under a heading, unless it is empty.
func (t *text) section(heading string, body text) {
	if len(body) > 0 {
		t.heading(heading)
		*t = append(*t, body...)
		t.gap()
	}
}
