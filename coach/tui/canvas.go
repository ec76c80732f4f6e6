package tui

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// A button is a part of the screen that does something when it is clicked.
type button struct {
	area image.Rectangle
	do   func()
}

// A canvas draws within a rectangle of the screen, and notes the buttons drawn.
type canvas struct {
	screen  tcell.Screen
	theme   theme
	buttons *[]button
	image.Rectangle
}

// part returns the canvas for a rectangle given in c's own coordinates.
func (c canvas) part(x, y, width, height int) canvas {
	c.Rectangle = image.Rect(x, y, x+max(0, width), y+max(0, height)).Add(c.Min).Intersect(c.Rectangle)
	return c
}

// write draws spans from x on row y, and returns the x after them.
func (c canvas) write(x, y int, spans ...span) int {
	for _, s := range spans {
		start, style := x, c.theme.style(s.tone)
		rest := notation.Printable(s.text)
		if c.theme.ascii {
			rest = strings.Map(c.theme.glyph, rest)
		}
		for rest != "" && x < c.Dx() {
			cluster, after, width, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
			if width > 0 && x >= 0 && x+width <= c.Dx() && y >= 0 && y < c.Dy() {
				c.screen.Put(c.Min.X+x, c.Min.Y+y, cluster, style)
			}
			x, rest = x+width, after
		}
		if s.do != nil {
			c.part(start, y, x-start, 1).onClick(s.do)
		}
	}
	return x
}

// onClick makes the whole canvas a button. Later buttons cover earlier ones.
func (c canvas) onClick(do func()) { *c.buttons = append(*c.buttons, button{c.Rectangle, do}) }

func (c canvas) rule(y int) { c.write(0, y, styled(toneDim, strings.Repeat("─", c.Dx()))) }

func (c canvas) clear() {
	for y := range c.Dy() {
		c.write(0, y, plain(strings.Repeat(" ", c.Dx())))
	}
}

// cellsOf returns the number of columns that s takes.
func cellsOf(s string) int { return uniseg.StringWidth(s) }

// shortened cuts s to a width, and ends it with an ellipsis if it was longer.
func shortened(s string, width int) string {
	if cellsOf(s) <= width {
		return s
	}
	head, _ := cutAt(s, width-1)
	return head + "…"
}

// cutAt splits s after as many characters as fit a width.
func cutAt(s string, width int) (head, rest string) {
	for rest = s; rest != ""; {
		_, after, w, _ := uniseg.FirstGraphemeClusterInString(rest, -1)
		if width -= w; width < 0 {
			break
		}
		rest = after
	}
	return s[:len(s)-len(rest)], rest
}
