package drill

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// BenchmarkDrill times up to 30 drills of every kind, theme and size up to 12
// pegs, each series from a new generator and solver. It reports the median and
// the 99th percentile of all drills, and the worst median and single time of any series.
func BenchmarkDrill(b *testing.B) {
	for _, name := range notation.BoardNames() {
		for _, kind := range Kinds() {
			b.Run(fmt.Sprintf("%s/%s", name, kind), func(b *testing.B) {
				var all, medians []float64
				for b.Loop() {
					for _, theme := range append(Themes(), "") {
						for pegs := MinPegs; pegs <= 12; pegs++ {
							r := Request{kind, theme, pegs}
							if times := timeSeries(b, name, r); len(times) > 0 {
								all, medians = append(all, times...), append(medians, percentile(times, 50))
								if percentile(times, 50) > 5 || slices.Max(times) > 50 {
									b.Logf("%v: %d drills, median %.1f ms, slowest %.1f ms", r, len(times), percentile(times, 50), slices.Max(times))
								}
							}
						}
					}
				}
				b.ReportMetric(percentile(all, 50), "ms-median")
				b.ReportMetric(percentile(all, 99), "ms-p99")
				b.ReportMetric(slices.Max(medians), "ms-worst-median")
				b.ReportMetric(slices.Max(all), "ms-slowest")
			})
		}
	}
}

func timeSeries(b *testing.B, board string, r Request) (milliseconds []float64) {
	began := time.Now()
	g := NewGenerator(coach.New(enginetest.Board(b, board)), 1)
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
