package lessons

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Query asks for a fact, or for several sets joined together.
type Query struct {
	Line  int
	Terms []Term
}

// A Term is a fact's name with its arguments, or a plain list of holes or jumps.
type Term struct {
	Words   []string
	Without bool // it is taken away from the terms before it, and not intersected with them
}

// A Claim says what a query gives where a game stands.
type Claim struct {
	Query
	Text  string // as written
	Game  engine.Game
	Value []string
	Some  bool // Value lists only some members
}

func words(text string) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(plainDashes(text)), ",", " "))
}

func parseQuery(line int, text string) (Query, error) {
	q := Query{Line: line, Terms: []Term{{}}}
	for _, word := range words(text) {
		if word == "and" || word == "but" {
			q.Terms = append(q.Terms, Term{Without: word == "but"})
		} else {
			last := &q.Terms[len(q.Terms)-1]
			last.Words = append(last.Words, word)
		}
	}
	if slices.ContainsFunc(q.Terms, func(t Term) bool { return len(t.Words) == 0 }) {
		return q, fmt.Errorf("a fact is missing in %q", text)
	}
	return q, nil
}

func parseClaim(g engine.Game, e entry) (Claim, error) {
	claim := Claim{Text: e.value, Game: g}
	parts := strings.Split(strings.ToLower(e.value), ";")
	for _, part := range parts[:len(parts)-1] {
		key, value, _ := strings.Cut(oneLine(part), " ")
		if err := change(&claim.Game, key, value); err != nil {
			return claim, err
		}
	}
	query, value, found := strings.Cut(parts[len(parts)-1], "=")
	if !found {
		query, value, claim.Some = strings.Cut(query, " has ")
	}
	if claim.Value = words(value); len(claim.Value) == 0 {
		return claim, errors.New(`write it as FACT = VALUE, as in "verdict = lost"`)
	}
	var err error
	claim.Query, err = parseQuery(e.line, query)
	return claim, err
}

// Jumps reads words such as "d2-d4" and "e7-e5-e3" as jumps that the board
// has, whether or not any pegs allow them.
func Jumps(b *engine.Board, words []string) ([]engine.Jump, error) {
	var jumps []engine.Jump
	for _, word := range words {
		names := strings.Split(word, "-")
		if len(names) < 2 {
			return nil, fmt.Errorf("%q is no jump; write one as d2-d4", word)
		}
		holes := make([]engine.Hole, len(names))
		for i, name := range names {
			var err error
			if holes[i], err = notation.Hole(b, name); err != nil {
				return nil, err
			}
		}
		for i, to := range holes[1:] {
			j, ok := b.Between(holes[i], to)
			if !ok {
				return nil, fmt.Errorf("the %s board has no jump from %s to %s", b.Name, names[i], names[i+1])
			}
			jumps = append(jumps, j)
		}
	}
	return jumps, nil
}
