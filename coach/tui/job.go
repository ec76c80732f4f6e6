package tui

import "context"

// A job is one line of background work, such as "judge this position". Only
// its latest question is ever answered: asking again, stopping it or leaving
// the screen cancels the work and drops its result. The zero job is idle.
type job struct {
	ctx    context.Context
	cancel context.CancelFunc
}

// stop cancels the job's work. Call it when the position changes.
func (j *job) stop() {
	if j.cancel != nil {
		j.cancel()
	}
}

// busy reports whether a result is still to come.
func (j *job) busy() bool { return j.ctx != nil && j.ctx.Err() == nil }

// background runs work on another goroutine and then, unless the result has
// gone stale, done on the event loop. The work's context also ends with the
// app's budget; then done still runs, with whatever was proved by then. The
// work must not touch the screen's state: give it copies.
func background[T any](a *App, j *job, work func(context.Context) T, done func(T)) {
	j.stop()
	wanted, cancel := context.WithCancel(a.work)
	j.ctx, j.cancel = wanted, cancel
	budget := a.budget
	a.spawn(func() {
		ctx, release := context.WithTimeout(wanted, budget)
		defer release()
		result := work(ctx)
		if wanted.Err() != nil {
			return
		}
		a.ui.QueueUpdateDraw(func() {
			if wanted.Err() == nil {
				cancel()
				done(result)
			}
		})
	})
}
