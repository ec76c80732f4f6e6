package store

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"

	"github.com/sourcegraph/conc"
)

// The index only saves reading every game again. An entry is believed while
// its file keeps its size and time, so the index can be deleted or rebuilt freely.
const (
	indexFile = "index-1.cache" // a new shape of entry gets a new name
	// Up to this many games are quicker to read again than the index is to write.
	maxUnindexed = 32
)

type stamp struct{ Size, Modified int64 }

type indexed struct {
	Stamp stamp
	Entry Entry
}

// Library lists the games as they are on disk now.
func (s *Store) Library() (Library, error) {
	s.indexMutex.Lock()
	defer s.indexMutex.Unlock()
	var reading conc.WaitGroup
	if s.index == nil {
		reading.Go(func() { s.index = s.readIndex() })
	}
	ids, err := s.ids()
	reading.Wait()
	if err != nil {
		return Library{}, fmt.Errorf("cannot list the saved games: %w", err)
	}
	slices.Sort(ids)

	found, errs := make([]indexed, len(ids)), make([]error, len(ids))
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		reading.Go(func() {
			for i := first; i < len(ids); i += workers {
				found[i], errs[i] = s.look(ids[i])
			}
		})
	}
	reading.Wait()

	l := Library{Entries: make([]Entry, 0, len(ids))}
	changed := 0
	for i, id := range slices.Backward(ids) {
		if errs[i] == nil {
			l.Entries = append(l.Entries, found[i].Entry)
			if s.index[id].Stamp != found[i].Stamp {
				s.index[id] = found[i]
				changed++
			}
		} else if !missing(errs[i]) { // else another copy has just deleted it
			l.Unreadable = append(l.Unreadable, errs[i])
		}
	}
	slices.SortFunc(l.Entries, func(a, b Entry) int { return cmp.Or(b.Played.Compare(a.Played), b.ID-a.ID) })
	if changed > maxUnindexed {
		s.writeIndex(slices.DeleteFunc(found, func(x indexed) bool { return x.Entry.ID == 0 }))
	}
	return l, nil
}

// look returns a game's entry, from the index if its file has not changed.
func (s *Store) look(id int) (indexed, error) {
	info, err := os.Stat(s.GamePath(id))
	if err != nil {
		return indexed{}, err
	}
	now := stamp{info.Size(), info.ModTime().UnixNano()}
	if known := s.index[id]; known.Stamp == now {
		return known, nil
	}
	r, err := readRecord(s.GamePath(id))
	if err != nil {
		return indexed{}, err
	}
	return indexed{now, entryOf(&Game{ID: id, Record: r})}, nil
}
