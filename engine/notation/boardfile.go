package notation

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pegcoach/pegcoach/engine"
)

var boardKeys = []string{"title", "grid", "rim-jumps", "vacant", "goal", "arm"}

// maxTitle keeps a board's words short enough for a screen.
const maxTitle = 60

// A boardFile is a board's text, sorted into its parts.
type boardFile struct {
	values  map[string]textLine
	arms    []textLine
	drawing []textLine
	padded  bool            // # stands for a place with no hole
	source  strings.Builder // all of the above, without comments or blank lines
}

// ParseBoard reads a board file: "key: value" headers and a drawing in which
// o is a peg and . is a hole that starts empty. Errors are LineErrors where a line is at fault.
func ParseBoard(name, text string) (*engine.Board, error) {
	f := boardFile{values: map[string]textLine{}}
	lines := numberLines(Clean(text))
	f.padded = slices.ContainsFunc(lines, func(l textLine) bool { return isPaddedRow(l.text) })
	for _, line := range lines {
		if err := f.add(line); err != nil {
			return nil, err
		}
	}
	f.drawing = plainDrawing(f.drawing)
	for _, line := range f.drawing {
		f.source.WriteString(line.text + "\n")
	}
	s, err := readShape(f.drawing, f.values["grid"])
	if err != nil {
		return nil, err
	}
	rimJumps, known := map[string]bool{"": true, "yes": true, "true": true, "no": false, "false": false}[strings.ToLower(f.values["rim-jumps"].text)]
	if !known {
		return nil, errorAt(f.values["rim-jumps"].line, "rim-jumps is yes or no")
	}
	b, err := s.board(rimJumps)
	if err != nil {
		return nil, err
	}
	b.Name, b.Title, b.Source = name, cmp.Or(f.values["title"].text, name), f.source.String()
	if err := f.setStart(b); err != nil {
		return nil, err
	}
	if err := f.setArms(b); err != nil {
		return nil, err
	}
	return b, nil
}

func (f *boardFile) add(line textLine) error {
	text := line.text
	if !f.padded || !isRowOfGlyphs(text) {
		text, _, _ = strings.Cut(text, "#")
	}
	if before, _, found := strings.Cut(text, "//"); found && !strings.Contains(before, ":") {
		text = before
	}
	if line.text = strings.TrimRightFunc(text, unicode.IsSpace); line.text == "" {
		return nil
	}
	typed, value, isHeader := strings.Cut(strings.Replace(line.text, "：", ":", 1), ":")
	if !isHeader {
		typed, value, isHeader = strings.Cut(line.text, "=")
		isHeader = isHeader && slices.Contains(boardKeys, boardKey(typed))
	}
	if !isHeader {
		f.drawing = append(f.drawing, line)
		return nil
	}
	typed = strings.TrimSpace(typed)
	key := boardKey(typed)
	if slices.Contains([]string{"author", "date", "source", "note", "comment", "description"}, key) || key == "title" && strings.TrimSpace(value) == "" {
		return nil
	}
	line.text = strings.Trim(strings.Join(strings.Fields(norm.NFC.String(value)), " "), ` "“”`)
	f.source.WriteString(key + ": " + line.text + "\n")
	switch first, again := f.values[key]; {
	case !slices.Contains(boardKeys, key):
		return errorAt(line.line, "%s is not a header of a board file; those are %s", quote(typed), strings.Join(boardKeys, ", "))
	case line.text == "":
		return errorAt(line.line, "%s has no value; give one, or remove the line", key)
	case again:
		return errorAt(line.line, "%s was already given on line %d", key, first.line)
	case key == "title" && len([]rune(line.text)) > maxTitle:
		return errorAt(line.line, "the title is longer than %d characters; put the rest after a #", maxTitle)
	case key == "arm":
		f.arms = append(f.arms, line)
	default:
		f.values[key] = line
	}
	return nil
}

// boardKey returns the header that a label means.
func boardKey(label string) string {
	switch key := strings.ToLower(strings.NewReplacer(" ", "-", "_", "-").Replace(strings.TrimSpace(label))); key {
	case "name", "board":
		return "title"
	case "type":
		return "grid"
	case "empty", "vacancy":
		return "vacant"
	case "finish", "target":
		return "goal"
	default:
		return key
	}
}

func (f *boardFile) setStart(b *engine.Board) (err error) {
	if b.Vacancy == b.All() {
		b.Vacancy = 0 // only the holes are drawn
	}
	if v := f.values["vacant"]; v.text != "" {
		pegs, err := Setup{Vacant: v.text}.start(b)
		if err == nil && b.Vacancy != 0 && b.Vacancy != b.All()&^pegs {
			err = errors.New("the drawing has other holes empty; give the start in one place only")
		}
		if err != nil {
			return &LineError{v.line, err}
		}
		b.Vacancy = b.All() &^ pegs
	}
	if v := f.values["goal"]; v.text != "" {
		if b.Goal, err = parseGoal(b, v.text); err != nil {
			return &LineError{v.line, err}
		}
	}
	if b.Vacancy == 0 {
		b.Vacancy = defaultVacancy(b)
	}
	return nil
}

// defaultVacancy returns the hole nearest the middle that a jump can land in,
// from among those whose position class allows the board's goal if any does.
func defaultVacancy(b *engine.Board) engine.Position {
	classes, remoteness := b.HoleClasses(), b.Remoteness(engine.Anywhere)
	jumps := slices.SortedFunc(slices.Values(b.Jumps), func(j, k engine.Jump) int {
		return cmp.Or(remoteness[j.To]-remoteness[k.To], int(j.To)-int(k.To))
	})
	allowed := slices.IndexFunc(jumps, func(j engine.Jump) bool {
		return classes.Allows(engine.Puzzle{Board: b, Pegs: b.All() &^ engine.PositionOf(j.To), Goal: b.Goal})
	})
	return engine.PositionOf(jumps[max(allowed, 0)].To)
}
