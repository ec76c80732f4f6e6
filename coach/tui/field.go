package tui

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// A field is a labelled line to type in, shown in place of the prompt. A screen
// keeps its field for as long as it offers it. An error from submit is shown,
// and what was typed stays.
type field struct {
	label   string
	input   *tview.TextArea
	submit  func(typed string) error
	numeric bool
	tall    bool // it has several rows, and keeps the line breaks of a paste
}

// longestField bounds what a field takes: a path or a game fits, a whole web page does not.
const longestField = 8192

// newTextField makes a field that takes every character. Esc is left to the page.
func newTextField(label string, submit func(typed string) error) *field {
	input := tview.NewTextArea().SetWrap(false).SetTextStyle(tcell.StyleDefault).SetSelectedStyle(tcell.StyleDefault.Reverse(true))
	input.SetBackgroundColor(tcell.ColorDefault)
	input.Focus(func(tview.Primitive) {})
	return &field{label: label, input: input, submit: submit}
}

// newTallField makes a text field of several rows.
func newTallField(label string, submit func(typed string) error) *field {
	f := newTextField(label, submit)
	f.tall = true
	f.input.SetWrap(true)
	return f
}

// newNumberField makes a field for a whole number. Other keys keep their
// meaning, and it has buttons for the mouse.
func newNumberField(label string, submit func(n int) error) *field {
	f := newTextField(label, func(typed string) error {
		n, err := strconv.Atoi(typed)
		if err != nil {
			return errors.New("type a whole number, such as 3 or -1")
		}
		return submit(n)
	})
	f.numeric = true
	return f
}

func (f *field) text() string { return strings.TrimSpace(f.input.GetText()) }

func (f *field) setText(s string) { f.input.SetText(f.fitting(s), true).SetOffset(0, 0) }

// fitting returns clean text as the field can hold it.
func (f *field) fitting(clean string) string {
	if f.tall {
		return clean
	}
	return notation.Printable(clean)
}

func (f *field) paste(s string) error {
	if len(f.input.GetText())+len(s) > longestField {
		return errors.New("that is too long for this field")
	}
	f.input.PasteHandler()(strings.TrimSpace(f.fitting(s)), func(tview.Primitive) {})
	return nil
}

// edit applies a key, and reports whether it was one for the field.
func (f *field) edit(event *tcell.EventKey) bool {
	switch event.Key() {
	case tcell.KeyRune:
		if f.numeric && !strings.ContainsRune("-0123456789", event.Rune()) {
			return false
		}
	case tcell.KeyLeft, tcell.KeyRight, tcell.KeyHome, tcell.KeyEnd:
		if f.numeric {
			return false
		}
	case tcell.KeyUp, tcell.KeyDown:
		if !f.tall {
			return false
		}
	case tcell.KeyBackspace, tcell.KeyDelete, tcell.KeyCtrlA, tcell.KeyCtrlE, tcell.KeyCtrlK, tcell.KeyCtrlU, tcell.KeyCtrlW:
	default:
		return false
	}
	f.input.InputHandler()(event, func(tview.Primitive) {})
	return true
}

func (f *field) add(step int) {
	n, _ := strconv.Atoi(f.text()) // anything else counts as 0
	f.setText(strconv.Itoa(n + step))
}

// draw draws the field and its buttons, and returns the x after them.
func (f *field) draw(c canvas, enter func()) int {
	x := c.write(0, 0, styled(toneKey, shortened(f.label, c.Dx()/2)+"> "))
	width, buttons := c.Dx()-x-5, []span{link(toneKey, " [OK]", enter)}
	if f.numeric {
		width = 6
		buttons = append([]span{link(toneKey, " [-]", func() { f.add(-1) }), link(toneKey, " [+]", func() { f.add(1) })}, buttons...)
	}
	f.input.SetRect(c.Min.X+x, c.Min.Y, width, c.Dy())
	f.input.Draw(c.screen)
	return c.write(x+width, 0, buttons...)
}

// typedPath does what a shell would: a file dropped on a terminal comes quoted, and ~ is the home folder.
func typedPath(typed string) string {
	path := strings.ReplaceAll(strings.Trim(strings.TrimSpace(typed), `"'`), `\ `, " ")
	if rest, found := strings.CutPrefix(path, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}
