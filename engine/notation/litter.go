package notation

import (
	"encoding/json"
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

var (
	// What is never closed matches to the end, so that the search stays linear.
	hiddenMarkup = pattern(`(?is)<!--.*?(-->|\z)|<!doctype[^<>]*>|<(script|style|title|del|strike|s)[ >].*?(</(script|style|title|del|strike|s)>|\z)`)
	markupEnd    = pattern(`(?i)(-->|^<!doctype[^<>]*>|</(script|style|title|del|strike|s)>)\z`)
	// A tag's attributes have values, so <d2-d4> and <from d2 to d4> are not tags.
	tag          = pattern(`(?i)</?([a-z]+|h[1-6])(\s[^<>]*=[^<>]*)?\s*/?>`)
	blockTag     = pattern(`(?i)^</?(br|p|li|tr|div|h[1-6])\b`)
	address      = pattern(`(?i)\b(https?://|www\.)\S+`)
	cyrillicName = pattern(`[асеАВСЕ]\d`)
	rowAndColumn = pattern(`(?i)\br(\d),? ?c(\d)\b`)
	dateOrTime   = pattern(`(?i)\b(\d\d?[-./]\d\d?[-./](19|20)\d\d\b|(19|20)\d\d[-./]\d\d?[-./]\d\d?)([T ,]+\d\d?:\d\d(:\d\d)?)?` +
		`|\b\d\d? (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*,? (19|20)\d\d` +
		`|\b(19|20)\d\d\p{Pd}(19|20)\d\d\b` +
		`|\b(date|day|time)\W+\d+([-./:]\d+){1,2}|\b\d\d?:\d\d(:\d\d| ?[ap]m\b)`)
)

// plainLines returns a record's lines without what a web page, a word processor
// or a comment adds. One line of the file may give several, all with its number.
func plainLines(text string) []textLine {
	if strings.Contains(text, "<") {
		text = withoutMarkup(text)
	}
	text = withoutBlockComments(text)
	hashNumbersLines := strings.Contains(text, "#") && numberedLine().MatchString(text)
	var lines []textLine
	for _, whole := range withJoinedNumbers(numberLines(text), text) {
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
	text = hiddenMarkup().ReplaceAllStringFunc(text, func(s string) string {
		if !markupEnd().MatchString(s) {
			return s
		}
		return lineFeeds(s)
	})
	return tag().ReplaceAllStringFunc(text, func(s string) string {
		if strings.Contains(s, " from=") { // XML that holds a jump
			return strings.NewReplacer("<", "\v", "=", " ", ">", "\v").Replace(s)
		}
		if blockTag().MatchString(s) {
			return "\v" + lineFeeds(s)
		}
		return " " + lineFeeds(s)
	})
}

func lineFeeds(s string) string { return strings.Repeat("\n", strings.Count(s, "\n")) }

// withJoinedNumbers puts the numbers of one list or object on one line, if the text is JSON.
func withJoinedNumbers(lines []textLine, text string) []textLine {
	if start := strings.TrimSpace(text); !strings.HasPrefix(start, "[") && !strings.HasPrefix(start, "{") || !json.Valid([]byte(text)) {
		return lines
	}
	const longest = 200
	var joined []textLine
	for _, line := range lines {
		if n := len(joined) - 1; n >= 0 && len(joined[n].text) < longest && endsInNumberAndComma(joined[n].text) {
			joined[n].text += " " + strings.TrimSpace(line.text)
		} else {
			joined = append(joined, line)
		}
	}
	return joined
}

func endsInNumberAndComma(line string) bool {
	return len(line) > 1 && line[len(line)-1] == ',' && isDigit(line[len(line)-2])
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
