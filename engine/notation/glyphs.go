package notation

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// People draw boards with many signs. What is here respells a drawing with o,
// full stops and spaces where its meaning is plain. It leaves any other sign
// for readRow to refuse.

const (
	otherPegGlyphs   = "xX*@1"
	otherBlankGlyphs = "0_-2#" // an empty hole, or a place with no hole
	blankGlyphs      = emptyGlyphs + otherBlankGlyphs + "oO*"
	drawingGlyphs    = pegGlyphs + otherPegGlyphs + emptyGlyphs + otherBlankGlyphs
	holeGlyphs       = pegGlyphs + emptyGlyphs + "xX*@" // these are never a digit or a rule
)

// isRowOfGlyphs reports whether a line has holes on it, and nothing but glyphs.
func isRowOfGlyphs(text string) bool {
	return strings.Trim(text, "#-_ \t") != "" && strings.Trim(text, drawingGlyphs+" \t") == ""
}

// isPaddedRow tells "##ooo##" and "ooo#" from a comment such as "# o o o".
func isPaddedRow(text string) bool {
	text = strings.TrimSpace(text)
	return isRowOfGlyphs(text) && (strings.HasSuffix(text, "#") || strings.Count(text, "#") > 1)
}

// isCaption reports whether a line is words or a rule, and no row of holes.
func isCaption(text string) bool {
	if strings.Trim(text, "+-=`~|:─│┌┐└┘ \t") == "" {
		return strings.ContainsAny(text, "+=`~─") && !strings.Contains(strings.TrimSpace(text), " ") || strings.Contains(text, "---") && strings.Contains(text, "|")
	}
	var letters []rune
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) }) {
		if strings.Trim(word, drawingGlyphs) == "" && strings.ContainsAny(word, holeGlyphs) {
			return false
		}
		for _, r := range word {
			if unicode.IsLetter(r) && !strings.ContainsRune(drawingGlyphs, r) {
				letters = append(letters, r)
			}
		}
	}
	return len(letters) >= 3 && slices.Min(letters) != slices.Max(letters) // "p p p" is a row, mistyped
}

// plainDrawing returns the rows of a drawing in the usual glyphs, without a caption above or below.
func plainDrawing(lines []textLine) []textLine {
	for len(lines) > 0 && isCaption(lines[0].text) {
		lines = lines[1:]
	}
	for len(lines) > 0 && isCaption(lines[len(lines)-1].text) {
		lines = lines[:len(lines)-1]
	}
	for i := range lines {
		lines[i].text = withoutCellWalls(lines[i].text)
	}
	meanings := glyphMeanings(lines)
	for i := range lines {
		lines[i].text = strings.TrimRightFunc(strings.Map(func(r rune) rune { return cmp.Or(meanings[r], r) }, lines[i].text), unicode.IsSpace)
	}
	return slices.DeleteFunc(lines, func(l textLine) bool { return l.text == "" })
}

// withoutCellWalls respells a row of a table, of a program's list, or inside a frame.
func withoutCellWalls(text string) string {
	if !strings.ContainsAny(text, `,;|│["`) {
		return text
	}
	if row := strings.TrimSpace(text); strings.ContainsAny(row[:1], `["`) {
		text = strings.NewReplacer("[", "", "]", "", `"`, "", "'", "").Replace(strings.TrimSuffix(row, ","))
	}
	cells := strings.Split(strings.NewReplacer(";", ",", "-1", "#").Replace(text), ",")
	if len(cells) == 1 {
		return strings.NewReplacer("|", " ", "│", " ").Replace(text)
	}
	for i, cell := range cells {
		cells[i] = cmp.Or(strings.TrimSpace(cell), " ")
	}
	return strings.Join(cells, " ")
}

// glyphMeanings works out the glyphs of a drawing from how they are used. The
// commonest peg is the peg, the rarest blank is the empty hole, and any other
// blank is padding if it stands only at the ends of rows.
func glyphMeanings(lines []textLine) map[rune]rune {
	counts, inner, outer := map[rune]int{}, map[rune]bool{}, map[rune]bool{}
	inDigits := !slices.ContainsFunc(lines, func(l textLine) bool { return strings.ContainsAny(l.text, holeGlyphs) })
	for _, line := range lines {
		row := strings.Map(func(r rune) rune {
			if !strings.ContainsRune(drawingGlyphs, r) || '1' <= r && r <= '9' && !inDigits {
				return -1
			}
			return r
		}, line.text)
		for _, r := range row {
			counts[r]++
		}
		for r := range counts {
			trimmed := strings.Trim(row, string(r))
			inner[r], outer[r] = inner[r] || strings.ContainsRune(trimmed, r), outer[r] || trimmed != row
		}
	}
	glyphs := slices.SortedFunc(maps.Keys(counts), func(r, s rune) int { return cmp.Or(counts[s]-counts[r], int(r-s)) })
	at := slices.IndexFunc(glyphs, func(r rune) bool { return strings.ContainsRune(pegGlyphs+otherPegGlyphs, r) })
	if at < 0 || strings.Trim(string(glyphs), pegGlyphs+emptyGlyphs) == "" {
		return nil
	}
	peg := glyphs[at]
	meanings := map[rune]rune{peg: 'o', '#': ' '}
	blanks := slices.DeleteFunc(glyphs, func(r rune) bool { return meanings[r] != 0 || !strings.ContainsRune(blankGlyphs, r) })
	for i, r := range blanks {
		switch isRarest, isUsual := i == len(blanks)-1, strings.ContainsRune(emptyGlyphs+"oO", r); {
		case isRarest && r != '2' && (isUsual || counts[r] == 1 || !outer[r]):
			meanings[r] = '.'
		case !isRarest && !inner[r] && r != '*' && unicode.ToLower(r) != 'o':
			meanings[r] = ' '
		case isUsual && !strings.ContainsRune(pegGlyphs, peg):
			return nil // a third kind of hole
		}
	}
	return meanings
}
