package coach

import (
	"slices"
	"strings"
)

// A Level says how much the coach says during play. More helpful levels come first.
type Level uint8

// The levels of help.
const (
	Guided Level = iota // says at once when a game is lost, and offers the undo point
	Notes               // names what can be seen, and nothing that depends on the verdict
	Silent              // says nothing until the review
)

var levelTitles = [...]string{"Guided", "Notes", "Silent"}

// Title returns the level's name as the screen shows it.
func (l Level) Title() string { return levelTitles[l] }

func (l Level) String() string { return strings.ToLower(l.Title()) }

// ParseLevel reads a level's name, in either case. Any other word gives Guided and false.
func ParseLevel(name string) (Level, bool) {
	i := slices.IndexFunc(levelTitles[:], func(title string) bool { return strings.EqualFold(title, name) })
	return Level(max(i, 0)), i >= 0
}
