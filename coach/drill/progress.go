package drill

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/engine"
)

// Progress is all that is kept of a player's drills. The zero value is a new player.
type Progress struct {
	History    []RatingPoint                `json:"history,omitempty"` // after each rated drill
	Streak     int                          `json:"streak"`            // drills in a row solved with no help
	BestStreak int                          `json:"best_streak"`
	Themes     map[Theme]Tally              `json:"themes,omitempty"`
	Daily      string                       `json:"daily,omitempty"` // the date of the last daily drill tried
	Cards      []Card                       `json:"cards,omitempty"`
	Seen       map[string][]engine.Position `json:"seen,omitempty"`     // pictures, by board and kind
	Gathered   map[int]uint32               `json:"gathered,omitempty"` // a checksum of each saved game whose mistakes are cards
}

// A RatingPoint is the player's rating at one time.
type RatingPoint struct {
	Day    time.Time `json:"at"`
	Rating int       `json:"rating"`
}

// A Tally counts the drills that had a theme.
type Tally struct {
	Tried  int `json:"tried"`
	Solved int `json:"solved"`
}

// A Source is where a drill came from.
type Source uint8

// The sources. Only fresh and daily drills are rated.
const (
	Fresh Source = iota
	Daily
	Returning
)

// A Turn is a drill as it is handed to the player.
type Turn struct {
	Drill
	Source Source
	Again  bool   // the drills asked for were used up, and start again with this one
	themed bool   // only one theme was asked for, so the others are not used up
	Origin string // of a returning drill, as in "game 14"
	Card   string // the ID of a returning drill
}

// Rating returns the player's rating.
func (p Progress) Rating() int {
	if len(p.History) == 0 {
		return firstRating
	}
	return p.History[len(p.History)-1].Rating
}

// WeakestTheme returns the theme with the lowest share of successes, among
// those that were tried often enough to tell and missed at least once.
func (p Progress) WeakestTheme() (Theme, bool) {
	const enough = 3
	known := slices.DeleteFunc(Themes(), func(t Theme) bool {
		return p.Themes[t].Tried < enough || p.Themes[t].Solved == p.Themes[t].Tried
	})
	if len(known) == 0 {
		return "", false
	}
	return slices.MinFunc(known, func(a, b Theme) int {
		return cmp.Compare(p.Themes[a].Solved*p.Themes[b].Tried, p.Themes[b].Solved*p.Themes[a].Tried)
	}), true
}

// DailyDone reports whether today's drill has been tried.
func (p Progress) DailyDone(now time.Time) bool { return p.Daily == now.Format(time.DateOnly) }

// Record takes in the first attempt at a drill.
func (p *Progress) Record(t Turn, o Outcome, now time.Time) {
	if t.Source == Daily {
		if p.DailyDone(now) {
			return
		}
		p.Daily = now.Format(time.DateOnly)
	}
	if p.Streak++; !o.Clean() {
		p.Streak = 0
	}
	p.BestStreak = max(p.BestStreak, p.Streak)
	if t.Source == Returning {
		p.reschedule(t.Card, o, now)
		return
	}
	rating := p.Rating() + ratingChange(p.Rating(), t.Rating, len(p.History), o.score())
	p.History = append(p.History, RatingPoint{now.Truncate(time.Second), rating})
	p.tally(t.Themes, o)
	p.see(t)
	if o.score() < 0.5 {
		p.addCard(t.Drill, "", now.Add(intervals[0]))
	}
}

func (p *Progress) tally(themes []Theme, o Outcome) {
	if p.Themes == nil {
		p.Themes = map[Theme]Tally{}
	}
	for _, theme := range themes {
		tally := p.Themes[theme]
		if tally.Tried++; o.Clean() {
			tally.Solved++
		}
		p.Themes[theme] = tally
	}
}

func (p *Progress) see(t Turn) {
	if p.Seen == nil {
		p.Seen = map[string][]engine.Position{}
	}
	key := seenKey(t.Puzzle.Board, t.Kind)
	if t.Again && !t.themed {
		p.Seen[key] = slices.DeleteFunc(p.Seen[key], func(old engine.Position) bool { return old.Count() == t.Puzzle.Pegs.Count() })
	}
	p.Seen[key] = append(p.Seen[key], picture(t.Puzzle))
}

func seenKey(b *engine.Board, kind Kind) string { return boardKey(b) + " " + string(kind) }

// boardKey tells apart custom boards that share a name.
func boardKey(b *engine.Board) string {
	if b.Source == "" {
		return b.Name
	}
	return fmt.Sprintf("custom-%08x", crc32.ChecksumIEEE([]byte(b.Source)))
}
