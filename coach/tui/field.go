package tui

import (
	"errors"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
)

// A field is a labelled line to type in, shown in place of the prompt. A screen
// keeps its field for as long as it offers it. An error from submit is shown,
// and what was typed stays.
type field struct {
	label   string
	input   *tview.InputField
	submit  func(typed string) error
	numeric bool
}

// longestField bounds what a field takes: a path fits, a pasted file does not.
const longestField = 4096

// newTextField makes a field that takes every character. Esc is left to the page.
func newTextField(label string, submit func(typed string) error) *field {
	input := tview.NewInputField().SetFieldStyle(tcell.StyleDefault).SetPlaceholderStyle(tcell.StyleDefault)
	input.SetBackgroundColor(tcell.ColorDefault)
	input.Focus(func(tview.Primitive) {})
	return &field{label: label, input: input, submit: submit}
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

func (f *field) setText(s string) { f.input.SetText(printable(s)) }

func (f *field) paste(s string) error {
	if len(f.input.GetText())+len(s) > longestField {
		return errors.New("that is too long for this field")
	}
	f.input.PasteHandler()(strings.TrimSpace(printable(s)), func(tview.Primitive) {})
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

// draw draws the field and its buttons on one row, and returns the x after them.
func (f *field) draw(c canvas, enter func()) int {
	x := c.write(0, 0, styled(toneKey, shortened(f.label, c.Dx()/2)+"> "))
	width, buttons := c.Dx()-x-5, []span{link(toneKey, " [OK]", enter)}
	if f.numeric {
		width = 6
		buttons = append([]span{link(toneKey, " [-]", func() { f.add(-1) }), link(toneKey, " [+]", func() { f.add(1) })}, buttons...)
	}
	f.input.SetRect(c.Min.X+x, c.Min.Y, width, 1)
	f.input.Draw(c.screen)
	return c.write(x+width, 0, buttons...)
}
