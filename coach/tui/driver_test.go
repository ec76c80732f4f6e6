package tui

import (
	"context"
	"image"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/pegcoach/pegcoach/coach/store"
)

// A driver runs the real app on a simulated terminal. Each of its actions
// returns once the app has drawn the result and finished its background work.
type driver struct {
	t        testing.TB
	app      *App
	terminal tcell.SimulationScreen
	seen     chan struct{} // the sentinel key has come through
	ended    chan struct{}

	mu      sync.Mutex
	holding bool
	held    []func()
	running []chan struct{}
}

// A setup is the terminal and the data that a test starts with. The zero setup is 80x24, UTF-8.
type setup struct {
	width, height int
	charset       string
	store         *store.Store  // by default an empty one
	budget        time.Duration // for a question to the solver; by default as in the app
	hold          bool          // start with background work held
}

const sentinel = tcell.KeyF64

// launch starts the app at 80x24 with an empty data folder.
func launch(t testing.TB, start Start) *driver { return setup{}.launch(t, start) }

func (s setup) launch(t testing.TB, start Start) *driver {
	t.Helper()
	d := &driver{t: t, terminal: tcell.NewSimulationScreen(s.charset), holding: s.hold,
		seen: make(chan struct{}), ended: make(chan struct{})}
	if err := d.terminal.Init(); err != nil {
		t.Fatal(err)
	}
	if s.width == 0 {
		s.width, s.height = 80, 24
	}
	if s.store == nil {
		s.store = store.Open(t.TempDir())
	}
	d.terminal.SetSize(s.width, s.height)
	d.app = newApp(d.terminal, s.store)
	d.app.spawn = d.spawn
	if s.budget != 0 {
		d.app.budget = s.budget
	}
	d.app.ui.SetInputCapture(func(event *tcell.EventKey) *tcell.EventKey {
		if event.Key() != sentinel {
			return d.app.captureKey(event)
		}
		d.seen <- struct{}{}
		return event
	})
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		defer close(d.ended)
		if err := d.app.run(ctx, start); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() {
		stop()
		<-d.ended
	})
	d.settle()
	return d
}

func (d *driver) spawn(work func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.holding {
		d.held = append(d.held, work)
		return
	}
	done := make(chan struct{})
	d.running = append(d.running, done)
	go func() {
		defer close(done)
		work()
	}()
}

// hold keeps background work from starting until release.
func (d *driver) hold() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.holding = true
}

func (d *driver) release() {
	d.startHeld()
	d.settle()
}

func (d *driver) startHeld() {
	d.mu.Lock()
	held := d.held
	d.holding, d.held = false, nil
	d.mu.Unlock()
	for _, work := range held {
		d.spawn(work)
	}
}

func (d *driver) await(signal <-chan struct{}) {
	select {
	case <-signal:
	case <-d.ended:
	}
}

// flush waits until the events sent so far are drawn, but not for background work.
func (d *driver) flush() {
	d.terminal.InjectKey(sentinel, 0, tcell.ModNone)
	d.await(d.seen)
}

func (d *driver) settle() {
	for d.flush(); ; {
		d.mu.Lock()
		running := d.running
		d.running = nil
		d.mu.Unlock()
		if len(running) == 0 {
			return
		}
		for _, done := range running {
			d.await(done)
		}
	}
}

// quit reports whether the app has ended.
func (d *driver) quit() bool {
	select {
	case <-d.ended:
		return true
	default:
		return false
	}
}

// onLoop runs f on the event loop, where it may use the app, and then draws.
func (d *driver) onLoop(f func()) {
	d.t.Helper()
	if d.quit() {
		d.t.Fatal("the app has ended")
	}
	d.app.ui.QueueUpdateDraw(f)
}

// typeText types characters one after another, as fast as a terminal can send them.
func (d *driver) typeText(s string) {
	d.send(s)
	d.settle()
}

func (d *driver) send(s string) {
	for _, r := range s {
		d.terminal.InjectKey(tcell.KeyRune, r, tcell.ModNone)
	}
}

// press presses keys by name, such as "t", "Enter", "Space", "Left" or "Ctrl-C", and settles after each.
func (d *driver) press(names ...string) {
	for _, name := range names {
		key, r := tcell.KeyRune, []rune(name)[0]
		for k, known := range tcell.KeyNames {
			if known == name {
				key, r = k, 0
			}
		}
		if name == "Space" {
			r = ' '
		}
		d.terminal.InjectKey(key, r, tcell.ModNone)
		d.settle()
	}
}

func (d *driver) paste(s string) {
	d.terminal.PostEventWait(tcell.NewEventPaste(true)) //lint:ignore SA1019 no other call waits for room in the queue
	d.send(s)
	d.terminal.PostEventWait(tcell.NewEventPaste(false)) //lint:ignore SA1019 as above
	d.settle()
}

func (d *driver) clickAt(at image.Point) {
	d.sendClick(at)
	d.settle()
}

func (d *driver) sendClick(at image.Point) {
	d.terminal.InjectMouse(at.X, at.Y, tcell.ButtonPrimary, tcell.ModNone)
	d.terminal.InjectMouse(at.X, at.Y, tcell.ButtonNone, tcell.ModNone)
}

// click clicks the last place on the screen that shows these words.
func (d *driver) click(words string) {
	d.t.Helper()
	rows := d.rows()
	for y := len(rows) - 1; y >= 0; y-- {
		if before, _, ok := strings.Cut(rows[y], words); ok {
			d.clickAt(image.Pt(cellsOf(before), y))
			return
		}
	}
	d.t.Fatalf("nothing to click says %q:\n%s", words, d.screen())
}

// clickHoles clicks each of the named holes, as in "d2 d4".
func (d *driver) clickHoles(names string) {
	d.t.Helper()
	for name := range strings.FieldsSeq(names) {
		d.clickAt(d.holeAt(name))
	}
}

func (d *driver) resize(width, height int) {
	d.onLoop(func() { d.terminal.SetSize(width, height) })
	d.terminal.PostEventWait(tcell.NewEventResize(width, height)) //lint:ignore SA1019 as in paste
	d.settle()
}
