package notation

import "slices"

// A bond says how closely the text ties a mark to the one before it.
type bond uint8

const (
	tight    bond = iota // "d2d4", "d2-d4"
	linked               // "d2 - d4", "d2 to d4"
	sameLine             // "d2 d4", "d2, d4"
	newLine
)

// A gap is everything between two marks.
type gap struct {
	bond    bond
	link    bool   // it holds a dash, an arrow or a word such as "to"
	role    sense  // fromRole, overRole or toRole if it says what the next hole is, else prose
	shape   string // its links and punctuation
	closes  string // the link straight before the next mark, with its spacing
	prose   bool   // a remark comes before the next mark, on that mark's line
	words   int    // of that remark
	stray   bool   // it holds a word of one or two letters that means nothing
	stop    bool
	bracket bool
	tail
}

// A tail is what follows a mark on its own line.
type tail struct {
	trailer bool   // a remark does
	opens   string // the link straight after the mark, with its spacing
	after   int    // the words after that link, up to the next stop
}

// like reports whether two gaps are written the same way.
func (g gap) like(h gap) bool { return g.bond == h.bond && g.shape == h.shape && g.prose == h.prose }

// noteEnds keeps track of links that have a hole on one side only.
func (g *gap) noteEnds(t token, s sense) {
	switch s {
	case link, overRole, toRole, fromRole:
		if g.bond != newLine && g.opens == "" && !g.stop && !g.prose {
			if g.opens = t.lower; t.spaced {
				g.opens = " " + t.lower
			}
		}
		g.closes = t.lower
	case prose:
		if g.words++; g.bond != newLine && !g.stop {
			g.after++
		}
		if slices.Contains([]string{"end", "done", "finish", "win", "solved"}, t.lower) {
			g.opens = ""
		}
		fallthrough
	case stop:
		g.closes = ""
	}
}
