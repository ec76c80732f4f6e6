package course

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/lessons"
)

// A scene is where a fact is asked: a game, in a step that may have drawn counts.
type scene struct {
	ctx   context.Context
	coach *coach.Coach
	step  *lessons.Step
	game  engine.Game
}

// A value is what a fact gives, spelt as a lesson would spell it.
type value struct {
	sort  valueSort
	words []string
}

type valueSort uint8

const (
	plainWords valueSort = iota
	holeSet
	jumpSet
)

func (v value) String() string { return cmp.Or(strings.Join(v.words, " "), "none") }

var errUndecided = errors.New("this could not be decided in the time and memory allowed")

func (s scene) evaluate(q lessons.Query) (value, error) {
	result, err := s.term(q.Terms[0].Words)
	if err != nil {
		return value{}, err
	}
	for _, term := range q.Terms[1:] {
		other, err := s.term(term.Words)
		if err != nil {
			return value{}, err
		}
		if result.sort == plainWords || other.sort != result.sort {
			return value{}, errors.New(`"and" and "but" join two sets of holes, or two sets of jumps`)
		}
		result.words = slices.DeleteFunc(result.words, func(word string) bool { return slices.Contains(other.words, word) == term.Without })
	}
	return result, nil
}

func (s scene) term(words []string) (value, error) {
	all := facts()
	if f, known := all[words[0]]; known {
		given, wanted := len(words)-1, len(strings.Fields(f.arguments))
		if given != wanted && (given < wanted || !strings.HasSuffix(f.arguments, "S")) {
			return value{}, fmt.Errorf("write this fact as %q", strings.TrimSpace(words[0]+" "+f.arguments))
		}
		return f.of(s, words[1:])
	}
	if _, isHole := s.coach.Board.Hole(words[0][:min(2, len(words[0]))]); !isHole && words[0] != "none" {
		return value{}, fmt.Errorf("%q is no hole, jump or fact; the facts are %s", words[0], strings.Join(slices.Sorted(maps.Keys(all)), ", "))
	}
	return s.literal(words)
}

// literal reads holes or jumps that are spelt out.
func (s scene) literal(words []string) (value, error) {
	if len(words) == 1 && words[0] == "none" {
		return value{sort: holeSet}, nil
	}
	if strings.Contains(words[0], "-") {
		jumps, err := lessons.Jumps(s.coach.Board, words)
		return s.jumps(jumps), err
	}
	holes, err := s.readHoles(words)
	return s.holes(holes), err
}

func (s scene) readHoles(words []string) (engine.Position, error) {
	return notation.Holes(s.coach.Board, strings.Join(words, " "))
}

func (s scene) holes(p engine.Position) value { return value{holeSet, s.coach.Board.HoleNames(p)} }

func (s scene) jumps(line []engine.Jump) value { return value{jumpSet, s.coach.Board.JumpNames(line)} }

func word(w string) value { return value{words: []string{w}} }

func number(n int) value { return word(strconv.Itoa(n)) }

func yesOrNo(yes bool) value {
	if yes {
		return word("yes")
	}
	return word("no")
}

// holds reports whether a claim is true, and returns the true value.
func (s scene) holds(claim lessons.Claim) (bool, value, error) {
	truth, err := s.evaluate(claim.Query)
	if err != nil || claim.Value[0] == "?" {
		return false, truth, err
	}
	if truth.sort == plainWords {
		return slices.Equal(truth.words, claim.Value), truth, nil
	}
	if size, err := strconv.Atoi(strings.Join(claim.Value, " ")); err == nil {
		return size == len(truth.words) || claim.Some && size < len(truth.words), truth, nil
	}
	claimed, err := s.literal(claim.Value)
	within := func(some, all []string) bool {
		return !slices.ContainsFunc(some, func(word string) bool { return !slices.Contains(all, word) })
	}
	return within(claimed.words, truth.words) && (claim.Some && len(claimed.words) > 0 || within(truth.words, claimed.words)), truth, err
}
