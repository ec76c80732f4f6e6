package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// RecordFormat is the version of the syntax that WriteRecord writes.
const RecordFormat = 1

const (
	formatKey = "pegcoach-record"
	// maxAbandoned keeps a written record well under MaxFileSize. The newest lines are kept.
	maxAbandoned = 2000
)

// ErrNewer refuses a file whose format this version does not know.
var ErrNewer = errors.New("it was written by a newer pegcoach; update pegcoach to open it")

// WriteRecord spells all of a record, so that ReadRecord gives it back.
func WriteRecord(r Record) string {
	var text strings.Builder
	header := func(key, value string) {
		if value != "" {
			fmt.Fprintf(&text, "%s: %s\n", key, value)
		}
	}
	header(formatKey, fmt.Sprint(RecordFormat))
	header("title", strings.Join(strings.Fields(Clean(r.Title)), " "))
	header("started", spellTime(r.Started))
	header("played", spellTime(r.Played))
	header("help", r.Help)
	header("undos", fmt.Sprint(r.Undos))
	header("hints", fmt.Sprint(r.Hints))
	header("review", r.Review)
	text.WriteString(WriteGame(r.Game))
	if len(r.Abandoned) > 0 {
		text.WriteString("\n")
	}
	for _, line := range r.Abandoned[max(0, len(r.Abandoned)-maxAbandoned):] {
		header("abandoned", strings.Join(r.Game.Puzzle.Board.JumpNames(line), " "))
	}
	return text.String()
}

func spellTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339Nano)
}

// ReadStored reads what WriteRecord wrote. Unlike ReadRecord it passes over
// nothing but comments, so that a damaged file is noticed.
func ReadStored(text string) (Record, error) {
	h, body, err := splitStored(text)
	if err != nil {
		return Record{}, err
	}
	if h.values[formatKey].line == 0 {
		return Record{}, fmt.Errorf("it has no %s line, so it is not a saved game", formatKey)
	}
	b, err := h.board(ReadOptions{})
	if err != nil {
		return Record{}, err
	}
	var r Record
	if r.Game.Puzzle, err = h.setup().PuzzleOn(b); err != nil {
		return Record{}, h.locate(err, Setup{})
	}
	pegs := r.Game.Puzzle.Pegs
	for _, line := range body {
		jumps, err := Line(b, pegs, line.text)
		if err != nil {
			return Record{}, &LineError{line.line, err}
		}
		r.Game.Jumps, pegs = append(r.Game.Jumps, jumps...), pegs.After(jumps...)
	}
	return r, h.fillHistory(&r)
}

func splitStored(text string) (h headers, body []textLine, err error) {
	for _, line := range numberLines(text) {
		if taken, err := h.takeStored(line); err != nil {
			return h, nil, err
		} else if taken {
			continue
		}
		line.text, _, _ = strings.Cut(line.text, "#")
		if key, value, _ := strings.Cut(line.text, ":"); isPuzzleKey(key) {
			if err := h.set(key, textLine{line.line, strings.TrimSpace(value)}); err != nil {
				return h, nil, err
			}
		} else {
			body = append(body, line)
		}
	}
	return h, body, nil
}

// takeStored keeps a line if it is a header that only the app writes. Words
// such as "played" are headers only after the format line; before it they are
// a person's own labels.
func (h *headers) takeStored(line textLine) (taken bool, err error) {
	key, value, _ := strings.Cut(line.text, ":")
	key = strings.ToLower(strings.TrimSpace(key))
	line.text = strings.TrimSpace(value)
	switch {
	case key == drawingKey && strings.HasPrefix(line.text, "|"):
		_, line.text, _ = strings.Cut(value, "|")
		h.drawing = append(h.drawing, line)
		return true, nil
	case key == formatKey:
		switch version, err := strconv.Atoi(line.text); {
		case err != nil || version < 1:
			return true, errorAt(line.line, "%s is not a format version", quote(line.text))
		case version > RecordFormat:
			return true, ErrNewer
		}
		return true, h.set(key, line)
	case h.values[formatKey].line == 0:
		return false, nil
	}
	switch key {
	case "abandoned":
		h.abandoned = append(h.abandoned, line)
		return true, nil
	case "title", "started", "played", "help", "undos", "hints", "review":
		return true, h.set(key, line)
	}
	return false, nil
}

// fillHistory reads the headers that say how a game came about.
func (h headers) fillHistory(r *Record) (err error) {
	r.Title, r.Help, r.Review = h.values["title"].text, h.values["help"].text, h.values["review"].text
	for key, when := range map[string]*time.Time{"started": &r.Started, "played": &r.Played} {
		if v := h.values[key]; v.text != "" {
			if *when, err = time.Parse(time.RFC3339Nano, v.text); err != nil {
				return errorAt(v.line, "%s is not a time such as 2026-10-12T19:30:00Z", quote(v.text))
			}
		}
	}
	for key, count := range map[string]*int{"undos": &r.Undos, "hints": &r.Hints} {
		if v := h.values[key]; v.text != "" {
			if *count, err = strconv.Atoi(v.text); err != nil || *count < 0 {
				return errorAt(v.line, "%s is not a number of %s", quote(v.text), key)
			}
		}
	}
	start := r.Game.Puzzle
	for _, v := range h.abandoned {
		line, err := Line(start.Board, start.Pegs, v.text)
		if err != nil {
			return errorAt(v.line, "in this abandoned line, %w", err)
		}
		r.Abandoned = append(r.Abandoned, line)
	}
	return nil
}
