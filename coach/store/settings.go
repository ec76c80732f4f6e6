package store

import "path/filepath"

// Settings are a person's choices. The zero value is the defaults.
type Settings struct {
	Help     string `json:"help,omitempty"`      // the level that new games start with: guided, notes or silent
	Board    string `json:"board,omitempty"`     // the built-in board that a new game starts on
	ASCII    bool   `json:"ascii,omitempty"`     // draw with plain characters even in a UTF-8 terminal
	NoColour bool   `json:"no_colour,omitempty"` // as with NO_COLOR
	NoMouse  bool   `json:"no_mouse,omitempty"`  // leave the mouse to the terminal, for selecting text
}

func (s *Store) settings() document[Settings] {
	return document[Settings]{s, filepath.Join(s.configDir, "settings.json"), 1}
}

// Settings returns the stored settings. With an error it returns the defaults.
func (s *Store) Settings() (Settings, error) { return s.settings().read() }

// ChangeSettings stores a change, and keeps what another copy has changed meanwhile.
func (s *Store) ChangeSettings(change func(*Settings)) error {
	_, err := s.settings().update(change)
	return err
}
