package tui

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
)

const (
	leastWidth, leastHeight = 50, 18
	sideBySideWidth         = 80  // in a narrower terminal the text goes under the board
	leastTextWidth          = 30  // beside a board
	widestText              = 72  // longer lines are tiring to read
	widestPage              = 150 // a wider terminal gets margins
)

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
	bottom := height - 3 - len(strip) // the rule under the body
	c.rule(bottom)
	switch {
	case p.board == nil:
		c.rule(1)
		margin := min(4, (c.Dx()-leastWidth)/15+1)
		top := 2 + min(1, height/30)
		a.drawText(c.part(margin, top, min(c.Dx()-2*margin, 110), bottom-top), p)
	case width < sideBySideWidth:
		a.drawStacked(c.part(0, 1, c.Dx(), bottom-1), p)
	default:
		a.drawSideBySide(c.part(0, 1, c.Dx(), bottom), p)
	}
	for y, row := range strip {
		inset.write(0, bottom+1+y, row...)
	}
	a.drawPrompt(inset.part(0, 0, inset.Dx(), height-1), p)
	drawKeys(inset.part(0, height-1, inset.Dx(), 1), p.keys)
}

func drawTitle(c canvas, p page) {
	status := shortened(printable(p.status), max(c.Dx()/2, c.Dx()-cellsOf(p.title)-2))
	c.write(0, 0, styled(toneBold, shortened(printable(p.title), c.Dx()-cellsOf(status)-2)))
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
	if height < 24 {
		top = 1
	}
	top = min(top, 1+height/4)
	if len(p.text) == 0 && p.menu != nil {
		top = 1 + max(0, height-len(p.menu.items)-1)/2
	}
	a.drawText(c.part(left+margin, top, min(widestText, c.Dx()-left-margin-1), height+1-top), p)
}

// drawStacked draws the board above the text, with the score on the rule between them.
func (a *App) drawStacked(c canvas, p page) {
	const leastTextRows = 7
	plan := planBoard(p.board.puzzle.Board, image.Pt(c.Dx(), c.Dy()-1-leastTextRows), !a.theme.ascii)
	a.drawBoard(c.part(0, 0, c.Dx(), plan.size.Y), image.Pt((c.Dx()-plan.size.X)/2, 0), plan, p.board)
	c.rule(plan.size.Y)
	if score := p.board.score; score != "" {
		c.write(max(0, c.Dx()-cellsOf(score)-2)/2, plan.size.Y, plain(" "+score+" "))
	}
	a.drawText(c.part(1, plan.size.Y+1, c.Dx()-2, c.Dy()), p)
}

// drawText draws the text and, under it, the menu, which gets at least half of the rows if it needs them.
func (a *App) drawText(c canvas, p page) {
	rows := p.text.rows(c.Dx())
	height := c.Dy()
	if p.menu != nil {
		gap := min(len(rows), 1)
		if len(p.text) > 0 && len(p.text[len(p.text)-1].spans) > 0 || height < 8 {
			gap = 0
		}
		needed := p.menu.height(0, len(p.menu.items), c.Dx(), height)
		height = min(len(rows), height-gap-min(needed, (height+1)/2))
		p.menu.draw(c.part(0, height+gap, c.Dx(), c.Dy()))
	}
	a.top().scroll.draw(c.part(0, 0, c.Dx(), height), p.text, rows)
}

// drawPrompt draws the prompt on the canvas's last row. A notice too long to stand beside it goes above.
func (a *App) drawPrompt(c canvas, p page) {
	y, x, notice := c.Dy()-1, 0, a.notice
	switch entry := &a.top().entry; {
	case p.question != "":
		notice, a.buttons = styled(toneWarn|toneBold, p.question), nil // only the answers can be clicked
	case p.field != nil:
		x = 2 + p.field.draw(c.part(0, y, c.Dx(), 1), func() { a.submit(p.field) })
	case p.board.interactive():
		label := "jump"
		if p.board.onPick != nil {
			label = "hole"
		}
		x = c.write(0, y, styled(toneKey, cmp.Or(p.board.prompt, label)+"> "), plain(entry.spelling()))
		c.screen.ShowCursor(c.Min.X+x, c.Min.Y+y)
		x += 2
		if notice.text == "" {
			notice = styled(toneDim, shortened(entry.describe(p.board), c.Dx()-x))
		}
	}
	if cellsOf(notice.text) <= c.Dx()-x || notice.text == "" {
		c.write(x, y, notice)
		return
	}
	rows := paragraph{spans: []span{notice}}.rows(c.Dx())
	rows = rows[:min(len(rows), c.Dy()/3)]
	if x == 0 {
		y++
	}
	c.Min.X, c.Max.X = c.Min.X-1, c.Max.X+1
	above := c.part(0, y-len(rows)-1, c.Dx(), len(rows)+1)
	above.clear()
	above.onClick(func() {})
	above.rule(0)
	for i, row := range rows {
		above.write(1, i+1, row...)
	}
}

// drawKeys draws the bottom line. The last two entries, help and back, always stay.
func drawKeys(c canvas, keys []key) {
	keys = slices.DeleteFunc(slices.Clone(keys), func(k key) bool { return k.label == "" })
	width := func(gap int) int {
		total := -gap
		for _, k := range keys {
			total += cellsOf(k.name) + 1 + cellsOf(k.label) + gap
		}
		return total
	}
	for len(keys) > 2 && width(2) > c.Dx() {
		keys = slices.Delete(keys, len(keys)-3, len(keys)-2)
	}
	gap := 2
	if width(3) <= c.Dx() {
		gap = 3
	}
	x := 0
	for _, k := range keys {
		x = gap + c.write(x, 0, link(toneKey, k.name, k.do), link(tonePlain, " "+k.label, k.do))
	}
}
