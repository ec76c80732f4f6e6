package store

import (
	"fmt"
	"slices"
)

// A Library lists the saved games.
type Library struct {
	Entries    []Entry // the last played first
	Unreadable []error // one for each file that could not be read
}

// Unfinished returns the game to continue: the one last played in the app, if it is not over.
func (l Library) Unfinished() (Entry, bool) {
	i := slices.IndexFunc(l.Entries, func(e Entry) bool { return e.Aid != Imported })
	if i < 0 || l.Entries[i].Over {
		return Entry{}, false
	}
	return l.Entries[i], true
}

// Last loads the game that was played or imported last.
func (s *Store) Last() (*Game, error) {
	l, err := s.Library()
	switch {
	case err != nil:
		return nil, err
	case len(l.Entries) > 0:
		return s.Load(l.Entries[0].ID)
	case len(l.Unreadable) > 0:
		return nil, l.Unreadable[0]
	}
	return nil, fmt.Errorf("there is %w yet; play one, or name a file to review", ErrNoGame)
}

// FewestPegs returns the fewest pegs left in the other games of a puzzle that
// were played to their end in the app, or 0 if there are none.
func (l Library) FewestPegs(puzzle PuzzleID, besidesGame int) (fewest int) {
	for _, e := range l.Entries {
		if e.Over && e.Aid != Imported && e.Puzzle == puzzle && e.ID != besidesGame && (fewest == 0 || e.PegsLeft < fewest) {
			fewest = e.PegsLeft
		}
	}
	return fewest
}
