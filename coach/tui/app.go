// Package tui holds the app's screens. It draws what the coach says and turns
// keys, clicks and pastes into calls; it knows no rules and judges nothing.
//
// A screen keeps plain state and describes itself as a page. The shell draws
// the page, and asks for a new one after every event and every result of
// background work, so no widget can show something out of date.
package tui

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/sourcegraph/conc/panics"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
)

// A screen is one place in the app. Both methods run on the event loop.
type screen interface {
	// enter is called whenever the screen comes to the top: when it is opened,
	// and on the way back to it. All earlier background work has been
	// cancelled, so this is where to start it.
	enter()
	// view describes the screen as it is now. It is called often, so it is
	// quick and changes nothing.
	view() page
}

// A frame is a screen on the stack, with what the shell remembers for it.
type frame struct {
	screen  screen
	entry   holeEntry
	drawing boardDrawing // where the board was last drawn
	scroll  scroller
	overlay overlayState
	panel   func(under page) page // help, a confirmation or the overlay list, while it is open
	onBoard bool                  // the arrow keys serve the board, though there is a menu too
}

// A Start opens the app's first screen.
type Start func(*App)

// Within returns a Start after which the coach spends at most this long on a question.
func (start Start) Within(budget time.Duration) Start {
	return func(a *App) {
		a.budget = budget
		start(a)
	}
}

// An App is the running application.
type App struct {
	ui        *tview.Application
	terminal  tcell.Screen
	store     *store.Store
	settings  store.Settings
	lastCoach *coach.Coach
	theme     theme
	frames    []*frame

	notice   span     // beside the prompt until the next key or click
	buttons  []button // of the last drawing
	tooSmall bool

	budget   time.Duration // for one question to the solver
	spawn    func(func())  // starts a goroutine; tests decide when
	work     context.Context
	stopWork context.CancelFunc
}

// thinkingTime is how long the coach works on a question before it says "undecided".
const thinkingTime = 10 * time.Second

// newApp makes an app on a terminal that has been initialised.
func newApp(terminal tcell.Screen, saved *store.Store) *App {
	a := &App{ui: tview.NewApplication(), terminal: terminal, store: saved, budget: thinkingTime}
	a.spawn = func(f func()) {
		go func() {
			// Only the event loop can give the terminal back without cutting into a frame.
			if fault := panics.Try(f); fault != nil {
				a.ui.QueueUpdate(func() { panic(fault) })
			}
		}()
	}
	a.work, a.stopWork = context.WithCancel(context.Background())
	settings, err := saved.Settings()
	a.complain(err)
	a.useSettings(settings)
	a.ui.SetScreen(&tviewScreen{Screen: terminal}).EnablePaste(true).SetRoot(&root{tview.NewBox(), a}, true)
	a.ui.SetInputCapture(a.captureKey).SetMouseCapture(a.captureMouse)
	return a
}

// useSettings puts settings into effect. It does not store them.
func (a *App) useSettings(s store.Settings) {
	a.settings, a.theme = s, themeFor(a.terminal)
	a.theme.ascii = a.theme.ascii || s.ASCII
	if s.NoColour {
		a.theme.colours = 0
	}
	if s.NoMouse {
		a.terminal.DisableMouse()
	} else {
		a.terminal.EnableMouse(tcell.MouseButtonEvents)
	}
}

// coach returns the coach that all screens share for a board, so that what one
// has proved serves the next. Only the latest is kept, which bounds the memory.
// Call it on the event loop.
func (a *App) coach(b *engine.Board) *coach.Coach {
	if a.lastCoach == nil || a.lastCoach.Board != b {
		a.lastCoach = coach.New(b)
	}
	return a.lastCoach
}

func (a *App) top() *frame { return a.frames[len(a.frames)-1] }

// push opens a screen above the present one.
func (a *App) push(s screen) {
	a.frames = append(a.frames, &frame{screen: s})
	a.enterTop()
}

// replace opens a screen in place of the present one.
func (a *App) replace(s screen) {
	a.frames = a.frames[:max(0, len(a.frames)-1)]
	a.push(s)
}

// back closes the present screen. Closing the last one ends the app.
func (a *App) back() {
	if len(a.frames) == 1 {
		a.ui.Stop()
		return
	}
	a.frames = a.frames[:len(a.frames)-1]
	a.enterTop()
}

func (a *App) enterTop() {
	a.stopWork()
	a.work, a.stopWork = context.WithCancel(context.Background())
	a.top().overlay.forget()
	a.top().screen.enter()
}

// notify shows a short message beside the prompt, until the next key or click.
func (a *App) notify(t tone, message string) { a.notice = styled(t, message) }

// complain shows an error as a notice. A nil error shows nothing.
func (a *App) complain(err error) {
	if err != nil {
		a.notify(toneBad, sentence(err.Error()))
	}
}

// root hands tview's drawing and pastes to the app.
type root struct {
	*tview.Box
	app *App
}

func (r *root) Draw(s tcell.Screen) { r.app.draw(s) }

func (r *root) PasteHandler() func(string, func(tview.Primitive)) {
	return func(pasted string, _ func(tview.Primitive)) { r.app.paste(pasted) }
}
