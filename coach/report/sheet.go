package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// sheetWidth is the longest line of prose, which suits an 80-column terminal.
const sheetWidth = 78

// A sheet is a text report in the making: blocks with an empty line between them.
type sheet struct{ strings.Builder }

func (s *sheet) block(text string) {
	if text == "" {
		return
	}
	if s.Len() > 0 {
		s.WriteByte('\n')
	}
	s.WriteString(text)
}

// paragraph adds the sentences as one block of wrapped prose.
func (s *sheet) paragraph(sentences ...string) { s.block(wrap(strings.Join(sentences, " "), "")) }

func (s *sheet) heading(text string) {
	s.block(wrap(text, "") + strings.Repeat("-", min(sheetWidth, utf8.RuneCountInString(text))) + "\n")
}

// table adds rows whose cells are separated by tabs.
func (s *sheet) table(rows []string) {
	var aligned, trimmed strings.Builder
	columns := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, strings.Join(rows, "\n"))
	columns.Flush()
	for line := range strings.Lines(aligned.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	s.block(trimmed.String())
}

// writeTo sends the sheet out, with no control character that a terminal would obey.
func (s *sheet) writeTo(w io.Writer) error {
	_, err := io.WriteString(w, notation.Clean(s.String()))
	return err
}

// wrap breaks text at spaces only, so that a jump such as d2-d4 stays whole.
func wrap(text, indent string) string {
	var lines strings.Builder
	line := ""
	for word := range strings.FieldsSeq(text) {
		switch {
		case line == "":
			line = indent + word
		case utf8.RuneCountInString(line+word) >= sheetWidth:
			lines.WriteString(line + "\n")
			line = indent + word
		default:
			line += " " + word
		}
	}
	if line != "" {
		lines.WriteString(line + "\n")
	}
	return lines.String()
}
