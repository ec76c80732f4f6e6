package tui

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func reportWaits(b *testing.B, waits []time.Duration) {
	slices.Sort(waits)
	for unit, rank := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(waits[(len(waits)-1)*rank/100].Seconds()*1000, unit)
	}
	b.ReportMetric(float64(len(waits)), "samples")
}

func BenchmarkFirstFrame(b *testing.B) {
	for name, start := range map[string]Start{"home": Home, "play": playCentral(b)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				setup{hold: true}.launch(b, start).press("Ctrl-C")
			}
		})
	}
}

func BenchmarkKeyWhileTheSolverWorks(b *testing.B) {
	// No win is known from this start, and no proof of a loss: the solver never rests.
	p := enginetest.Start(b, "wiegleb", "e1", "e1")
	d := setup{hold: true, budget: time.Hour}.launch(b, Play(p))
	d.startHeld()
	var waits []time.Duration
	for b.Loop() {
		began := time.Now()
		d.terminal.InjectKey(tcell.KeyLeft+tcell.Key(len(waits)%2), 0, tcell.ModNone)
		d.flush()
		waits = append(waits, time.Since(began))
	}
	d.want("thinking")
	reportWaits(b, waits)
}

// BenchmarkVerdictAfterAJump times a simulated player's jumps from the last key
// to the drawn verdict, saving included. The player makes a random jump, takes
// it back if it loses, and waits for the coach's thinking ahead for at most the pause.
func BenchmarkVerdictAfterAJump(b *testing.B) {
	for _, c := range []struct {
		name, board string
		anyStart    bool
		pause       time.Duration
	}{{"central", "english", false, 0}, {"english", "english", true, time.Second}, {"french", "french", true, time.Second}} {
		b.Run(c.name, func(b *testing.B) {
			r := rand.New(rand.NewPCG(1, 2))
			var waits []time.Duration
			for b.Loop() {
				p := enginetest.Board(b, c.board).UsualPuzzle()
				if c.anyStart {
					p = randomProblem(b, r, p.Board)
				}
				waits = append(waits, verdictWaits(b, r, p, c.pause)...)
			}
			reportWaits(b, waits)
		})
	}
}

// randomProblem returns a solvable puzzle with one vacancy and one goal hole.
func randomProblem(b *testing.B, r *rand.Rand, board *engine.Board) engine.Puzzle {
	for s := solver.New(board); ; {
		p := engine.Puzzle{Board: board, Pegs: board.All() &^ (1 << r.IntN(board.Size())), Goal: 1 << r.IntN(board.Size())}
		if s.Verdict(b.Context(), p).Verdict == solver.Winnable {
			return p
		}
	}
}

func verdictWaits(b *testing.B, r *rand.Rand, p engine.Puzzle, pause time.Duration) (waits []time.Duration) {
	d := setup{hold: true}.launch(b, Play(p))
	defer d.press("Ctrl-C")
	type frame struct {
		puzzle  engine.Puzzle
		verdict solver.Verdict
		idle    bool
	}
	frames := make(chan frame, 1<<12)
	d.onLoop(func() {
		s := d.app.top().screen.(*playScreen)
		d.app.ui.SetAfterDrawFunc(func(tcell.Screen) { frames <- frame{s.play.Now(), s.known.Verdict, !s.judging.busy()} })
	})
	d.startHeld()
	think := func() {
		for timeout := time.After(pause); ; {
			select {
			case f := <-frames:
				if f.puzzle == p && f.idle {
					return
				}
			case <-timeout:
				return
			}
		}
	}
	for !p.Solved() {
		think()
		j := pickOne(r, p.Legal()...)
		name := p.Board.JumpName(j)
		d.send(name[:4])
		d.flush()
		began := time.Now()
		d.send(name[4:])
		f := <-frames
		for f.puzzle != p.After(j) || f.verdict == solver.Undecided && !f.idle {
			f = <-frames
		}
		if waits = append(waits, time.Since(began)); f.verdict == solver.Winnable {
			p = f.puzzle
		} else {
			d.send("u")
		}
	}
	return waits
}
