package notation

import "strings"

var (
	blockComment = pattern(`(?s)/\*.*?\*/|\B~~[^~\n]+~~`)
	// After a semicolon, a comment has words first and too few numbers for a jump.
	wordyComment = pattern(`^[^;]*\s(; *\pL[a-z]{3}[^\d;]*\d*[^\d;]*)$`)
	// A # that numbers a move, as in "Move #3" or "#3: d2-d4", opens no comment.
	numberSign   = pattern(`(?i)\b(move|jump|step|game|solution|peg|hole|from|over|to) ?#\d|(^|\s)` + numberedMove)
	numberedLine = pattern(`(?im)^\s*` + numberedMove)
	cellError    = pattern(`#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!)`)
)

const numberedMove = `#\d+([.:)] *|[ \t]+)([a-i]\d|[(\[]\d|\d+ *(\p{Pd}|[>→]|to)|from\b|to #\d)`

// withoutBlockComments blanks /* this */ and ~~this~~, and keeps the line feeds.
func withoutBlockComments(text string) string {
	if !strings.Contains(text, "*/") && !strings.Contains(text, "~~") {
		return text
	}
	return blockComment().ReplaceAllStringFunc(text, func(s string) string {
		if strings.HasPrefix(s, "~~") && !isDigit(s[len(s)-len("0~~")]) || strings.HasPrefix(s, "~~>") {
			return s // a row of arrows
		}
		return " " + lineFeeds(s)
	})
}

// withoutComment cuts a line where a comment plainly starts. People also put
// // and ; between jumps, so what could be that is left to findAsides.
func withoutComment(line string) string {
	if at := strings.IndexByte(line, '#'); at >= 0 && at+1 < len(line) && isDigit(line[at+1]) {
		line = numberSign().ReplaceAllStringFunc(line, func(s string) string { return strings.Replace(s, "#", " ", 1) })
	}
	if strings.Contains(line, "#") && strings.ContainsAny(line, ",;\t") {
		line = cellError().ReplaceAllString(line, "?") // a spreadsheet's broken cell must not hide its row
	}
	line, _, _ = strings.Cut(line, "#")
	if before, after, found := strings.Cut(line, "//"); found && (strings.TrimSpace(before) == "" || !strings.Contains(after, "//") && isWordy(after)) {
		return before
	}
	if start := strings.TrimSpace(line); start != "" && strings.IndexByte(";%", start[0]) >= 0 && strings.Count(line, ";") <= 1+strings.Count(line, ";;") && isWordy(start[1:]) {
		return ""
	}
	if strings.Count(line, ";") == 1 {
		if at := wordyComment().FindStringSubmatchIndex(line); at != nil && !namesDirection(line[at[2]:]) {
			return line[:at[2]]
		}
	}
	return line
}

// isWordy reports whether text has a word that no move list needs, or words and too few numbers for a jump.
func isWordy(text string) bool {
	ts, _ := tokenize([]textLine{{text: text[:min(len(text), 200)]}})
	words, numbers := 0, 0
	for _, t := range ts {
		switch {
		case ts.numbers() == 0 && t.couldBeLetteredMove():
		case t.isRemark():
			return true
		case t.kind == numberToken:
			numbers++
		case len(t.text) > 2:
			words++
		}
	}
	return words > 0 && numbers < 2 && !namesDirection(text)
}

func namesDirection(text string) bool {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if _, ok := directionOfWord(strings.Trim(word, ".,")); ok {
			return true
		}
	}
	return false
}
