package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Game is a record and its place in the library. To add a game, Save one
// that has only its Record set. One Game is for one goroutine at a time.
type Game struct {
	ID     int // from 1; 0 until the first Save
	Record notation.Record

	saved string // the record as last loaded or saved, to notice another copy's changes
}

// ErrNoGame is wrapped by the error for a game that is not in the library.
var ErrNoGame = errors.New("no saved game")

func (s *Store) gamesDir() string { return filepath.Join(s.dataDir, "games") }

// GamePath returns the file of a game.
func (s *Store) GamePath(id int) string { return filepath.Join(s.gamesDir(), strconv.Itoa(id)+".txt") }

// Load reads a game from the library.
func (s *Store) Load(id int) (*Game, error) {
	r, err := readRecord(s.GamePath(id))
	if missing(err) {
		return nil, fmt.Errorf("there is %w %d; \"pegcoach games\" lists them", ErrNoGame, id)
	} else if err != nil {
		return nil, err
	}
	return &Game{ID: id, Record: r, saved: withoutReview(r)}, nil
}

func readRecord(path string) (notation.Record, error) {
	text, err := readText(path, notation.MaxFileSize)
	if err != nil {
		return notation.Record{}, err
	}
	r, err := notation.ReadStored(text)
	if err != nil {
		return notation.Record{}, &UnreadableError{path, err}
	}
	return r, nil
}

// withoutReview spells a record so that a result added later is no change to it.
func withoutReview(r notation.Record) string {
	r.Review = ""
	return notation.WriteRecord(r)
}

// Save writes the game and stamps it as played now. It is on disk when Save
// returns. If its file has been changed, damaged or deleted since, that file
// is left alone and the game gets a new ID. After an error, Save can be tried again.
func (s *Store) Save(g *Game) error {
	r := g.Record
	if r.Played = time.Now().Round(0); r.Started.IsZero() {
		r.Started = r.Played
	}
	err := s.locked(s.gamesDir(), func() (err error) {
		id := g.ID
		if onDisk, loadErr := s.Load(id); loadErr == nil && onDisk.saved == g.saved {
			r.Review = onDisk.Record.Review
		} else if id, err = s.nextID(); err != nil {
			return err
		}
		if resultIn(r) == nil {
			r.Review = ""
		}
		if err := s.write(id, r); err != nil {
			return err
		}
		g.ID, g.Record, g.saved = id, r, withoutReview(r)
		return nil
	})
	if err != nil {
		return fmt.Errorf("could not save the game: %w", err)
	}
	return nil
}

func (s *Store) write(id int, r notation.Record) error {
	text := notation.WriteRecord(r)
	if len(text) > notation.MaxFileSize {
		return errors.New("with its board file it is larger than 1 MiB")
	}
	return s.writeFile(s.GamePath(id), []byte(text))
}

// Delete removes a game from the library.
func (s *Store) Delete(id int) error {
	err := s.locked(s.gamesDir(), func() error {
		if err := os.Remove(s.GamePath(id)); !missing(err) {
			return err
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("could not delete game %d: %w", id, err)
	}
	return nil
}

func (s *Store) nextID() (int, error) {
	ids, err := s.ids()
	last := 0
	for _, id := range ids {
		last = max(last, id)
	}
	return last + 1, err
}

// ids lists the games' files, in no order.
func (s *Store) ids() ([]int, error) {
	dir, err := os.Open(s.gamesDir())
	if missing(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer dir.Close()
	names, err := dir.Readdirnames(0)
	ids := make([]int, 0, len(names))
	for _, name := range names {
		number, isText := strings.CutSuffix(name, ".txt")
		if id, err := strconv.ParseUint(number, 10, 62); isText && err == nil && number[0] != '0' {
			ids = append(ids, int(id))
		}
	}
	return ids, err
}
