package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

var (
	// A header opens a line or follows punctuation; "Remaining pegs:" is some other label.
	firstHeader = pattern(`(?i)(?:^[^\pL\pN]*|[,;.(|{]\W*)(board|vacant|pegs|goal|survivor)["'*_\s]*[:=]`)
	nextHeader  = pattern(`(?i)(board|vacant|pegs|goal|survivor)["'*_\s]*[:=]`)
	// Without a colon, as in a spreadsheet's row, a header has the line to itself.
	bareHeader = pattern(`(?i)^\W*(board|vacant|pegs|goal|survivor)["\s,;|]+(\S.*)$`)
	holeList   = pattern(`(?i)^(any|([a-i][1-9][\s,;]*)+)$`)
	jumpsBegin = pattern(`(?i)[a-i][1-9](\p{Pd}|[>→x]| *(→|->|to ))|\b(moves|jumps|solution)["' ]*:`)
	// Other words for "board" count only before the name of a built-in one.
	boardSynonym = pattern(`(?i)^\W*(?:board[ _-](?:type|name|shape)|variant|layout|shape)["'*_\s]*[:=](.*)`)
	// What stands around a hole in "one peg in the centre" or "d4 (centre)".
	holeWords = pattern(`(?i)^(the |a )?((one|1|last|final|single) (peg|marble) (left )?(in|on|at) )?(the )?(hole )?| hole$| \(\pL[\pL ]*\)$`)
)

// splitHeaders takes the headers out of a record and returns the lines that are left.
func splitHeaders(text string) (h headers, body []textLine, err error) {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if !strings.Contains(line, ":") {
			continue
		}
		if taken, err := h.takeStored(textLine{i + 1, line}); err != nil {
			return h, nil, err
		} else if taken {
			lines[i] = ""
		}
	}
	for _, line := range plainLines(strings.Join(lines, "\n")) {
		if line.text, err = h.takeTyped(line); err != nil {
			return h, nil, err
		}
		if line.text = withLatinNames(withoutDates(line.text)); strings.TrimSpace(line.text) != "" {
			body = append(body, line)
		}
	}
	for i, line := range withoutColumns(body) {
		body[i].text = withPairs(line.text)
	}
	return h, body, nil
}

// takeTyped keeps the headers on a line and returns the rest of it.
func (h *headers) takeTyped(line textLine) (rest string, err error) {
	if label, _, labelled := strings.Cut(line.text, ":"); labelled {
		label = strings.TrimFunc(label, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if key, near := nearMiss(strings.ToLower(label), puzzleKeys); near {
			return "", errorAt(line.line, "%s is not a header; did you mean %q? The headers are %s", quote(label), key, strings.Join(puzzleKeys, ", "))
		}
	}
	lower := strings.ToLower(line.text)
	if slices.ContainsFunc([]string{"board", "variant", "layout", "shape"}, func(word string) bool { return strings.Contains(lower, word) }) {
		if match := boardSynonym().FindStringSubmatch(line.text); match != nil {
			if name, known := builtInName(trimValue(match[1])); known && h.values["board"].text == "" {
				return "", h.set("board", textLine{line.line, name})
			}
		}
	}
	if !slices.ContainsFunc(puzzleKeys, func(key string) bool { return strings.Contains(lower, key) }) {
		return line.text, nil
	}
	at := firstHeader().FindStringSubmatchIndex(line.text)
	if at == nil {
		return h.takeBare(line)
	}
	var left strings.Builder
	left.WriteString(line.text[:at[2]])
	for text := line.text; at != nil; {
		key := strings.ToLower(text[at[2]:at[3]])
		text = text[at[1]:]
		value := text
		if at = nextHeader().FindStringSubmatchIndex(text); at != nil {
			value = text[:at[0]]
		}
		if jumps := jumpsBegin().FindStringIndex(value); jumps != nil && !strings.ContainsAny(value, `/\`) {
			left.WriteString(value[jumps[0]:] + ";")
			value = value[:jumps[0]]
		}
		if err := h.setTyped(key, textLine{line.line, trimValue(value)}); err != nil {
			return "", err
		}
	}
	return left.String(), nil
}

func trimValue(value string) string {
	return strings.TrimRight(strings.TrimLeft(value, " \t,;|\"'“‘*_`["), " \t,;.|\"'”’*_`]}")
}

func (h *headers) setTyped(key string, value textLine) error {
	switch {
	case value.text == "" && key == "board": // it introduces a picture
		return nil
	case value.text == "":
		return errorAt(value.line, "%s has no value; name its holes on the same line, or remove it", key)
	case key == "pegs" && strings.Trim(value.text, "0123456789") == "": // a count of pegs
		return nil
	case key != "board" && strings.Contains(value.text, " "):
		value.text = holeWords().ReplaceAllString(strings.ReplaceAll(value.text, `"`, ""), "")
	}
	return h.set(key, value)
}

// takeBare keeps a header that lacks its colon, if its value leaves no doubt.
func (h *headers) takeBare(line textLine) (rest string, err error) {
	match := bareHeader().FindStringSubmatch(line.text)
	if match == nil {
		return line.text, nil
	}
	key, value := strings.ToLower(match[1]), trimValue(match[2])
	if _, known := builtInName(value); key == "board" && known || key != "board" && holeList().MatchString(value) {
		return "", h.set(key, textLine{line.line, value})
	}
	return line.text, nil
}

// nearMiss returns the key that a word is a slip of the pen for: one letter
// wrong, two swapped, or another ending, as in "vacancy".
func nearMiss(word string, keys []string) (string, bool) {
	const stem = 5
	if len(word) > 12 || slices.Contains(keys, word) {
		return "", false
	}
	letters := func(s string) []byte { return slices.Sorted(slices.Values([]byte(s))) }
	for _, key := range keys {
		distance := levenshtein.ComputeDistance(word, key)
		if distance <= 1 || distance == 2 && slices.Equal(letters(word), letters(key)) ||
			len(key) > stem && strings.HasPrefix(word, key[:stem]) && !strings.Contains(word, " ") {
			return key, true
		}
	}
	return "", false
}
