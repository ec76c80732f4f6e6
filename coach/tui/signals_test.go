//go:build unix

package tui

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"reflect"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/term"

	"github.com/pegcoach/pegcoach/coach/store"
)

// What an xterm is sent when a program takes over the screen, and gives it and the mouse back.
const takeScreen, leaveScreen, leaveMouse = "\x1b[?1049h", "\x1b[?1049l", "\x1b[?1000l"

// A faulty screen is a game with two keys that panic, on the event loop and off it.
type faulty struct{ *playScreen }

func (s faulty) view() page {
	p := s.playScreen.view()
	p.keys = append(p.keys, key{name: "!", do: func() { panic("fault") }}, key{name: "&", do: func() {
		background(s.app, &s.asking, func(context.Context) bool { panic("fault") }, func(bool) {})
	}})
	return p
}

// TestChildOnATerminal is the app that the other tests here start, on a terminal of its own.
func TestChildOnATerminal(t *testing.T) {
	if *victimDir == "" {
		t.Skip("runs only as another test's child")
	}
	err := Run(t.Context(), store.Open(*victimDir), func(a *App) {
		playCentral(t)(a)
		a.replace(faulty{a.top().screen.(*playScreen)})
	})
	if err != nil {
		t.Fatal(err)
	}
}

// A child is the real app in another process, one jump into a game.
type child struct {
	t        *testing.T
	process  *exec.Cmd
	terminal *os.File
	modes    *term.State // before the app began
	dir      string
	unread   []byte
}

func startChild(t *testing.T) *child {
	terminal, inside, err := pty.Open()
	if err != nil {
		t.Skip("this system offers no pseudo-terminal: ", err)
	}
	defer inside.Close()
	a := &child{t: t, terminal: terminal, dir: t.TempDir()}
	a.modes = a.modesNow()
	if err := pty.Setsize(terminal, &pty.Winsize{Cols: 80, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // ends a test that would hang
	a.process = exec.CommandContext(ctx, os.Args[0], "-test.run=^TestChildOnATerminal$", "-victim="+a.dir)
	a.process.Env = append(os.Environ(), "TERM=xterm")
	a.process.Stdin, a.process.Stdout, a.process.Stderr = inside, inside, inside
	a.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := a.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cancel()
		terminal.Close()
	})
	a.await("jump>")
	a.send("d2d4")
	a.await("-d4")
	if reflect.DeepEqual(a.modes, a.modesNow()) {
		t.Fatal("the app runs with the terminal's modes unchanged, so their return would prove nothing")
	}
	return a
}

func (a *child) modesNow() *term.State {
	modes, err := term.GetState(int(a.terminal.Fd()))
	if err != nil {
		a.t.Fatal(err)
	}
	return modes
}

func (a *child) send(keys string) {
	if _, err := a.terminal.WriteString(keys); err != nil {
		a.t.Fatal(err)
	}
}

// await reads the app's output up to the end of some text, and returns what came before.
func (a *child) await(text string) []byte {
	a.t.Helper()
	for buffer := make([]byte, 4096); ; {
		if before, after, found := bytes.Cut(a.unread, []byte(text)); found {
			a.unread = after
			return before
		}
		n, err := a.terminal.Read(buffer)
		if err != nil {
			a.t.Fatalf("the app never sent %q, only %q", text, a.unread)
		}
		a.unread = append(a.unread, buffer[:n]...)
	}
}

// wantCleanEnd checks that the app gives the terminal back, says its last words, and has saved its jumps.
func (a *child) wantCleanEnd(lastWords string, jumps int) {
	a.t.Helper()
	if ending := a.await(lastWords); !bytes.Contains(ending, []byte(leaveScreen)) || !bytes.Contains(ending, []byte(leaveMouse)) {
		a.t.Errorf("the screen or the mouse was not given back: %q", ending)
	}
	if !reflect.DeepEqual(a.modes, a.modesNow()) {
		a.t.Error("the terminal's modes were not restored")
	}
	go io.Copy(io.Discard, a.terminal)
	a.process.Wait()
	if saved := lastSaved(a.t, store.Open(a.dir)).Game.Jumps; len(saved) != jumps {
		a.t.Errorf("%d jumps are saved, want %d", len(saved), jumps)
	}
}

func TestASignalLeavesTheTerminalSaneAndTheGameSaved(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			a := startChild(t)
			if err := a.process.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			a.wantCleanEnd("PASS", 1)
		})
	}
}

func TestAPanicLeavesTheTerminalSaneAndTheGameSaved(t *testing.T) {
	for where, key := range map[string]string{"on the event loop": "!", "in the background": "&"} {
		t.Run(where, func(t *testing.T) {
			a := startChild(t)
			a.send(key)
			a.wantCleanEnd("panic: fault", 1)
		})
	}
}

func TestCtrlZGivesTheTerminalBackAndTheGameGoesOnUntilCtrlC(t *testing.T) {
	a := startChild(t)
	a.send("\x1a")
	a.await(leaveScreen)
	if err := a.process.Process.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}
	a.await(takeScreen)
	a.await("jump>")
	a.send("f3d3")
	a.await("-d3")
	a.send("\x03")
	a.wantCleanEnd("PASS", 2)
}

func TestClosingTheTerminalEndsTheAppWithTheGameSaved(t *testing.T) {
	a := startChild(t)
	a.terminal.Close()
	if a.process.Wait(); !a.process.ProcessState.Exited() {
		t.Errorf("the app did not end by itself: %v", a.process.ProcessState)
	}
	if saved := lastSaved(t, store.Open(a.dir)).Game.Jumps; len(saved) != 1 {
		t.Errorf("%d jumps are saved, want 1", len(saved))
	}
}
