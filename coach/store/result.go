package store

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A Result is what the library remembers of a game's review.
type Result struct {
	LosingJump  int      `json:"losing_jump,omitempty"` // from 1; 0 if no jump is proved to have lost the game
	LostAtStart bool     `json:"lost_at_start,omitempty"`
	Undecided   bool     `json:"undecided,omitempty"` // the review ran out of time before it settled the above
	Mistakes    []string `json:"mistakes,omitempty"`  // each kind of mistake that was made, once
}

// ResultOf sums up a review whose mistakes have been explained.
func ResultOf(review coach.Review) Result {
	var r Result
	r.LosingJump, _ = review.FirstLosingJump()
	r.LostAtStart = review.Start.Verdict == solver.Lost
	r.Undecided = r.LosingJump == 0 && !r.LostAtStart && review.At(len(review.Jumps)).Verdict != solver.Winnable
	for _, mistake := range review.Mistakes() {
		r.Mistakes = append(r.Mistakes, mistake.Kind()...)
	}
	// A count that matters is already there as the reason.
	r.Mistakes = slices.DeleteFunc(r.Mistakes, func(kind string) bool { return kind == string(heuristics.CountSpent) })
	slices.Sort(r.Mistakes)
	r.Mistakes = slices.Compact(r.Mistakes)
	return r
}

// A storedResult names the jumps that it is about, so that it is not shown
// once the game has gone on or its file has been edited.
type storedResult struct {
	Checksum uint32 `json:"checksum"`
	Result
}

func checksum(g engine.Game) uint32 { return crc32.ChecksumIEEE([]byte(notation.WriteGame(g))) }

// resultIn returns a record's result, or nil if it has none that is current.
func resultIn(r notation.Record) *Result {
	var stored storedResult
	if r.Review == "" || json.Unmarshal([]byte(r.Review), &stored) != nil || stored.Checksum != checksum(r.Game) {
		return nil
	}
	for i, kind := range stored.Mistakes {
		stored.Mistakes[i] = notation.Clean(kind)
	}
	return &stored.Result
}

// SetResult remembers the result of reviewing the given jumps of a saved game.
// It does nothing if the game has moved on since, or if it would replace a
// settled result with an undecided one.
func (s *Store) SetResult(id int, reviewed engine.Game, result Result) error {
	line, err := json.Marshal(storedResult{checksum(reviewed), result})
	if err != nil {
		return err
	}
	err = s.locked(s.gamesDir(), func() error {
		g, err := s.Load(id)
		if err != nil {
			return err
		}
		old := resultIn(g.Record)
		if checksum(g.Record.Game) != checksum(reviewed) || g.Record.Review == string(line) || old != nil && !old.Undecided && result.Undecided {
			return nil
		}
		g.Record.Review = string(line)
		return s.write(id, g.Record)
	})
	if err != nil {
		return fmt.Errorf("could not save the review of game %d: %w", id, err)
	}
	return nil
}

// NeedsReview reports whether the game's losing jump has never been looked for.
func (e Entry) NeedsReview() bool { return e.Result == nil && !e.Solved }

// CatchUp reviews the listed games that need it, in order, until ctx ends. It
// fills in their results and stores them. A game that cannot be read or written
// is passed over: its result can always be worked out again.
func (s *Store) CatchUp(ctx context.Context, entries []Entry) {
	const timeForOne = 2 * time.Second
	var c *coach.Coach
	for i, e := range entries {
		if !e.NeedsReview() || ctx.Err() != nil {
			continue
		}
		g, err := s.Load(e.ID)
		if err != nil {
			continue
		}
		game := g.Record.Game
		if c == nil || c.Board != game.Puzzle.Board {
			c = coach.New(game.Puzzle.Board)
		}
		own, cancel := context.WithTimeout(ctx, timeForOne)
		result := ResultOf(c.ExplainedReview(own, game))
		cancel()
		if ctx.Err() == nil {
			entries[i] = entryOf(g)
			entries[i].Result = &result
			_ = s.SetResult(e.ID, game, result)
		}
	}
}
