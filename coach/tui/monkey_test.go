package tui

import (
	"flag"
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"

	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/coach/store"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

var (
	monkeyEvents = flag.Int("monkey.events", 1200, "random events for the monkey test")
	monkeySeed   = flag.Uint64("monkey.seed", 1, "seed of the monkey test")
)

// A trampoline lies under the home screen, so that the monkey can never quit.
type trampoline struct{ app *App }

func (s trampoline) enter()     { Home(s.app) }
func (s trampoline) view() page { return page{} }

func TestAMonkeyCannotBreakAnyScreen(t *testing.T) {
	t.Chdir(t.TempDir()) // it types no slash, so any file that it names is in here
	r := rand.New(rand.NewPCG(*monkeySeed, 0))
	d := setup{budget: 5 * time.Millisecond}.launch(t, func(a *App) { a.push(trampoline{a}) })
	visited := map[string]bool{}
	for event := range *monkeyEvents {
		var p page
		var buttons []button
		d.onLoop(func() {
			if event%eventsPerVisit == 0 {
				d.app.frames = d.app.frames[:1]
				d.app.enterTop()
				d.visit(r, event/eventsPerVisit)
			}
			p, buttons = d.app.page(), d.app.buttons
			visited[screenName(d.app.top().screen)] = true
		})
		d.monkey(r, p, buttons)
		if event%10 == 0 && strings.ContainsFunc(strings.Join(d.rows(), ""), unicode.IsControl) {
			t.Fatalf("event %d drew a control character:\n%q", event, d.screen())
		}
	}
	d.settle()
	if library, err := d.app.store.Library(); err != nil || len(library.Unreadable) > 0 {
		t.Errorf("the library is damaged: %v %v", err, library.Unreadable)
	}
	t.Logf("%d events on %v", *monkeyEvents, slices.Sorted(maps.Keys(visited)))
}

const eventsPerVisit = 80

// visit carries the monkey to another part of the app, or it would stay in one corner.
func (d *driver) visit(r *rand.Rand, n int) {
	a, home := d.app, d.app.page().menu
	g := enginetest.RandomGame(r, enginetest.Board(d.t, pickOne(r, notation.BoardNames()...)).UsualPuzzle(), r.IntN(20))
	switch n %= len(home.items) + 6; n - len(home.items) {
	case 0, 1:
		a.openLesson(pickOne(r, course.Builtin().Lessons...).ID)
	case 2:
		a.playOn(g)
	case 3:
		a.openReview(&store.Game{Record: notation.Record{Game: g}})
	case 4:
		a.push(&orderScreen{app: a, set: g.Jumps, game: engine.Game{Puzzle: g.Puzzle}})
	case 5:
		a.importScreen().paste("15-17") // it has two readings
	default:
		home.click(n)
	}
}

func screenName(s screen) string { return strings.TrimPrefix(fmt.Sprintf("%T", s), "*tui.") }

func pickOne[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// monkey does one random thing. It seldom waits for background work, so that results arrive late.
func (d *driver) monkey(r *rand.Rand, p page, buttons []button) {
	switch n := r.IntN(100); {
	case n < 25 && p.board.interactive() && !p.board.puzzle.Stuck():
		d.send(p.board.puzzle.Board.JumpName(pickOne(r, p.board.puzzle.Legal()...)))
	case n < 45:
		if k := pickOne(r, p.keys...); len(k.name) == 1 && (k.name != "q" || r.IntN(3) == 0) {
			d.send(k.name)
		}
	case n < 60 && len(buttons) > 0:
		d.sendClick(pickOne(r, buttons...).area.Min)
	case n < 75:
		d.terminal.InjectKey(pickOne(r, tcell.KeyUp, tcell.KeyDown, tcell.KeyDown, tcell.KeyLeft, tcell.KeyRight, tcell.KeyEnter, tcell.KeyEnter,
			tcell.KeyTab, tcell.KeyEsc, tcell.KeyBackspace, tcell.KeyDelete, tcell.KeyPgDn, tcell.KeyPgUp, tcell.KeyHome, tcell.KeyEnd), 0, tcell.ModNone)
	case n < 87:
		d.send(string(pickOne(r, []rune("abcdefghi123456789-0 jknoptuvwxyzDNPRSUW,.[]?é日")...)))
	case n < 91:
		d.sendClick(image.Pt(r.IntN(100), r.IntN(30)))
	case n < 93:
		d.terminal.InjectMouse(1, 1, pickOne(r, tcell.WheelUp, tcell.WheelDown), tcell.ModNone)
	case n < 96:
		d.paste(pickOne(r, enginetest.QuickestLoss, "2-10 13-5", "d4 c3", "title: [red]\x1b[2J\nb4-d4", "qqq\r", "-7", "99999999999999999999", "board: triangle15\na3-a1"))
	case n < 98:
		size := pickOne(r, image.Pt(80, 24), image.Pt(60, 20), image.Pt(200, 60), image.Pt(leastWidth+r.IntN(70), leastHeight+r.IntN(20)))
		d.resize(r.IntN(leastWidth)+1, r.IntN(leastHeight)+1)
		d.resize(size.X, size.Y)
	default:
		d.settle()
	}
	d.flush()
}
