package tui

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/pegcoach/pegcoach/engine/notation"
)

func (a *App) captureKey(event *tcell.EventKey) *tcell.EventKey {
	switch {
	case event.Key() == tcell.KeyCtrlC:
		a.ui.Stop()
	case event.Key() == tcell.KeyCtrlZ:
		a.suspend()
	case event.Key() == tcell.KeyCtrlL:
		go a.ui.Sync() // it queues an update, which the event loop cannot wait for
	case !a.tooSmall:
		a.notice = span{}
		a.press(event)
	}
	return nil
}

func keyName(event *tcell.EventKey) string {
	switch {
	case event.Key() != tcell.KeyRune:
		return tcell.KeyNames[event.Key()]
	case event.Rune() == ' ':
		return "Space"
	}
	return string(event.Rune())
}

// press offers a key to the field, the board, the page's keys and the menu, in that order.
func (a *App) press(event *tcell.EventKey) {
	f, p, name := a.top(), a.page(), keyName(event)
	if p.field != nil && p.field.edit(event) {
		return
	}
	if p.field != nil && name == "Enter" && (p.field.text() != "" || !f.entry.cursorShown && p.menu == nil) {
		a.submit(p.field)
		return
	}
	if p.board.interactive() && a.pressOnBoard(p.board, name, p.menu == nil || f.onBoard) {
		return
	}
	if k, ok := p.key(name); ok {
		k.do()
		return
	}
	if p.menu != nil && p.question == "" && a.pressOnMenu(p, name) {
		return
	}
	switch name {
	case "j", "Down":
		f.scroll.by(1)
	case "k", "Up":
		f.scroll.by(-1)
	case "PgDn":
		f.scroll.byPages(1)
	case "PgUp":
		f.scroll.byPages(-1)
	case "Esc":
		// One Esc too many must neither quit nor, where it puts a peg down, leave the board.
		if k, ok := p.key("q"); ok && k.label != "quit" && (!p.board.interactive() || p.field != nil) {
			k.do()
		}
	}
}

func (a *App) pressOnMenu(p page, name string) bool {
	f, m := a.top(), p.menu
	if f.scroll.hidden && slices.Contains([]string{"j", "k", "PgDn", "PgUp"}, name) {
		return false
	}
	switch name {
	case "Down", "j":
		m.move(1)
	case "Up", "k":
		m.move(-1)
	case "PgDn":
		m.byPages(1)
	case "PgUp":
		m.byPages(-1)
	case "Home":
		m.move(-len(m.items))
	case "End":
		m.move(len(m.items))
	case "Enter", "Space":
		m.choose()
	case "Tab", "Backtab":
		f.onBoard = !f.onBoard && p.board.interactive()
		f.entry.cursorShown = f.onBoard
	default:
		return false
	}
	return true
}

func (a *App) submit(f *field) { a.complain(f.submit(f.text())) }

// captureMouse acts when the button goes down, so two quick clicks are never a double click.
func (a *App) captureMouse(event *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
	switch {
	case event == nil || a.tooSmall:
		return event, action
	case action == tview.MouseLeftDown:
		a.notice = span{}
		a.click(image.Pt(event.Position()))
	case action == tview.MouseScrollDown:
		a.wheel(1)
	case action == tview.MouseScrollUp:
		a.wheel(-1)
	default:
		return event, action
	}

	return nil, action
}

func (a *App) click(at image.Point) {
	for _, b := range slices.Backward(a.buttons) {
		if at.In(b.area) {
			b.do()
			return
		}
	}
	a.top().entry.typed = ""
}

func (a *App) wheel(direction int) {
	if p := a.page(); p.menu != nil && p.question == "" && !a.top().scroll.hidden {
		p.menu.move(direction)
	} else {
		a.top().scroll.by(2 * direction)
	}
}

// paste takes pasted text as text: it is never run as keys.
func (a *App) paste(pasted string) {
	a.notice = span{}
	if len(pasted) > notation.MaxFileSize {
		a.complain(notation.ErrTooLarge)
		return
	}
	switch p, clean := a.page(), notation.Clean(pasted); {
	case a.tooSmall:
	case p.paste != nil:
		p.paste(clean)
	case p.field != nil:
		a.complain(p.field.paste(clean))
	case p.board.interactive():
		a.complain(a.pasteOnBoard(p.board, clean))
	default:
		a.notify(toneWarn, "There is nowhere to paste on this screen.")
	}
}
