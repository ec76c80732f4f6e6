//go:build unix

package tui

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// suspend hands the terminal back to the shell until the app is brought to the foreground.
func (a *App) suspend() {
	a.ui.Suspend(func() {
		continued := make(chan os.Signal, 1)
		signal.Notify(continued, syscall.SIGCONT)
		defer signal.Stop(continued)
		if syscall.Kill(0, syscall.SIGTSTP) != nil {
			return
		}
		select {
		case <-continued:
		case <-time.After(250 * time.Millisecond): // without a shell to return to, the system ignores the stop
		}
	})
}
