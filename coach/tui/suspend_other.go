//go:build !unix

package tui

func (a *App) suspend() { a.notify(toneWarn, "This system cannot suspend a program.") }
