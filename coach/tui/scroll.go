package tui

// A scroller shows as much of a text as fits, and remembers how far down it is.
type scroller struct {
	shown  text
	top    int
	height int
	typing bool // a field takes j and k
	hidden bool // some of the text did not fit
}

func (s *scroller) by(rows int) { s.top = max(0, s.top+rows) }

func (s *scroller) byPages(pages int) { s.by(pages * max(1, s.height-1)) }

// draw draws the rows of t. The canvas's last row is kept for the buttons that show the rest.
func (s *scroller) draw(c canvas, t text, rows [][]span) {
	if !t.startsLike(s.shown) {
		s.top = 0
	}
	s.shown, s.height, s.hidden = t, max(0, c.Dy()-1), len(rows) >= c.Dy()
	s.top = max(0, min(s.top, len(rows)-s.height))
	for y, row := range rows[s.top:min(len(rows), s.top+s.height)] {
		c.write(0, y, row...)
	}
	drawMore(c, s.height, s.typing, s.top > 0, s.top+s.height < len(rows), s.byPages)
}

// drawMore draws the buttons that page through a text or a menu.
func drawMore(c canvas, y int, typing, above, below bool, byPages func(int)) {
	x, more, up := 0, "▼ more (j) ", "▲ up (k) "
	if typing {
		more, up = "▼ more (PgDn) ", "▲ up (PgUp) "
	}
	if below {
		x = c.write(x, y, link(toneAccent, more, func() { byPages(1) }), plain(" "))
	}
	if above {
		c.write(x, y, link(toneAccent, up, func() { byPages(-1) }))
	}
}
