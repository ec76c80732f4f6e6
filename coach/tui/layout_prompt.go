package tui

import (
	"cmp"
	"slices"
)

// promptRows is the height of the prompt. A short window keeps no empty row for notices.
func (a *App) promptRows(p page, height int) int {
	switch {
	case p.field != nil && p.field.tall:
		return height / 4
	case a.short() && p.field == nil && (p.board == nil || p.menu != nil && !p.board.interactive()):
		return 0
	}
	return 1
}

// drawPrompt draws the prompt on the canvas's last rows. A notice with no room beside it goes above.
func (a *App) drawPrompt(c canvas, p page, height int) {
	y, x, notice := c.Dy()-max(1, height), 0, a.notice
	switch entry := &a.top().entry; {
	case p.question != "":
		notice, a.buttons = styled(toneWarn|toneBold, p.question), nil // only the answers can be clicked
	case p.field != nil:
		x = 2 + p.field.draw(c.part(0, y, c.Dx(), height), func() { a.submit(p.field) })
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
	if height > 0 && cellsOf(notice.text) <= c.Dx()-x || notice.text == "" {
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
