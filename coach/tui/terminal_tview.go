package tui

import (
	"image"

	"github.com/gdamore/tcell/v2"
)

// A tviewScreen is the terminal as tview gets it, with three of its habits mended.
type tviewScreen struct {
	tcell.Screen
	afterReturn bool
	area        image.Rectangle
	drawn       []bool // the cells of this frame, row by row
}

// Init does nothing. The terminal is initialised beforehand, because tview would drop the error.
func (*tviewScreen) Init() error { return nil }

// PollEvent turns a line feed, which tview drops from a paste, into Enter.
func (s *tviewScreen) PollEvent() tcell.Event {
	event := s.Screen.PollEvent()
	key, isKey := event.(*tcell.EventKey)
	afterReturn := s.afterReturn
	s.afterReturn = isKey && key.Key() == tcell.KeyEnter
	switch {
	case !isKey || key.Key() != tcell.KeyCtrlJ && key.Key() != tcell.KeyLF:
		return event
	case afterReturn:
		return s.PollEvent()
	}
	return tcell.NewEventKey(tcell.KeyEnter, 0, tcell.ModNone)
}

// Clear leaves the clearing to Show. tview clears before every frame, which
// makes tcell send every character again: slow over a network, and it flickers.
func (s *tviewScreen) Clear() {
	s.area.Max = image.Pt(s.Size())
	s.drawn = make([]bool, s.area.Dx()*s.area.Dy())
}

func (s *tviewScreen) Put(x, y int, text string, style tcell.Style) (string, int) {
	if image.Pt(x, y).In(s.area) {
		s.drawn[y*s.area.Dx()+x] = true
	}
	return s.Screen.Put(x, y, text, style)
}

func (s *tviewScreen) SetContent(x, y int, r rune, combining []rune, style tcell.Style) {
	s.Put(x, y, string(r)+string(combining), style)
}

// Show blanks the cells that this frame has not drawn, and sends what has changed.
func (s *tviewScreen) Show() {
	for i, drawn := range s.drawn {
		if !drawn { // even if it looks blank: after a resize, tcell sends only cells that were written
			s.Screen.Put(i%s.area.Dx(), i/s.area.Dx(), " ", tcell.StyleDefault)
		}
	}
	s.Screen.Show()
}
