package tui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	table "github.com/yuin/goldmark/extension/ast"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/lessons"
)

// A prose is Markdown laid out for the terminal, with what it names.
type prose struct {
	text  text
	holes engine.Position
	jumps []engine.Jump
	links []string // the IDs of the lessons that it links to
}

// A typesetter turns goldmark's tree into a prose.
type typesetter struct {
	prose
	source lessons.Text
	board  *engine.Board
	follow func(id string)
}

// typeset lays out Markdown that speaks of a board. A click on a link to a lesson calls follow.
func typeset(source lessons.Text, b *engine.Board, follow func(id string)) prose {
	t := typesetter{source: source, board: b, follow: follow}
	for _, block := range source.Blocks {
		t.block(block, "", tonePlain)
		t.text.gap()
	}
	return t.prose
}

// marks shows on a position what the prose names: jumps that can be made as arrows, and holes underlined.
func (p prose) marks(pegs engine.Position) (m marks) {
	m.tint(p.holes, toneAccent|toneUnderline)
	for _, j := range p.jumps {
		if pegs.Allows(j) {
			m.arrow(toneAccent, j)
		}
	}
	return m
}

// block sets a block. Its first row starts with lead, and the rest are indented as far.
func (t *typesetter) block(node ast.Node, lead string, style tone) {
	switch node := node.(type) {
	case *ast.Heading:
		t.text.item(styled(toneDim, lead), t.inline(node, style|toneBold, nil)...)
	case *ast.Paragraph, *ast.TextBlock:
		t.text.item(styled(toneDim, lead), t.inline(node, style, nil)...)
	case *ast.Blockquote:
		t.children(node, lead+"│ ", style|toneItalic)
	case *ast.List:
		number := node.Start
		for item := node.FirstChild(); item != nil; item = item.NextSibling() {
			bullet := "• "
			if node.IsOrdered() {
				bullet = fmt.Sprintf("%d. ", number)
			}
			t.children(item, lead+bullet, style)
			lead, number = blanked(lead), number+1
		}
	case *table.Table:
		t.table(node, lead)
	case *ast.ThematicBreak:
		t.text.row(styled(toneDim, lead+"────────"))
	case *ast.FencedCodeBlock, *ast.CodeBlock:
		for line := range strings.Lines(string(node.Lines().Value(t.source.Source))) {
			t.text.row(plain(blanked(lead) + "  " + notation.Printable(strings.TrimRight(line, "\n"))))
		}
	}
}

func (t *typesetter) children(parent ast.Node, lead string, style tone) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		t.block(child, lead, style)
		if _, quoted := parent.(*ast.Blockquote); !quoted {
			lead = blanked(lead)
		}
	}
}

func blanked(s string) string { return strings.Repeat(" ", cellsOf(s)) }

// table lines up the columns, and lets the last one wrap.
func (t *typesetter) table(node *table.Table, lead string) {
	var rows [][][]span
	widths := make([]int, len(node.Alignments))
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		style := tonePlain
		if _, isHeader := row.(*table.TableHeader); isHeader {
			style = toneBold
		}
		var cells [][]span
		for cell := row.FirstChild(); cell != nil && len(cells) < len(widths); cell = cell.NextSibling() {
			spans := t.inline(cell, style, nil)
			widths[len(cells)] = max(widths[len(cells)], widthOf(spans))
			cells = append(cells, spans)
		}
		rows = append(rows, cells)
	}
	for _, cells := range rows {
		line := paragraph{spans: []span{plain(blanked(lead))}}
		for column, cell := range cells {
			line.hang = widthOf(line.spans)
			if line.spans = append(line.spans, cell...); column+1 < len(cells) {
				line.spans = append(line.spans, plain(strings.Repeat(" ", widths[column]-widthOf(cell)+2)))
			}
		}
		t.text = append(t.text, line)
	}
}

func widthOf(spans []span) (cells int) {
	for _, s := range spans {
		cells += cellsOf(s.text)
	}
	return cells
}

const colourBits = toneBold - 1

func (t *typesetter) inline(parent ast.Node, style tone, do func()) (spans []span) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		inner, action := style, do
		switch node := node.(type) {
		case *ast.Text:
			spans = append(spans, t.words(t.source.Words(node), style, do)...)
		case *ast.AutoLink:
			spans = append(spans, styled(style|toneUnderline, string(node.URL(t.source.Source))))
		case *ast.Emphasis:
			inner |= [...]tone{1: toneItalic, 2: toneBold}[node.Level]
		case *ast.CodeSpan:
			inner = style&^colourBits | toneKey
		case *ast.Link:
			id, isLesson := lessons.LinkedLesson(node)
			if !isLesson {
				spans = append(append(spans, t.inline(node, style, do)...), styled(toneDim, " ("+string(node.Destination)+")"))
				continue
			}
			if !slices.Contains(t.links, id) {
				t.links = append(t.links, id)
			}
			inner, action = style&^colourBits|toneAccent|toneUnderline, func() { t.follow(id) }
		}
		spans = append(spans, t.inline(node, inner, action)...)
	}
	return spans
}

var namedHoles = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b[a-i][1-9](-[a-i][1-9])*\b`) })

// words splits text so that the holes and jumps in it stand out, and notes them.
func (t *typesetter) words(s string, style tone, do func()) (spans []span) {
	done := 0
	for _, at := range namedHoles().FindAllStringIndex(s, -1) {
		name := s[at[0]:at[1]]
		holes, err := notation.Holes(t.board, strings.ReplaceAll(name, "-", " "))
		if err != nil {
			continue
		}
		jumps, _ := lessons.Jumps(t.board, []string{name}) // a lone hole, or a diagonal, gives none
		t.holes, t.jumps = t.holes|holes, append(t.jumps, jumps...)
		spans = append(spans, link(style, s[done:at[0]], do), link(style&^colourBits|toneAccent, name, do))
		done = at[1]
	}
	return append(spans, link(style, s[done:], do))
}
