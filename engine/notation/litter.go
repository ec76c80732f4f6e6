package notation

import (
	"html"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

// pattern compiles an expression when it is first used, to keep start-up quick.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

const numberedMove = `#\d+([.:)] *|[ \t]+)([a-i]\d|[(\[]\d|\d+ *(\p{Pd}|[>→]|to)|from\b|to #\d)`

var (
	// What is never closed matches to the end, so that the search stays linear.
	hiddenMarkup = pattern(`(?is)<!--.*?(-->|\z)|<!doctype[^<>]*>|<(script|style|title)[ >].*?(</(script|style|title)>|\z)`)
	markupEnd    = pattern(`(?i)(-->|^<!doctype[^<>]*>|</(script|style|title)>)\z`)
	// A tag's attributes have values, so <d2-d4> and <from d2 to d4> are not tags.
	tag      = pattern(`(?i)</?([a-z]+|h[1-6])(\s[^<>]*=[^<>]*)?\s*/?>`)
	blockTag = pattern(`(?i)^</?(br|p|li|tr|div|h[1-6])\b`)
	address  = pattern(`(?i)\b(https?://|www\.)\S+`)
	// A # that numbers a move, as in "Move #3" or "#3: d2-d4", opens no comment.
	numberSign   = pattern(`(?i)\b(move|jump|step|game|solution|peg|hole|from|over|to) ?#\d|(^|\s)` + numberedMove)
	numberedLine = pattern(`(?im)^\s*` + numberedMove)
	cellError    = pattern(`#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!)`)
	cyrillicName = pattern(`[асеАВСЕ]\d`)
	rowAndColumn = pattern(`(?i)\br(\d),? ?c(\d)\b`)
	dateOrTime   = pattern(`(?i)\b(\d\d?[-./]\d\d?[-./](19|20)\d\d\b|(19|20)\d\d[-./]\d\d?[-./]\d\d?)([T ,]+\d\d?:\d\d(:\d\d)?)?` +
		`|\b\d\d? (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*,? (19|20)\d\d` +
		`|\b(date|day|time)\W+\d+([-./:]\d+){1,2}|\b\d\d?:\d\d(:\d\d| ?[ap]m\b)`)
)

// plainLines returns a record's lines without what a web page, a word processor
// or a comment adds. One line of the file may give several, all with its number.
func plainLines(text string) []textLine {
	if strings.Contains(text, "<") {
		text = withoutMarkup(text)
	}
	hashNumbersLines := strings.Contains(text, "#") && numberedLine().MatchString(text)
	var lines []textLine
	for _, whole := range numberLines(text) {
		for line := range strings.SplitSeq(Clean(norm.NFKC.String(html.UnescapeString(whole.text))), "\n") {
			if strings.Contains(line, "://") || strings.Contains(line, "www.") {
				line = address().ReplaceAllString(line, " ")
			}
			if rest, found := strings.CutPrefix(strings.TrimSpace(line), "#"); found && hashNumbersLines && rest != "" && isDigit(rest[0]) {
				line = rest
			}
			lines = append(lines, textLine{whole.line, withoutComment(line)})
		}
	}
	return withoutPictures(lines)
}

// withoutPictures removes boards drawn in 0 and 1, as programs print them between jumps.
func withoutPictures(lines []textLine) []textLine {
	const fewestRows = 3
	rows := 0
	for i, line := range lines {
		if rows++; strings.Trim(line.text, "01 \t") != "" || line.text == "" || len(strings.TrimSpace(line.text)) == 2 {
			rows = 0
		}
		if rows >= fewestRows {
			for n := range fewestRows {
				lines[i-n].text = ""
			}
		}
	}
	return lines
}

// withoutMarkup keeps every line feed, so that lines keep their numbers. A tag
// that ends a line becomes a vertical tab, which Clean later turns into a break.
func withoutMarkup(text string) string {
	lineFeeds := func(s string) string { return strings.Repeat("\n", strings.Count(s, "\n")) }
	text = hiddenMarkup().ReplaceAllStringFunc(text, func(s string) string {
		if !markupEnd().MatchString(s) {
			return s
		}
		return lineFeeds(s)
	})
	return tag().ReplaceAllStringFunc(text, func(s string) string {
		if blockTag().MatchString(s) {
			return "\v" + lineFeeds(s)
		}
		return " " + lineFeeds(s)
	})
}

func withoutComment(line string) string {
	if at := strings.IndexByte(line, '#'); at >= 0 && at+1 < len(line) && isDigit(line[at+1]) {
		line = numberSign().ReplaceAllStringFunc(line, func(s string) string { return strings.Replace(s, "#", " ", 1) })
	}
	if strings.ContainsAny(line, ",;\t") && strings.Contains(line, "#") {
		line = cellError().ReplaceAllString(line, "?") // a spreadsheet's broken cell must not hide its row
	}
	line, _, _ = strings.Cut(line, "#")
	return line
}

// withLatinNames mends names typed with the Cyrillic letters that look like ours.
func withLatinNames(line string) string {
	if !strings.ContainsAny(line, "асеАВСЕ") {
		return line
	}
	return cyrillicName().ReplaceAllStringFunc(line, strings.NewReplacer("а", "a", "с", "c", "е", "e", "А", "A", "В", "B", "С", "C", "Е", "E").Replace)
}

// withPairs respells "r2c4", which looks like two names, as "(2,4)".
func withPairs(line string) string {
	for i := 1; i < len(line); i++ {
		if line[i-1]|0x20 == 'r' && isDigit(line[i]) {
			return rowAndColumn().ReplaceAllString(line, "($1,$2)")
		}
	}
	return line
}

// withoutDates blanks dates and times, which look like chains of numbered holes.
func withoutDates(line string) string {
	for i := 1; i+1 < len(line); i++ {
		if isDigit(line[i-1]) && (strings.IndexByte("-./:", line[i]) >= 0 && isDigit(line[i+1]) || isDigit(line[i]) && isDigit(line[i+1])) {
			return dateOrTime().ReplaceAllString(line, ";")
		}
	}
	return line
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
