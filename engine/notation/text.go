package notation

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the most bytes that a record, board or lesson file may hold.
const MaxFileSize = 1 << 20

// ErrTooLarge refuses input of more than MaxFileSize bytes.
var ErrTooLarge = errors.New("this is larger than 1 MiB, the limit for a record, board or lesson; is it the right file?")

// A LineError says what is wrong on one line of a text.
type LineError struct {
	Line int // from 1
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

func errorAt(line int, format string, args ...any) error {
	return &LineError{line, fmt.Errorf(format, args...)}
}

// ReadText reads a person's file or stream as Clean text. It stops reading at MaxFileSize.
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxFileSize {
		return "", ErrTooLarge
	}
	return Decode(data)
}

// Decode turns the bytes of a text file into Clean text.
func Decode(data []byte) (string, error) {
	data, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), data)
	return Clean(string(data)), err
}

// ReadFile is ReadText for a path. Its errors name the file.
func ReadFile(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", unreadable(path, err)
	}
	defer f.Close()
	text, err := ReadText(f)
	if err != nil {
		return "", unreadable(path, err)
	}
	return text, nil
}

func unreadable(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot read %s: %w", Clean(path), err)
}

// colourCode matches what a terminal's colours leave in copied or piped text.
var colourCode = pattern(`\x1b\[[0-9;:]*[mK]`)

// Clean makes outside text safe to show: every line ends in a line feed alone,
// and tabs are the only other control characters left.
func Clean(text string) string {
	if strings.Contains(text, "\x1b[") {
		text = colourCode().ReplaceAllString(text, "")
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case '\t':
			return r
		case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
			return '\n'
		case '\u00ad', '\u200b', '\u2060', '\ufeff': // invisible, and common in text from the web
			return -1
		}
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// Printable turns tabs and line ends into spaces and drops other control
// characters, so that text stays on its line and cannot steer a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !unicode.IsControl(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return -1
	}, text)
}

// quote shows a person's own text in a message, cut short if it is long.
func quote(text string) string {
	const most = 40
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "..."
	}
	return `"` + Clean(text) + `"`
}
