package tui

import (
	"encoding/xml"
	"flag"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

//go:generate go test -run ^TestTheManualsPictures$ -pictures ../../docs/pictures

var picturesDir = flag.String("pictures", "", "write the manual's pictures to this folder")

func TestTheManualsPictures(t *testing.T) {
	for name, scene := range map[string]func(*testing.T) *driver{
		"play": func(t *testing.T) *driver {
			d := launch(t, playCentral(t))
			d.typeText(enginetest.QuickestLoss)
			d.want("The game is lost")
			return d
		},
		"hint": func(t *testing.T) *driver {
			d := launch(t, playCentral(t))
			d.typeText("d6d4 b5d5 d4d6 f5d5 e3e5 d5f5 t")
			d.want("Hint: the idea")
			return d
		},
		"lesson": func(t *testing.T) *driver {
			d := launch(t, func(a *App) { a.openLesson(course.Builtin().Lessons[11].ID) })
			d.typeText("..")
			d.want("The block of six")
			return d
		},
		"review": func(t *testing.T) *driver {
			d := launch(t, Review(unsaved(enginetest.Central(t, "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3 e6-e4 g5-e5 d5-f5 g3-g5 g5-e5 b5-d5 "+
				"d4-d2 c3-c1 a3-c3 c4-c2 c1-c3 e4-e2 e2-c2 c2-c4 d5-f5 c7-c5 c4-c6 a4-c4"))))
			d.press("]")
			d.want("Jump 21, d5-f5, lost the game")
			return d
		},
		"culica": func(t *testing.T) *driver {
			d := launch(t, Play(enginetest.Board(t, "culica").UsualPuzzle()))
			d.typeText("a8")
			d.want("can land on c5")
			return d
		},
	} {
		t.Run(name, func(t *testing.T) {
			picture := scene(t).svg("#1b1d23", "#d8d8d8")
			if err := xml.Unmarshal([]byte(picture), &struct{}{}); err != nil {
				t.Fatal(err)
			}
			if *picturesDir != "" {
				if err := os.WriteFile(filepath.Join(*picturesDir, name+".svg"), []byte(picture), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

// svg draws the screen as a terminal with these colours would.
func (d *driver) svg(paper, ink string) string {
	const cellWidth, cellHeight, margin = 9, 18, 12
	var out strings.Builder
	d.onLoop(func() {
		columns, rows := d.terminal.Size()
		fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">`+"\n",
			columns*cellWidth+2*margin, rows*cellHeight+2*margin)
		fmt.Fprintf(&out, `<rect width="100%%" height="100%%" rx="8" fill="%s"/>`+"\n", paper)
		for y := range rows {
			for x := 0; x < columns; {
				first := x
				word, style, _ := d.terminal.Get(x, y)
				// Each word is placed by itself, so that no font can shift a column.
				for x++; x < columns && word != " "; x++ {
					cell, same, _ := d.terminal.Get(x, y)
					if cell == " " || same != style {
						break
					}
					word += cell
				}
				colour, _, emphasis := style.Decompose()
				fill, weight := ink, ""
				if colour != tcell.ColorDefault {
					fill = colour.CSS()
				}
				if emphasis&tcell.AttrBold != 0 {
					weight = ` font-weight="bold"`
				}
				if emphasis&tcell.AttrReverse != 0 {
					fmt.Fprintf(&out, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`+"\n", margin+first*cellWidth, margin+y*cellHeight, (x-first)*cellWidth, cellHeight, fill)
					fill = paper
				}
				if word != " " {
					fmt.Fprintf(&out, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`+"\n",
						margin+first*cellWidth, margin+y*cellHeight+14, (x-first)*cellWidth, fill, weight, html.EscapeString(word))
				}
			}
		}
	})
	return out.String() + "</svg>\n"
}
