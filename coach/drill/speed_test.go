package drill

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const mostTimedPegs = 12

var everySize = flag.Bool("every-size", false, "time drills of every size on every board, which takes some minutes")

// BenchmarkDrill times up to 30 drills of every kind and theme, each series from
// a new generator and solver. It takes every size up to 12 pegs on the default
// board, and 12 pegs on the others. A series is on target with a median of at
// most 5 ms and no drill above 50 ms, since of so few drills the slowest is the
// 99th percentile. Those that miss are logged.
func BenchmarkDrill(b *testing.B) {
	for _, name := range notation.BoardNames() {
		b.Run(name, func(b *testing.B) {
			var all, medians []float64
			missed := 0
			for b.Loop() {
				for _, r := range smallRequests() {
					if r.Pegs < mostTimedPegs && name != notation.DefaultBoard && !*everySize {
						continue
					}
					times := timeSeries(b, enginetest.Board(b, name), r)
					if len(times) == 0 {
						continue
					}
					median, slowest := percentile(times, 50), slices.Max(times)
					all, medians = append(all, times...), append(medians, median)
					if median > 5 || slowest > 50 {
						missed++
						b.Logf("%v: %d drills, median %.1f ms, slowest %.1f ms", r, len(times), median, slowest)
					}
				}
			}
			b.ReportMetric(float64(len(medians))/float64(b.N), "series")
			b.ReportMetric(float64(missed)/float64(b.N), "series-missed")
			b.ReportMetric(percentile(all, 50), "ms-median")
			b.ReportMetric(percentile(all, 99), "ms-p99")
			b.ReportMetric(slices.Max(medians), "ms-worst-median")
			b.ReportMetric(slices.Max(all), "ms-slowest")
		})
	}
}

func smallRequests() (requests []Request) {
	for _, kind := range Kinds() {
		for _, theme := range append(Themes(), "") {
			for pegs := MinPegs; pegs <= mostTimedPegs; pegs++ {
				requests = append(requests, Request{kind, theme, pegs})
			}
		}
	}
	return requests
}

func timeSeries(b *testing.B, board *engine.Board, r Request) (milliseconds []float64) {
	began := time.Now()
	g := NewGenerator(coach.New(board), 1)
	for range 30 {
		if _, err := g.Next(b.Context(), r); err != nil {
			break
		}
		milliseconds, began = append(milliseconds, time.Since(began).Seconds()*1000), time.Now()
	}
	return milliseconds
}

func percentile(values []float64, percent int) float64 {
	slices.Sort(values)
	return values[len(values)*percent/100]
}
