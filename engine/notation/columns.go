package notation

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"
)

// A table is what a spreadsheet's heading row says about the rows below it.
type table struct {
	delimiter rune
	columns   []string // for each: "from", "over", "to", "direction", or "" to ignore it
}

// withoutColumns rewrites the rows of a table as "from A over B to C", so that
// the order of its columns does not matter and its other columns are ignored.
func withoutColumns(lines []textLine) []textLine {
	var current table
	for i, line := range lines {
		if t, isHeading := readHeading(line.text); isHeading {
			current, lines[i].text = t, ""
		} else if current.columns != nil {
			lines[i].text = current.rewrite(line.text)
		}
	}
	return lines
}

func cells(line string, delimiter rune) []string {
	if !strings.Contains(line, `"`) {
		return strings.Split(line, string(delimiter))
	}
	r := csv.NewReader(strings.NewReader(line))
	r.Comma, r.LazyQuotes = delimiter, true
	row, _ := r.Read() // a line that is no row is read as ordinary text
	return row
}

func readHeading(line string) (table, bool) {
	line = strings.ToLower(line)
	if len(line) > 200 || !slices.ContainsFunc([]string{"from", "start", "source", "src", "origin", "r1", "x1", "row1"}, func(s string) bool { return strings.Contains(line, s) }) {
		return table{}, false
	}
	for _, delimiter := range ",;\t|" {
		t, halves := table{delimiter: delimiter}, 0
		for _, cell := range cells(line, delimiter) {
			column := columnOf(cell)
			if t.columns = append(t.columns, column); column == "from" {
				halves++
			}
		}
		// A hole may take two columns, its row and its column.
		named := halves == 1 || halves == 2 && t.columns[slices.Index(t.columns, "from")+1] == "from"
		if named && (!strings.ContainsFunc(line, unicode.IsDigit) || halves == 2 && !strings.ContainsAny(line, "03456789")) && (slices.Contains(t.columns, "to") || slices.Contains(t.columns, "direction")) {
			return t, true
		}
	}
	return table{}, false
}

// columnOf understands a heading such as "From", "to_row" or "jumped peg".
func columnOf(heading string) string {
	switch strings.TrimSpace(heading) {
	case "r1", "c1", "x1", "y1", "row1", "col1":
		return "from"
	case "r2", "c2", "x2", "y2", "row2", "col2":
		return "to"
	}
	words := strings.FieldsFunc(heading, func(r rune) bool { return !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(w string) bool { return w == "x" || w == "y" || vocabulary(w) == filler && w != "jumped" })
	if len(words) != 1 {
		return ""
	}
	switch words[0] {
	case "from", "start", "source", "src", "origin":
		return "from"
	case "over", "jumped", "removed", "captured", "taken":
		return "over"
	case "to", "end", "destination", "dest", "dst", "target":
		return "to"
	case "direction", "dir":
		return "direction"
	}
	return ""
}

func (t table) rewrite(line string) string {
	row := cells(line, t.delimiter)
	if len(row) != len(t.columns) {
		return line
	}
	values := map[string][]string{}
	for i, cell := range row {
		if cell = strings.TrimSuffix(strings.TrimSpace(cell), ".0"); cell != "" {
			values[t.columns[i]] = append(values[t.columns[i]], cell)
		}
	}
	if values["from"] == nil || values["to"] == nil && values["direction"] == nil {
		return line
	}
	text := "from " + strings.Join(values["from"], ",")
	if values["to"] == nil {
		return text + " " + strings.Join(values["direction"], " ")
	}
	if values["over"] != nil {
		text += " over " + strings.Join(values["over"], ",")
	}
	return text + " to " + strings.Join(values["to"], ",")
}
