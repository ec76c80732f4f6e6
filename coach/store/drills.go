package store

import (
	"context"
	"fmt"
	"hash/crc32"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/drill"
)

func (s *Store) drills() document[drill.Progress] {
	return dataDocument[drill.Progress](s, "drills.json", 1)
}

// Drills returns the player's progress in drills. With an error it is a new player's.
func (s *Store) Drills() (drill.Progress, error) { return s.drills().read() }

// RecordDrill stores an attempt, and returns the progress with what other copies have added.
func (s *Store) RecordDrill(t drill.Turn, o drill.Outcome, now time.Time) (drill.Progress, error) {
	return s.drills().update(func(p *drill.Progress) { p.Record(t, o, now) })
}

// GatherMistakes makes drills of the mistakes in the latest saved games, until
// ctx ends. A game is judged again only when it has changed.
func (s *Store) GatherMistakes(ctx context.Context, entries []Entry, now time.Time) (drill.Progress, error) {
	const latest, timeForOne = 20, time.Second
	progress, err := s.Drills()
	var c *coach.Coach
	for _, e := range entries[:min(latest, len(entries))] {
		state := crc32.ChecksumIEEE(fmt.Append(nil, e.Played.Unix(), e.Jumps, e.Puzzle.Checksum))
		if err != nil || ctx.Err() != nil || progress.Gathered[e.ID] == state {
			continue
		}
		g, unreadable := s.Load(e.ID)
		if unreadable != nil {
			continue // the library reports it
		}
		if b := g.Record.Game.Puzzle.Board; c == nil || c.Board != b {
			c = coach.New(b)
		}
		own, cancel := context.WithTimeout(ctx, timeForOne)
		mistakes := drill.Mistakes(own, c, g.Record)
		cancel()
		if ctx.Err() == nil {
			progress, err = s.drills().update(func(p *drill.Progress) { p.Gather(e.ID, state, mistakes, now) })
		}
	}
	return progress, err
}
