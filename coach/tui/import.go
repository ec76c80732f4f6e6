package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// An importScreen takes a game from a paste, a file or the keyboard.
type importScreen struct {
	app     *App
	field   *field
	board   string // empty to go by the record's own header
	given   string // the last text or path, to read again on another board
	problem error
	reading job
}

func (a *App) openImport() { a.importScreen() }

// importScreen opens the screen and returns it.
func (a *App) importScreen() *importScreen {
	s := &importScreen{app: a}
	s.field = newTallField("jumps or file", func(typed string) error {
		if typed == "" {
			return errors.New("type the jumps or a file's path first, or paste them")
		}
		s.take(typed)
		return nil
	})
	a.push(s)
	return s
}

func (s *importScreen) enter() {}

// paste adds to what is being typed, and otherwise reads the paste at once.
// It goes into the field too, so that a slip can be mended in place.
func (s *importScreen) paste(pasted string) {
	pasted = strings.TrimSpace(pasted)
	fits := len(pasted) <= longestField
	if typed := s.field.text(); fits && typed != "" && typed != s.given {
		s.app.complain(s.field.paste(pasted))
		return
	}
	if s.field.setText(""); fits {
		s.field.setText(pasted)
	}
	s.take(pasted)
}

func (s *importScreen) take(given string) {
	type outcome struct {
		record notation.Record
		err    error
	}
	s.given, s.problem = given, nil
	board := s.board
	background(s.app, &s.reading, func(context.Context) (o outcome) {
		o.record, o.err = readImport(given, board)
		return o
	}, func(o outcome) {
		if ambiguous, ok := errors.AsType[*notation.AmbiguousError](o.err); ok {
			s.app.push(newReadingsScreen(s.app, ambiguous.Readings))
		} else if s.problem = o.err; o.err == nil {
			s.app.push(newImportedScreen(s.app, o.record))
		}
	})
}

// readImport reads the file that the text names or, if it names none, the text itself.
func readImport(given, board string) (notation.Record, error) {
	opts := notation.ReadOptions{Setup: notation.Setup{Board: board}}
	path := typedPath(given)
	info, missing := os.Stat(path)
	if missing != nil {
		r, err := notation.ReadRecord(given, opts)
		looksLikePath := filepath.IsAbs(path) || !strings.ContainsAny(path, " \n") && (len(filepath.Ext(path)) == len(".txt") || errors.Is(err, notation.ErrNoJump))
		if err != nil && looksLikePath {
			err = fmt.Errorf("there is no file called %s, and no jump found in that text", shortened(path, widestText))
		}
		return r, err
	}
	if !info.Mode().IsRegular() {
		return notation.Record{}, fmt.Errorf("%s is not a plain file; name a text file", path)
	}
	text, err := notation.ReadFile(path)
	if err != nil {
		return notation.Record{}, err
	}
	opts.Dir = filepath.Dir(path)
	return notation.ReadRecord(text, opts)
}

func (s *importScreen) nextBoard() {
	s.board = following(append([]string{""}, notation.BoardNames()...), s.board)
	if s.problem != nil {
		s.take(s.given)
	}
}

func (s *importScreen) view() page {
	p := page{title: "Import a game", field: s.field, paste: s.paste}
	if s.problem != nil {
		p.text.line(styled(toneBad|toneBold, "✗ Nothing was imported"))
		p.text.line(styled(toneBad, sentence(s.problem.Error())))
		if s.field.text() != "" {
			p.text.line(plain("Mend it below, with the arrow keys, and press Enter."))
		}
		p.text.gap()
	}
	p.text.line(plain("Paste a move list, type the jumps below, or type the path of a file."))
	board := s.board
	if board == "" {
		board = notation.DefaultBoard + ", unless the text names another"
	}
	p.text.offer("Tab", "Board: "+board, s.nextBoard)
	p.text.gap()
	p.text.heading("These spellings, and others like them, all work")
	for _, example := range []string{"d2-d4 f3-d3 e1-e3", "1. d2 down  2. f3 left  3. e1 down", "5 to 17, 12 to 10, 3 to 11", "(2,4)-(4,4) (3,6)-(3,4) (1,5)-(3,5)"} {
		p.text.row(styled(toneDim, "  "+example))
	}
	p.text.gap()
	p.text.say(tonePlain, "The game starts with the hole empty that the first jump lands in. For another start, begin with \"pegs: d2 c3 d3\" or \"vacant: d2 d4\".")
	p.keys = []key{
		{name: "Enter", label: "read", help: "read what is typed", do: func() { s.app.submit(s.field) }},
		{name: "Tab", label: "board", help: "choose the board", do: s.nextBoard},
	}
	return p
}
