package drill

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const day = 24 * time.Hour

// intervals are the waits before a card returns. A card that is solved after
// the last of them is learnt.
var intervals = [...]time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 16 * day, 35 * day}

// A Card is a drill that returns until it is learnt.
type Card struct {
	ID     string    `json:"id"` // shared by mirror images
	Kind   Kind      `json:"kind"`
	Record string    `json:"record"` // the position, and a SpotMistake drill's line
	Sound  int       `json:"sound,omitempty"`
	Fewest int       `json:"fewest,omitempty"`
	Themes []Theme   `json:"themes,omitempty"`
	Origin string    `json:"origin,omitempty"`
	Due    time.Time `json:"due"`
	Passed int       `json:"passed"` // times in a row
	Shown  int       `json:"shown"`
}

// Due returns the number of drills that are waiting to return.
func (p Progress) Due(now time.Time) int { return len(p.dueCards(now)) }

// Returning gives the drill that has been due longest, passing over the
// given cards and any that cannot be read.
func (p Progress) Returning(now time.Time, except []string) (Turn, bool) {
	for _, card := range p.dueCards(now) {
		if turn, err := card.turn(); err == nil && !slices.Contains(except, card.ID) {
			return turn, true
		}
	}
	return Turn{}, false
}

// dueCards lists the cards that are due, the longest waiting first.
func (p Progress) dueCards(now time.Time) []Card {
	due := slices.DeleteFunc(slices.Clone(p.Cards), func(c Card) bool { return c.Due.After(now) })
	slices.SortStableFunc(due, func(a, b Card) int { return a.Due.Compare(b.Due) })
	return due
}

func (p Progress) cardIndex(id string) int {
	return slices.IndexFunc(p.Cards, func(c Card) bool { return c.ID == id })
}

func (p *Progress) addCard(d Drill, origin string, due time.Time) {
	id := fmt.Sprintf("%s %x %x", seenKey(d.Puzzle.Board, d.Kind), picture(d.Puzzle), d.Puzzle.Goal)
	if p.cardIndex(id) < 0 {
		p.Cards = append(p.Cards, Card{
			ID: id, Kind: d.Kind, Record: notation.WriteRecord(notation.Record{Game: d.Game()}),
			Sound: d.Sound, Fewest: d.Fewest, Themes: d.Themes, Origin: origin, Due: due.Truncate(time.Second),
		})
	}
}

func (p *Progress) reschedule(id string, o Outcome, now time.Time) {
	i := p.cardIndex(id)
	if i < 0 {
		return
	}
	c := &p.Cards[i]
	if c.Passed++; !o.Clean() {
		c.Passed = 0
	}
	if c.Passed < 0 || c.Passed >= len(intervals) {
		p.Cards = slices.Delete(p.Cards, i, i+1)
		return
	}
	c.Shown++
	c.Due = now.Add(intervals[c.Passed]).Truncate(time.Second)
}

// turn returns the card's drill, turned or mirrored anew each time it is shown.
func (c Card) turn() (Turn, error) {
	record, err := notation.ReadRecord(c.Record, notation.ReadOptions{})
	if err != nil {
		return Turn{}, err
	}
	if jumps := len(record.Game.Jumps); c.Sound < 0 || c.Sound >= max(1, jumps) || c.Fewest < 0 || c.Kind == SpotMistake && jumps == 0 {
		return Turn{}, fmt.Errorf("card %s does not fit its record", c.ID)
	}
	d := Drill{Kind: c.Kind, Puzzle: record.Game.Puzzle, Played: record.Game.Jumps, Sound: c.Sound, Fewest: c.Fewest, Themes: c.Themes}
	var images []Drill
	for _, s := range d.Puzzle.Board.Symmetries() {
		if image := d.turned(s); !slices.ContainsFunc(images, func(known Drill) bool { return known.Puzzle == image.Puzzle }) {
			images = append(images, image)
		}
	}
	shown := images[uint(c.Shown+1)%uint(len(images))]
	return Turn{Drill: shown, Source: Returning, Origin: notation.Clean(c.Origin), Card: c.ID}, nil
}

// Mistakes returns the position before the first mistake of each line of a game,
// abandoned ones too, as far as they are proved before ctx ends.
func Mistakes(ctx context.Context, c *coach.Coach, r notation.Record) []engine.Puzzle {
	const mostPerGame = 3
	var positions []engine.Puzzle
	for _, line := range append([][]engine.Jump{r.Game.Jumps}, r.Abandoned...) {
		mistakes := c.Review(ctx, engine.Game{Puzzle: r.Game.Puzzle, Jumps: line}).Mistakes()
		if len(mistakes) > 0 && !slices.Contains(positions, mistakes[0].Before) {
			if positions = append(positions, mistakes[0].Before); len(positions) == mostPerGame {
				break
			}
		}
	}
	return positions
}

// Gather makes cards, due at once, of the mistakes of one state of a saved game.
func (p *Progress) Gather(game int, checksum uint32, mistakes []engine.Puzzle, now time.Time) {
	if p.Gathered == nil {
		p.Gathered = map[int]uint32{}
	}
	p.Gathered[game] = checksum
	for _, position := range mistakes {
		p.addCard(Drill{Kind: OwnMistake, Puzzle: position}, fmt.Sprintf("game %d", game), now)
	}
}
