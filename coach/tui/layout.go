package tui

import (
	"fmt"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/pegcoach/pegcoach/engine/notation"
)

const (
	leastWidth, leastHeight = 50, 18
	sideBySideWidth         = 80  // in a narrower terminal the text goes under the board
	leastTextWidth          = 30  // beside a board
	widestText              = 72  // longer lines are tiring to read
	widestPage              = 150 // a wider terminal gets margins
	usualHeight, tallHeight = 24, 40
	crampedPane             = 10 // a pane with fewer rows has none to spare for blank lines
)

// narrow, short and tall let a screen fit what it says to the window.
func (a *App) narrow() bool { width, _ := a.terminal.Size(); return width < sideBySideWidth }
func (a *App) short() bool  { _, height := a.terminal.Size(); return height < usualHeight }
func (a *App) tall() bool   { _, height := a.terminal.Size(); return height >= tallHeight }

// draw lays the top page out: title, body, strip, prompt and bottom line.
func (a *App) draw(s tcell.Screen) {
	width, height := s.Size()
	a.buttons = nil
	c := canvas{s, a.theme, &a.buttons, image.Rect(0, 0, width, height)}
	s.HideCursor()
	if a.tooSmall = width < leastWidth || height < leastHeight; a.tooSmall {
		var t text
		t.say(tonePlain, fmt.Sprintf("This window is %dx%d. pegcoach needs at least %dx%d: enlarge it, or press Ctrl-C to quit.",
			width, height, leastWidth, leastHeight))
		for y, row := range t.rows(width) {
			c.write(0, y, row...)
		}
		return
	}
	c = c.part(max(0, width-widestPage)/2, 0, min(width, widestPage), height)
	inset := c.part(1, 0, c.Dx()-2, height)
	p := a.page()
	drawTitle(inset, p)

	var strip [][]span
	if p.strip != nil {
		strip = p.strip(inset.Dx()).rows(inset.Dx())
	}
	promptRows := a.promptRows(p, height)
	bottom := height - 2 - promptRows - len(strip) // the rule under the body
	c.rule(bottom)
	switch {
	case p.board == nil:
		c.rule(1)
		margin := min(4, (c.Dx()-leastWidth)/15+1)
		top := 2 + min(1, height/30)
		a.drawText(c.part(margin, top, min(c.Dx()-2*margin, 110), bottom+1-top), p)
	case a.narrow():
		a.drawStacked(c.part(0, 1, c.Dx(), bottom), p)
	default:
		a.drawSideBySide(c.part(0, 1, c.Dx(), bottom), p)
	}
	for y, row := range strip {
		inset.write(0, bottom+1+y, row...)
	}
	a.drawPrompt(inset.part(0, 0, inset.Dx(), height-1), p, promptRows)
	drawKeys(inset.part(0, height-1, inset.Dx(), 1), p.keys)
}

func drawTitle(c canvas, p page) {
	status := shortened(notation.Printable(p.status), max(c.Dx()/2, c.Dx()-cellsOf(p.title)-2))
	c.write(0, 0, styled(toneBold, shortened(notation.Printable(p.title), c.Dx()-cellsOf(status)-2)))
	c.write(c.Dx()-cellsOf(status), 0, styled(toneDim, status))
}

// drawSideBySide draws the board left of the text. The canvas includes the rules above and below.
func (a *App) drawSideBySide(c canvas, p page) {
	height := c.Dy() - 2
	plan := planBoard(p.board.puzzle.Board, image.Pt(c.Dx()-max(leastTextWidth+3, c.Dx()*2/5), height-1), !a.theme.ascii)
	left := max(plan.size.X+2, 35, min(plan.size.X+12, c.Dx()*2/5))
	if c.Dx() >= 120 {
		left = max(plan.size.X+8, c.Dx()-widestText-5)
	}
	c.rule(0)
	for y := range height {
		c.write(left, y+1, styled(toneDim, "│"))
	}
	c.write(left, 0, styled(toneDim, "┬"))
	c.write(left, height+1, styled(toneDim, "┴"))

	top := 1 + max(0, height-plan.size.Y-1)/2
	a.drawBoard(c.part(0, 1, left, height-1), image.Pt((left-plan.size.X)/2, top-1), plan, p.board)
	score := shortened(p.board.score, left-1)
	c.write(max(1, (left-cellsOf(score))/2), min(height, top+plan.size.Y+1), plain(score))

	margin := 2 + min(1, c.Dx()/120)
	if height < usualHeight {
		top = 1
	}
	top = min(top, 1+height/4)
	if len(p.text) == 0 && p.menu != nil {
		top = 1 + max(0, height-len(p.menu.items)-1)/2
	}
	a.drawText(c.part(left+margin, top, min(widestText, c.Dx()-left-margin-1), height+2-top), p)
}

// drawStacked draws the board above the text, with the score on the rule
// between them. The canvas includes the rule below.
func (a *App) drawStacked(c canvas, p page) {
	const leastTextRows = 7
	plan := planBoard(p.board.puzzle.Board, image.Pt(c.Dx(), c.Dy()-2-leastTextRows), !a.theme.ascii)
	a.drawBoard(c.part(0, 0, c.Dx(), plan.size.Y), image.Pt((c.Dx()-plan.size.X)/2, 0), plan, p.board)
	c.rule(plan.size.Y)
	if score := p.board.score; score != "" {
		c.write(max(0, c.Dx()-cellsOf(score)-2)/2, plan.size.Y, plain(" "+score+" "))
	}
	a.drawText(c.part(1, plan.size.Y+1, c.Dx()-2, c.Dy()), p)
}

// drawText draws the text and, under it, the menu, which gets at least half of
// the rows if it needs them. The canvas's last row is a rule, where the buttons
// that scroll them go.
func (a *App) drawText(c canvas, p page) {
	rows, height := p.text.rows(c.Dx()), c.Dy()-1
	a.top().scroll.typing = p.takesLetters()
	menuRows := 0
	if p.menu != nil {
		menuRows = min(p.menu.height(0, len(p.menu.items), c.Dx(), height), (height+1)/2)
	}
	if height < crampedPane && len(rows)+menuRows > height {
		rows = slices.DeleteFunc(rows, func(row []span) bool { return len(row) == 0 })
	}
	if p.menu == nil {
		a.top().scroll.draw(c, p.text, rows)
		return
	}
	gap := min(len(rows), 1)
	if len(p.text) > 0 && len(p.text[len(p.text)-1].spans) > 0 || height < crampedPane {
		gap = 0
	}
	top := min(len(rows)+gap, height-menuRows)
	p.menu.draw(c.part(0, top, c.Dx(), c.Dy()))
	if len(rows) <= top {
		top = len(rows) + 1 // all of the text fits, so its last row stays unused
	}
	a.top().scroll.draw(c.part(0, 0, c.Dx(), top), p.text, rows)
}
