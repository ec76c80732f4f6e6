package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"github.com/pegcoach/pegcoach/coach/store"
)

// Run shows the app until the person leaves it, ctx ends or a signal ends it.
// However that happens, the terminal is left as it was found.
func Run(ctx context.Context, saved *store.Store, start Start) error {
	terminal, err := openTerminal()
	if err != nil {
		return err
	}
	defer terminal.Fini()
	ctx, release := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()
	return newApp(terminal, saved).run(ctx, start)
}

func (a *App) run(ctx context.Context, start Start) error {
	defer func() { a.stopWork() }()
	start(a)
	if len(a.frames) == 0 {
		return errors.New(a.notice.text)
	}
	// Stopping on the event loop lets a save that is under way finish.
	defer context.AfterFunc(ctx, func() { a.ui.QueueUpdate(a.ui.Stop) })()
	return a.ui.Run()
}

func openTerminal() (tcell.Screen, error) {
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("this needs a terminal, and its output goes elsewhere; run it without a pipe or redirection, or see 'pegcoach --help' for the commands that print text")
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	terminal, err := tcell.NewScreen()
	if err == nil {
		err = terminal.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot draw on this terminal (TERM=%q): %w; try TERM=xterm", os.Getenv("TERM"), err)
	}
	return terminal, nil
}
