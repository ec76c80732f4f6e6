package lessons

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A kind is a word for "do:", with the key that it needs and those that it may have.
type kind struct {
	do, needs string
	takes     []string
}

var kinds = []kind{
	{"watch", "line", []string{"note"}},
	{"jump", "", []string{"accept", "trap"}},
	{"try", "line", nil},
	{"reach", "", []string{"moves", "trap"}},
	{"clear", "shape", []string{"trap"}},
	{"empty", "shape", []string{"trap"}},
	{"stuck", "", []string{"leave", "trap"}},
	{"undo", "after", []string{optionKey, "reply", "means"}},
	{"spot", "after", nil},
	{"repair", "after", []string{optionKey, "reply", "means"}},
	{"plan", "", []string{"trap"}},
	{"unjump", "", []string{"until"}},
	{"mark", "answer", []string{"trap"}},
	{"choose", optionKey, []string{"reply", "means"}},
	{"weights", "count", nil},
	{"credit", "line", nil},
	{"order", "line", []string{"trap"}},
}

var (
	keysOfAnyTask = []string{"do", "board", "pegs", "vacant", "goal", "survivor", "after", "help", "hint", "show", "shape", "count", "claim"}
	keysOfSome    = []string{"line", "note", "accept", "answer", "moves", "leave", "until", "trap", "reply", "means"}
	repeatedKeys  = []string{"hint", "count", "claim", "note", "trap", "reply", "means", optionKey}
)

func allKeys() []string { return slices.Concat(keysOfAnyTask, keysOfSome) }

func find(entries []entry, key string) (entry, bool) {
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.key == key }); i >= 0 {
		return entries[i], true
	}
	return entry{}, false
}

// readTask fills in a step from its block. It stops between stages at a fault,
// which would only cause more of them.
func (r *reader) readTask(s *Step, block string) {
	before := len(r.faults)
	entries := r.splitBlock(s.Line, block)
	for _, stage := range []func(*Step, []entry){r.readKind, r.readGame, r.readDetails} {
		if len(r.faults) == before {
			stage(s, entries)
		}
	}
}

func (r *reader) readKind(s *Step, entries []entry) {
	do, _ := find(entries, "do")
	s.Do = strings.ToLower(do.value)
	i := slices.IndexFunc(kinds, func(k kind) bool { return k.do == s.Do })
	if i < 0 {
		var words []string
		for _, k := range kinds {
			words = append(words, k.do)
		}
		r.failf(max(do.line, s.Line), `a task needs "do:" with one of %s`, strings.Join(words, ", "))
		return
	}
	k := kinds[i]
	if _, given := find(entries, k.needs); k.needs != "" && !given {
		r.failf(do.line, `"do: %s" needs its %q`, k.do, k.needs)
	}
	allowed := slices.Concat(keysOfAnyTask, k.takes, []string{k.needs, drawingKey})
	seen := map[string]bool{}
	for _, e := range entries {
		switch {
		case !slices.Contains(allowed, e.key):
			r.failf(e.line, `%q has no meaning with "do: %s"`, e.key, k.do)
		case seen[e.key] && !slices.Contains(repeatedKeys, e.key):
			r.failf(e.line, "%q is given twice in this task", e.key)
		case e.value == "" && e.key != "count" && e.key != drawingKey:
			r.failf(e.line, "%q has no value", e.key)
		}
		seen[e.key] = true
	}
}

func (r *reader) readDetails(s *Step, entries []entry) {
	s.Help = "guided"
	for _, e := range entries {
		if err := r.readDetail(s, e); err != nil {
			r.failf(e.line, "%s: %w", e.key, err)
		}
	}
	if s.Do == "weights" && s.Counts[0].Blanks == 0 {
		r.failf(s.Line, "the count has no blanks; put the weights to fill in into brackets, like (2)")
	}
	if len(s.Options) > 0 && (len(s.Options) < 2 || len(s.Options) > 9 || !slices.ContainsFunc(s.Options, func(o Option) bool { return o.Right })) {
		r.failf(s.Line, `give 2 to 9 options, and tick at least one as "- [x]"`)
	}
	for _, e := range entries {
		if n, _ := strconv.Atoi(e.argument); e.key == "note" && (n < 1 || n > len(s.Jumps)) {
			r.failf(e.line, `write "note N:" with N from 1 to %d, the number of jumps in the line`, len(s.Jumps))
		}
	}
	s.Counts = slices.Concat(s.Counts, r.counts)
	r.counts = s.Counts
}

func (r *reader) readDetail(s *Step, e entry) (err error) {
	b := s.Game.Puzzle.Board
	switch e.key {
	case "help":
		if s.Help = strings.ToLower(e.value); !slices.Contains([]string{"guided", "silent", "exam"}, s.Help) {
			return fmt.Errorf("%q is not guided, silent or exam", e.value)
		}
	case "hint":
		s.Hints = append(s.Hints, e.value)
	case "show":
		for overlay := range strings.SplitSeq(strings.ToLower(e.value), ",") {
			overlay, bare := strings.CutPrefix(oneLine(overlay), "bare ")
			overlay, brief := strings.CutPrefix(overlay, "brief ")
			kind, name, _ := strings.Cut(overlay, " ")
			s.Show = append(s.Show, Overlay{e.line, kind, name, brief, bare})
		}
	case "shape":
		s.Shape, err = notation.Holes(b, e.value)
	case "count":
		s.Counts = append(s.Counts, r.readCount(b, e))
	case "claim":
		var claim Claim
		claim, err = parseClaim(s.Game, e)
		s.Claims = append(s.Claims, claim)
	case "line":
		s.Jumps, err = readLine(s, e.value)
	case "note":
		if s.Notes == nil {
			s.Notes = map[int]string{}
		}
		n, _ := strconv.Atoi(e.argument)
		s.Notes[n] = e.value
	case "accept", "answer":
		s.Answer, err = parseQuery(e.line, e.value)
	case "moves", "leave", "until":
		if s.Limit, err = strconv.Atoi(e.value); err != nil || s.Limit < 1 {
			return fmt.Errorf("%q is not a number from 1 up", e.value)
		}
	case "trap":
		return readTrap(s, e)
	case optionKey:
		s.Options = append(s.Options, Option{Text: e.value, Right: e.argument == "x"})
	case "reply", "means":
		return describeOption(s, e)
	}
	return err
}

func readLine(s *Step, text string) ([]engine.Jump, error) {
	now := s.Game.Now()
	switch s.Do {
	case "watch":
		return notation.Line(now.Board, now.Pegs, plainDashes(text))
	case "try":
		fromName, toName, _ := strings.Cut(plainDashes(text), "-")
		from, fromErr := notation.Hole(now.Board, oneLine(fromName))
		to, toErr := notation.Hole(now.Board, oneLine(toName))
		return []engine.Jump{{From: from, To: to}}, cmp.Or(fromErr, toErr)
	}
	return Jumps(now.Board, words(text))
}

func readTrap(s *Step, e entry) (err error) {
	now := s.Game.Now()
	trap := Trap{Line: e.line, Reply: e.value}
	if s.Do == "mark" {
		trap.Hole, err = notation.Holes(now.Board, e.argument)
	} else {
		trap.Jumps, err = notation.Line(now.Board, now.Pegs, plainDashes(e.argument))
	}
	if err == nil && trap.Hole == 0 && len(trap.Jumps) == 0 {
		return errors.New(`name the wrong answer before the colon, as in "trap d3-d1:"`)
	}
	s.Traps = append(s.Traps, trap)
	return err
}

func describeOption(s *Step, e entry) error {
	if len(s.Options) == 0 {
		return errors.New(`it belongs under an option, such as "- [x] Yes"`)
	}
	option := &s.Options[len(s.Options)-1]
	if e.key == "reply" && option.Reply != "" || e.key == "means" && option.Means != nil {
		return errors.New("this option already has one")
	}
	if e.key == "reply" {
		option.Reply = e.value
		return nil
	}
	claim, err := parseClaim(s.Game, e)
	option.Means = &claim
	return err
}
