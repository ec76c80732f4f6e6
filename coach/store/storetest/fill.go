// Package storetest fills a library for tests and benchmarks. The app never imports it.
package storetest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// Fill writes random central games, numbered from 1 and an hour apart, to the
// files that path names. It is much quicker than saving each.
func Fill(t testing.TB, path func(id int) string, games int) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path(1)), 0o700); err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(1, 1))
	records := make([]notation.Record, min(games, 100))
	for i := range records {
		records[i] = notation.Record{Game: enginetest.RandomGame(r, enginetest.Central(t, "").Puzzle, 1), Help: "guided"}
	}
	for id := 1; id <= games; id++ {
		record := records[id%len(records)]
		record.Played = time.Date(2010, 1, 1, id, 0, 0, 0, time.UTC)
		if err := os.WriteFile(path(id), []byte(notation.WriteRecord(record)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
