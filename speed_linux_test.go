package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A call is one run of the program.
type call struct{ args, stdin string }

// A workload makes calls from a seeded source, so every run times the same ones.
type workload struct {
	name  string
	calls int
	next  func(r *rand.Rand) call
}

// BenchmarkColdCommands times whole processes, each with an empty home folder.
func BenchmarkColdCommands(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "pegcoach")
	build := exec.Command("go", "build", "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for _, w := range workloads(b) {
		b.Run(w.name, func(b *testing.B) {
			var times []time.Duration
			var peakKiB int64
			for b.Loop() {
				r := rand.New(rand.NewPCG(21, 22))
				for range w.calls {
					took, kiB := runCold(b, binary, w.next(r))
					times, peakKiB = append(times, took), max(peakKiB, kiB)
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
			b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
		})
	}
}

func runCold(b *testing.B, binary string, c call) (took time.Duration, peakKiB int64) {
	cmd := exec.Command(binary, strings.Fields(c.args)...)
	cmd.Dir, cmd.Stdin = b.TempDir(), strings.NewReader(c.stdin)
	cmd.Env = []string{"HOME=" + cmd.Dir}
	if err := os.WriteFile(filepath.Join(cmd.Dir, "ring.board"), []byte(ringBoard), 0o600); err != nil {
		b.Fatal(err)
	}
	began := time.Now()
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("pegcoach %s: %v: %s", c.args, err, out)
	}
	return time.Since(began), cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
}

const ringBoard = `
  o o o o o
  o o o o o
o o o . o o o
o o o   o o o
o o o o o o o
  o o o o o
`

func workloads(b *testing.B) []workload {
	always := func(args, stdin string) func(*rand.Rand) call {
		return func(*rand.Rand) call { return call{args, stdin} }
	}
	tidy := func(r *rand.Rand, board string) engine.Game {
		return enginetest.TidyGame(r, enginetest.Board(b, board).UsualPuzzle())
	}
	review := func(board, flags string) func(*rand.Rand) call {
		return func(r *rand.Rand) call { return call{"review - " + flags, notation.WriteGame(tidy(r, board))} }
	}
	// solve takes an English position with a number of pegs in the given range.
	solve := func(fewest, most int, flags func(*rand.Rand, engine.Game, engine.Puzzle) string) func(*rand.Rand) call {
		return func(r *rand.Rand) call {
			g := tidy(r, "english")
			p := g.At(min(len(g.Jumps), g.Puzzle.Pegs.Count()-most+r.IntN(most-fewest+1)))
			return call{args: fmt.Sprintf("solve --json --pegs %s %s", names(p.Board, p.Pegs), flags(r, g, p))}
		}
	}
	with := func(flags string) func(*rand.Rand, engine.Game, engine.Puzzle) string {
		return func(*rand.Rand, engine.Game, engine.Puzzle) string { return "--goal d4 " + flags }
	}
	all := []workload{
		{"start-up", 50, always("--version", "")},
		{"review/central", 100, review("english", "--json")},
		{"review/central-random", 50, func(r *rand.Rand) call {
			return call{"review - --json", notation.WriteGame(enginetest.RandomGame(r, enginetest.Central(b, "").Puzzle, 1))}
		}},
		{"review/text", 30, review("english", "--text")},
		{"review/html", 30, review("english", "--html page.html")},
		{"review/1MiB", 3, always("review - --json", strings.Repeat("# a long remark\n", 65000)+enginetest.BlockSolution)},
		{"solve/position", 100, solve(5, 26, with(""))},
		{"solve/jumps", 100, solve(5, 26, with("--jumps"))},
		{"solve/jumps-crowded", 20, solve(26, 26, with("--jumps"))},
		{"solve/why", 50, solve(5, 24, with("--why"))},
		{"solve/pattern", 30, solve(14, 24, func(_ *rand.Rand, g engine.Game, p engine.Puzzle) string {
			return "--jumps --goal " + names(p.Board, g.Now().Pegs)
		})},
		{"solve/survivor", 30, solve(14, 24, func(r *rand.Rand, _ engine.Game, p engine.Puzzle) string {
			return "--jumps --survivor " + p.Board.HoleNames(p.Pegs)[r.IntN(p.Pegs.Count())]
		})},
		{"solve/every-start", 100, func(r *rand.Rand) call {
			board := enginetest.Board(b, []string{"english", "french"}[r.IntN(2)])
			return call{args: fmt.Sprintf("solve --json --board %s --vacant %s", board.Name, names(board, 1<<r.IntN(board.Size())))}
		}},
		{"solve/custom-board", 5, always("solve --json --board ring.board", "")},
		{"solve/shortest", 3, always("solve --json --shortest", "")},
		{"solve/hopeless", 1, always("solve --json --board diamond41 --vacant e4 --goal e9", "")},
		{"census/winning", 5, always("census --winning --json", "")},
		{"census/all", 1, always("census --json", "")},
		{"drill/print-20", 20, func(r *rand.Rand) call {
			return call{args: fmt.Sprint("drill --print 20 --pegs 10 --seed ", r.IntN(1000))}
		}},
		{"lessons-check", 3, always("lessons check", "")},
	}
	for _, board := range notation.BoardNames()[1:] {
		all = append(all, workload{"review-2s/" + board, 6, review(board, "--json --budget 2s")})
	}
	return all
}

func names(b *engine.Board, holes engine.Position) string {
	return strings.Join(b.HoleNames(holes), ",")
}
