package lessons

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// An entry is one "key argument: value" of a task block, with the lines that continue it.
type entry struct {
	line                 int
	key, argument, value string
	continued            []string // joined to value once the block is split
	rows                 []row    // of a drawing or a count
}

// A row is one line of a drawing or a count.
type row struct {
	line int
	text string
}

// Keys that stand for lines without a "key:".
const (
	drawingKey = "drawing"
	optionKey  = "option"
)

// splitBlock cuts the text of a task block, which opens at the given line, into entries.
func (r *reader) splitBlock(opening int, block string) []entry {
	var entries []entry
	margin := -1
	for i, raw := range strings.Split(block, "\n") {
		number, line := opening+1+i, oneLine(raw)
		if line == "" || line[0] == '#' {
			continue
		}
		indent := strings.IndexFunc(raw, func(c rune) bool { return !unicode.IsSpace(c) })
		last := &entry{}
		if len(entries) > 0 {
			last = &entries[len(entries)-1]
		}
		e, isEntry := startEntry(number, line)
		switch {
		case isDrawn(line):
			drawn := row{number, line}
			if last.key == drawingKey {
				last.rows = append(last.rows, drawn)
			} else {
				entries = append(entries, entry{line: number, key: drawingKey, rows: []row{drawn}})
			}
		case isEntry:
			entries, margin = append(entries, e), indent
		case last.key == "count" && !strings.Contains(line, ":"):
			last.rows = append(last.rows, row{number, line})
		case indent > margin && last.value != "":
			last.continued = append(last.continued, line)
		default:
			r.failf(number, `%q is no "key: value", option or row of o and .; the keys are %s, and a continued line is indented`,
				line, strings.Join(allKeys(), ", "))
		}
	}
	for i, e := range entries {
		entries[i].value = strings.Join(append([]string{e.value}, e.continued...), " ")
	}
	return entries
}

func startEntry(number int, line string) (entry, bool) {
	if len(line) > 5 && strings.Contains("-*", line[:1]) {
		if box := strings.ToLower(line[1:5]); box == " [x]" || box == " [ ]" {
			return entry{line: number, key: optionKey, argument: box[2:3], value: oneLine(line[5:])}, true
		}
	}
	label, value, found := strings.Cut(line, ":")
	key, argument, _ := strings.Cut(oneLine(label), " ")
	key = strings.ToLower(key)
	takesArgument := key == "trap" || key == "note" || key == "count"
	return entry{line: number, key: key, argument: argument, value: oneLine(value)},
		found && slices.Contains(allKeys(), key) && (takesArgument || argument == "")
}

// isDrawn reports whether a line belongs to a drawing: holes, with or without
// a row's number in front, or the columns' letters.
func isDrawn(line string) bool {
	return strings.Trim(strings.TrimLeft(line, "123456789"), "oO●•.·○… ") == "" && strings.ContainsAny(line, "oO●•.·○…") ||
		strings.HasPrefix("a b c d e f g h i", line) && len(line) > 1
}

// readDrawing reports a fault at the line of the row that has it.
func (r *reader) readDrawing(b *engine.Board, rows []row) engine.Position {
	var drawing strings.Builder
	for _, row := range rows {
		drawing.WriteString(row.text + "\n")
	}
	pegs, err := notation.DrawnPosition(b, drawing.String())
	if fault, ok := errors.AsType[*notation.LineError](err); ok {
		r.fail(rows[fault.Line-1].line, fault.Err)
	}
	return pegs
}

// MaxWeight bounds a weight either way, so that it fits its hole on the screen.
const MaxWeight = 99

func (r *reader) readCount(b *engine.Board, e entry) Count {
	count := Count{Name: strings.ToLower(e.argument), Board: b, Weights: make([]int, b.Size())}
	if len(strings.Fields(e.argument)) != 1 || e.value != "" || len(e.rows) == 0 {
		r.failf(e.line, `write "count NAME:" with a one-word name, and its weights on the lines below`)
		return count
	}
	var outline []row
	for _, weights := range e.rows {
		outline = append(outline, row{weights.line, strings.Repeat("o ", len(strings.Fields(weights.text)))})
	}
	if r.readDrawing(b, outline) != b.All() {
		return count
	}
	holes := slices.SortedFunc(b.All().Holes(), func(g, h engine.Hole) int {
		return cmp.Or(b.Places[g].Y-b.Places[h].Y, b.Places[g].X-b.Places[h].X)
	})
	for _, weights := range e.rows {
		for cell := range strings.FieldsSeq(weights.text) {
			number := strings.Trim(cell, "()")
			if number != cell {
				count.Blanks |= engine.PositionOf(holes[0])
			}
			weight, err := strconv.Atoi(plainDashes(number))
			if err != nil || weight < -MaxWeight || weight > MaxWeight {
				r.failf(weights.line, "%q is no weight; write a whole number from -%d to %[2]d, in brackets for a blank", cell, MaxWeight)
			}
			count.Weights[holes[0]], holes = weight, holes[1:]
		}
	}
	return count
}

// plainDashes undoes what word processors make of a hyphen.
func plainDashes(s string) string {
	return strings.Map(func(c rune) rune {
		if c == '−' || unicode.Is(unicode.Pd, c) {
			return '-'
		}
		return c
	}, s)
}
