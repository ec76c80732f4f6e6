package tui

import (
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestAWindowTooSmallSaysSoAndLosesNothing(t *testing.T) {
	d := launch(t, playCentral(t))
	d.typeText("d2d4 d5")
	d.resize(40, 10)
	d.want("needs at least 50x18")
	d.typeText("uq")
	d.resize(60, 20)
	d.typeText("d3")
	d.want("pegs 30")
}

func TestAnASCIITerminalGetsOnlyASCII(t *testing.T) {
	d := setup{charset: "US-ASCII", width: 200, height: 60}.launch(t, playCentral(t))
	d.typeText(enginetest.QuickestLoss + "w")
	if screen := d.screen(); strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("drew:\n%s", screen)
	}
}

func TestEveryGlyphInTheSourceHasAnASCIIStandIn(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(file, -1, len(source)), source, nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF && !strings.HasSuffix(file, "_test.go"); _, kind, literal = s.Scan() {
			if unquoted, err := strconv.Unquote(literal); err == nil {
				literal = unquoted
			}
			for _, r := range literal {
				if r != '?' && (theme{ascii: true}).glyph(r) == '?' {
					t.Errorf("%s draws %c; add it to asciiGlyphs", file, r)
				}
			}
		}
	}
}

func TestColoursKeepToWhatTheTerminalHas(t *testing.T) {
	for colour := range tone(len(palette)) {
		for _, depth := range []int{0, 8, 256} {
			foreground, background, _ := theme{colours: depth}.style(colour).Decompose()
			if background != tcell.ColorDefault || foreground != tcell.ColorDefault && int(foreground-tcell.ColorValid) >= depth {
				t.Errorf("tone %d with %d colours is %v on %v", colour, depth, foreground, background)
			}
		}
	}
}

// A noticeBoard is a screen that shows a person's own words everywhere it can.
type noticeBoard struct{ words string }

func (s noticeBoard) enter() {}

func (s noticeBoard) view() page {
	p := page{title: s.words, menu: &menu{items: []menuItem{{label: s.words, do: func() {}}}}}
	p.text.say(tonePlain, s.words)
	return p
}

func TestMarkupAndControlCharactersStayText(t *testing.T) {
	d := launch(t, showing(noticeBoard{"[red]d4[-] \x1b[2J\a\u009b日本"}))
	if screen := d.screen(); strings.Count(screen, "[red]d4[-] [2J日本") != 3 {
		t.Errorf("drew:\n%s", screen)
	}
}

func TestWrappingLosesNothingAndFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SliceOf(rapid.StringOf(rapid.SampledFrom([]rune("ab-  日")))).Draw(t, "pieces")
		width := rapid.IntRange(4, 30).Draw(t, "width")
		p := paragraph{hang: rapid.IntRange(0, 20).Draw(t, "hang")}
		for _, piece := range pieces {
			p.spans = append(p.spans, plain(piece))
		}
		var all string
		for _, row := range p.rows(width) {
			var line string
			for _, s := range row {
				line += s.text
			}
			if all += line; cellsOf(line) > width {
				t.Fatalf("%q is wider than %d", line, width)
			}
		}
		if got, want := strings.ReplaceAll(all, " ", ""), strings.ReplaceAll(strings.Join(pieces, ""), " ", ""); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestEveryKeyIsAButtonInTheHelp(t *testing.T) {
	d := setup{width: 60, height: 20}.launch(t, playCentral(t))
	d.clickHoles("d2 d4")
	d.click("u undo")
	d.want("pegs 32")
	d.click("? help")
	for range 3 {
		if !d.shows("show this game as text") {
			d.click("more (j)")
		}
	}
	d.click("show this game as text")
	d.want("board: english")
}

func TestCtrlCQuitsFromAnywhere(t *testing.T) {
	d := launch(t, Home)
	d.click("Play")
	d.press("?", "Ctrl-C")
	<-d.ended
}
