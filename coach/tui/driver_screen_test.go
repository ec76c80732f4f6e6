package tui

import (
	"image"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

// holeAt returns where a hole is on the screen.
func (d *driver) holeAt(name string) (at image.Point) {
	d.t.Helper()
	var b *engine.Board
	d.onLoop(func() { b = d.app.top().entry.puzzle.Board })
	return d.drawing().cell(enginetest.Holes(d.t, b, name).First())
}

func (d *driver) drawing() (drawn boardDrawing) {
	d.onLoop(func() { drawn = d.app.top().drawing })
	return drawn
}

// hole returns the three cells drawn for a hole, as in "[●]" or " · ".
func (d *driver) hole(name string) string {
	d.t.Helper()
	at := d.holeAt(name)
	return string([]rune(d.rows()[at.Y])[at.X-1 : at.X+2])
}

func (d *driver) rows() (rows []string) {
	d.t.Helper()
	if d.quit() {
		d.t.Fatal("the app has ended")
	}
	d.app.ui.QueueUpdate(func() {
		width, height := d.terminal.Size()
		for y := range height {
			var row strings.Builder
			for x := 0; x < width; {
				cell, _, cells := d.terminal.Get(x, y)
				row.WriteString(cell)
				x += cells
			}
			rows = append(rows, row.String())
		}
	})
	return rows
}

// screen returns what is on the screen.
func (d *driver) screen() string { return strings.Join(d.rows(), "\n") }

// shows reports whether the words are on the screen, even if wrapped over rows of the text pane.
func (d *driver) shows(words string) bool {
	d.t.Helper()
	rows := d.rows()
	whole := strings.Join(rows, " ")
	if before, _, split := strings.Cut(rows[min(1, len(rows)-1)], "┬"); split {
		for _, row := range rows {
			_, pane := cutAt(row, cellsOf(before)+1)
			whole += " " + pane
		}
	}
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(squeeze(whole), squeeze(words))
}

// want fails the test unless each of the phrases is on the screen.
func (d *driver) want(phrases ...string) {
	d.t.Helper()
	for _, words := range phrases {
		if !d.shows(words) {
			d.t.Fatalf("the screen lacks %q:\n%s", words, d.screen())
		}
	}
}

// wantNo fails the test if any of the phrases is on the screen.
func (d *driver) wantNo(phrases ...string) {
	d.t.Helper()
	for _, words := range phrases {
		if d.shows(words) {
			d.t.Fatalf("the screen should not show %q:\n%s", words, d.screen())
		}
	}
}
