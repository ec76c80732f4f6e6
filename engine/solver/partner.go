package solver

import (
	"runtime"
	"sync/atomic"
	"time"

	"github.com/sourcegraph/conc/panics"
)

const (
	workers = 2
	// splitFrom is the fewest positions that repay handing half to another core.
	splitFrom = 800
	// watchFor is how long a partner waits for more work before it ends.
	watchFor = 300 * time.Microsecond
)

// A partner does half of each job on a second goroutine. Waking a sleeping core
// takes as long as a thousand positions, so between the jobs of one search it
// keeps watch instead of sleeping.
type partner struct {
	offer    atomic.Pointer[job]
	watching atomic.Bool
}

type job struct {
	work   func(w int)
	done   atomic.Bool
	caught panics.Catcher // a panic goes back to the caller, who can restore the terminal
}

// shareOf returns the range of n items that a worker takes.
func shareOf(n, w int) (from, to int) { return n * w / workers, n * (w + 1) / workers }

// split calls work once for each worker. If the partner has not taken its half
// by the time the first is done, the caller does both, so a busy machine costs nothing.
func (p *partner) split(positions int, work func(w int)) {
	if positions < splitFrom {
		work(0)
		work(1)
		return
	}
	j := &job{work: work}
	p.offer.Store(j)
	if p.watching.CompareAndSwap(false, true) {
		go p.watch()
	}
	work(0)
	if p.offer.CompareAndSwap(j, nil) {
		work(1)
		return
	}
	for spins := 1; !j.done.Load(); spins++ {
		yieldNowAndThen(spins)
	}
	j.caught.Repanic()
}

func (p *partner) watch() {
	defer p.watching.Store(false)
	for idle, spins := time.Now(), 1; ; spins++ {
		if j := p.offer.Load(); j != nil && p.offer.CompareAndSwap(j, nil) {
			j.caught.Try(func() { j.work(1) })
			j.done.Store(true)
			idle = time.Now()
		} else if time.Since(idle) > watchFor {
			return
		}
		yieldNowAndThen(spins)
	}
}

// yieldNowAndThen lets the screen's goroutine in while a core is only waiting.
func yieldNowAndThen(spins int) {
	if spins%256 == 0 {
		runtime.Gosched()
	}
}
