package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
)

// A reader tries every scheme on a record and weighs the outcomes.
//
// Text becomes tokens, tokens become marks (holes and directions, with the gaps
// between them), and a replay turns marks into jumps.
type reader struct {
	board   *engine.Board
	tokens  tokens
	source  string
	headers headers
	flags   Setup

	doubts []doubt

	named, numbered [][]mark // each way to mark the names and the numbers; the schemes share them
}

func newReader(b *engine.Board, body []textLine, h headers, flags Setup) *reader {
	r := &reader{board: b, headers: h, flags: flags}
	r.tokens, r.source = tokenize(body)
	r.tokens.blankSeries()
	r.doubts = r.tokens.findAsides()
	r.tokens = r.tokens.inNumberedOrder()
	return r
}

// An attempt is the outcome of one way to read a record.
type attempt struct {
	scheme scheme
	game   engine.Game // on failure, the jumps before it
	err    error
	reach  int32 // how far into the text a failed jump lies; 0 if the headers failed
}

func (a attempt) jumps() int { return len(a.game.Jumps) }

// fewestToConvince is more legal jumps than a slip of the pen explains.
const fewestToConvince = 4

// convinces reports whether an unlikely reading is to be preferred to the likely one.
func (a attempt) convinces(likely attempt) bool { return a.jumps() >= likely.jumps()+fewestToConvince }

func compareProgress(a, b attempt) int { return cmp.Or(a.jumps()-b.jumps(), int(a.reach-b.reach)) }

// read returns the legal readings that differ by more than a symmetry; at least one.
func (r *reader) read(notation string) ([]Reading, error) {
	notation = strings.ToLower(notation)
	if notation != "" && !slices.ContainsFunc(schemes(), func(s scheme) bool { return s.name == notation }) {
		return nil, fmt.Errorf("there is no notation called %s; the notations are %s", quote(notation), strings.Join(Notations(), ", "))
	}
	var attempts []attempt
	inNames := false
	played := func(a attempt) bool { return a.err == nil && a.jumps() > 0 }
	for _, s := range schemes() {
		if !strings.HasPrefix(s.name, notation) || (s.lastResort || notation != "") && slices.ContainsFunc(attempts, played) {
			continue
		}
		if inNames && s.spelling != asName {
			break
		}
		a := r.try(s)
		if s.unlikely && len(attempts) > 0 && !a.convinces(slices.MaxFunc(attempts, compareProgress)) {
			continue
		}
		if s.isNative() {
			inNames = a.jumps() > 0 || a.err != nil && namesPrevail(r.tokens, r.markings(s)[0], r.board)
			if !inNames {
				a.reach = min(a.reach, 1) // any other scheme's complaint says more
			}
		}
		attempts = append(attempts, a)
	}
	readings, err := choose(attempts)
	if notation == "" || err != nil {
		return readings, err
	}
	// A wrong notation must not pass for a record without jumps.
	if len(readings[0].Record.Game.Jumps) == 0 {
		if others, err := r.read(""); err != nil || len(others[0].Record.Game.Jumps) > 0 {
			return nil, fmt.Errorf("no jump found with --notation %s; try without it", notation)
		}
	}
	return readings[:1], nil
}

// choose keeps the legal attempts, unless a failed one understood more of the record.
func choose(attempts []attempt) ([]Reading, error) {
	best := slices.MaxFunc(attempts, compareProgress)
	var readings []Reading
	for _, a := range attempts {
		if a.err != nil || a.jumps() < best.jumps() || a.jumps() == 0 && best.reach > 0 {
			continue
		}
		if !slices.ContainsFunc(readings, func(r Reading) bool { return symmetric(r.Record.Game, a.game) }) {
			readings = append(readings, Reading{a.scheme.name, a.scheme.meaning, Record{Game: a.game}})
		}
	}
	if readings == nil {
		return nil, best.err
	}
	return readings, nil
}

// try reads the record in one scheme, in each manner that its punctuation allows.
func (r *reader) try(s scheme) attempt {
	setup := r.flags.Over(r.translated(s))
	var start engine.Position
	if setup.hasStart() {
		var err error
		if start, err = setup.start(r.board); err != nil {
			return attempt{scheme: s, err: r.headers.locate(err, r.flags)}
		}
	}
	var best attempt
	for i, marks := range r.markings(s) {
		a := r.replay(s, marks, start)
		if a.err == nil {
			a.game.Puzzle, a.err = setup.puzzleFrom(r.board, cmp.Or(a.game.Puzzle.Pegs, r.board.UsualPuzzle().Pegs))
			a.err = r.headers.locate(a.err, r.flags)
		}
		if i == 0 || a.jumps() > best.jumps() || best.err != nil && (compareProgress(a, best) > 0 || a.err == nil && a.jumps() == best.jumps() && a.jumps() > 0) {
			best = a
		}
	}
	return best
}

// markings returns the ways to find a scheme's marks in the tokens.
func (r *reader) markings(s scheme) [][]mark {
	withAndWithoutTerse := func(find func(tokens, *engine.Board, bool) []mark) [][]mark {
		plain := find(r.tokens, r.board, false)
		if slices.ContainsFunc(r.tokens, func(t token) bool { return t.kind != numberToken && terseDirections(t.lower) != nil }) {
			return [][]mark{plain, find(r.tokens, r.board, true)}
		}
		return [][]mark{plain}
	}
	var shared [][]mark
	switch s.spelling {
	case asLetter:
		return [][]mark{s.markLetters(r.tokens, r.board)}
	case asName:
		if r.named == nil {
			r.named = withAndWithoutTerse(markNames)
		}
		shared = r.named
	default:
		if r.numbered == nil {
			for _, marks := range withAndWithoutTerse(markNumbers) {
				r.numbered = append(r.numbered, withoutCounters(marks)...)
			}
		}
		shared = r.numbered
	}
	resolved := make([][]mark, len(shared))
	for i, marks := range shared {
		resolved[i] = s.resolve(marks, r.board)
	}
	return resolved
}

// replay plays marks, and if that fails, tries the two rarer ways to take them.
func (r *reader) replay(s scheme, marks []mark, start engine.Position) attempt {
	run := func(marks []mark, upsideDown bool) (*replay, attempt) {
		p := &replay{board: r.board, source: r.source, marks: marks, scheme: s, upsideDown: upsideDown, start: start, pegs: start}
		err := p.checkDoubts(r.doubts, p.run())
		return p, attempt{s, engine.Game{Puzzle: engine.Puzzle{Pegs: p.start}, Jumps: p.jumps}, err, p.failedUntil}
	}
	marks = directionsLast(marks)
	p, a := run(marks, false)
	// Move numbers start with the first move. Any that begin later are holes.
	if i := slices.IndexFunc(marks, func(m mark) bool { return m.numbered }); a.jumps() > 0 && i >= p.first.next {
		return attempt{scheme: s, err: ErrNoJump}
	}
	if a.err == nil {
		return a
	}
	if end := p.titleEnd(); end > 0 {
		if q, other := run(marks[end:], false); other.jumps() > 0 && !q.first.join.like(p.first.join) && other.jumps() >= a.jumps() {
			return other
		}
	}
	if slices.ContainsFunc(marks, func(m mark) bool { return m.kind == directionMark }) {
		if _, other := run(marks, true); other.convinces(a) {
			return other
		}
	}
	return a
}

// translated returns the headers with holes such as "17" respelt as names.
func (r *reader) translated(s scheme) Setup {
	setup := r.headers.setup()
	if s.isNative() {
		return setup
	}
	for _, value := range []*string{&setup.Vacant, &setup.Pegs, &setup.Goal, &setup.Survivor} {
		if len(*value) > 8*engine.MaxHoles {
			continue
		}
		ts, _ := tokenize([]textLine{{text: *value}})
		var names []string
		var marks []mark
		switch s.spelling {
		default:
			marks = s.resolve(markNumbers(ts, r.board, false), r.board)
		case asName:
			marks = s.resolve(markNames(ts, r.board, false), r.board)
		case asLetter:
			m := marker{board: r.board}
			for _, t := range ts {
				if t.kind != signToken {
					lettering{r.board, s.alphabet(r.board)}.spell(&m, t)
				}
			}
			marks = m.finish()
		}
		for _, m := range marks {
			if m.onBoard && !m.before.prose {
				names = append(names, r.board.HoleName(m.hole))
			}
		}
		if end := marks[len(marks)-1]; len(names) > 0 && len(names) == len(marks)-1 && !end.before.trailer {
			*value = strings.Join(names, " ")
		}
	}
	return setup
}
