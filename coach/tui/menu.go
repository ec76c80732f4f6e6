package tui

import "strings"

// A menu is a list to choose from by arrow keys and Enter, or by a click. A
// screen keeps its menu, and may replace the items at any time.
type menu struct {
	items    []menuItem
	selected int
	onMove   func(selected int) // optional
	// twoClicks makes a first click only select a row, for lists with keys that act on the selection.
	twoClicks bool

	brief bool // show the items' brief labels

	top, shown int  // the first item on the screen, and how many are
	squeezed   bool // blank lines are left out
}

// A menuItem without an action is a heading, or with no label a blank line.
type menuItem struct {
	label string // wrapped if it is long
	brief string // stands in for the label in a brief menu
	note  string // dim, in a column after the labels; cut off if it is long
	tone  tone
	do    func()
}

// settle moves the selection off headings, looking in one direction first.
func (m *menu) settle(direction int) {
	m.selected = max(0, min(m.selected, len(m.items)-1))
	for _, step := range []int{direction, -direction} {
		for i := m.selected; i >= 0 && i < len(m.items); i += step {
			if m.items[i].do != nil {
				m.selected = i
				return
			}
		}
	}
}

func (m *menu) move(by int) {
	if by == 0 || len(m.items) == 0 {
		return
	}
	before := m.selected
	m.selected += by
	m.settle(max(-1, min(by, 1)))
	if m.selected != before && m.onMove != nil {
		m.onMove(m.selected)
	}
}

func (m *menu) byPages(pages int) { m.move(pages * max(1, m.shown-1)) }

// choose does what the selected item does.
func (m *menu) choose() {
	if m.settle(1); len(m.items) > 0 && m.items[m.selected].do != nil {
		m.items[m.selected].do()
	}
}

// enterKey puts Enter on the bottom line, as a button.
func (m *menu) enterKey() key { return key{name: "Enter", label: "choose", do: m.choose} }

func (m *menu) click(i int) {
	again := i == m.selected
	if m.move(i - m.selected); again || !m.twoClicks {
		m.choose()
	}
}

func (m *menu) label(item menuItem) string {
	if m.brief {
		return item.brief
	}
	return item.label
}

func (m *menu) rows(i, width int) [][]span {
	item := m.items[i]
	if item.label == "" && m.squeezed {
		return nil
	}
	if item.do == nil {
		return paragraph{spans: []span{styled(item.tone|toneBold, item.label)}}.rows(width)
	}
	lead, t := plain("  "), item.tone
	if i == m.selected {
		lead, t = styled(toneKey, "▸ "), toneKey
	}
	return paragraph{spans: []span{lead, styled(t, m.label(item))}, hang: 2}.rows(width)
}

// height returns the rows that the items from first up to end need, counting no further than most.
func (m *menu) height(first, end, width, most int) int {
	rows := 0
	for i := first; i < end && rows <= most; i++ {
		rows += len(m.rows(i, width))
	}
	return rows
}

// draw keeps the canvas's last row for the buttons that show the rest.
func (m *menu) draw(c canvas) {
	if len(m.items) == 0 {
		return
	}
	m.settle(1)
	width, height := c.Dx(), max(1, c.Dy()-1)
	fits := func() bool { return m.height(0, len(m.items), width, height) <= height }
	m.squeezed = false
	if m.squeezed = !fits(); fits() {
		m.top = 0
	} else {
		m.top = max(min(m.top, m.selected-1), m.selected-height, 0)
	}
	for m.top < m.selected && m.height(m.top, m.selected+1, width, height) > height {
		m.top++
	}
	column := 0
	for _, item := range m.items[m.top:min(len(m.items), m.top+height)] {
		if item.note != "" {
			column = max(column, cellsOf(m.label(item))+4)
		}
	}
	list, y := c.part(0, 0, width, height), 0
	for m.shown = 0; m.top+m.shown < len(m.items) && y < height; m.shown++ {
		i := m.top + m.shown
		rows := m.rows(i, width)
		if m.items[i].do != nil {
			list.part(0, y, width, len(rows)).onClick(func() { m.click(i) })
		}
		if note := strings.TrimRight(m.items[i].note, " "); note != "" && width-column > 3 {
			list.write(column, y, styled(toneDim, shortened(note, width-column)))
		}
		for _, row := range rows {
			list.write(0, y, row...)
			y++
		}
	}
	drawMore(c, height, false, m.top > 0, m.top+m.shown < len(m.items), m.byPages)
}
