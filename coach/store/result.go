package store

import (
	"encoding/json"
	"fmt"
	"hash/crc32"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Result is what the library remembers of a game's review.
type Result struct {
	LosingJump  int      `json:"losing_jump,omitempty"` // from 1; 0 if no jump is proved to have lost the game
	LostAtStart bool     `json:"lost_at_start,omitempty"`
	Undecided   bool     `json:"undecided,omitempty"` // the review ran out of time before it settled the above
	Mistakes    []string `json:"mistakes,omitempty"`  // each kind of mistake that was made, once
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
	if json.Unmarshal([]byte(r.Review), &stored) != nil || stored.Checksum != checksum(r.Game) {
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
