package lessons

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"go.abhg.dev/goldmark/frontmatter"
	"go.yaml.in/yaml/v3"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// maxLineLength keeps parsing quick: goldmark's work can grow with the square of a line.
const maxLineLength = 2000

// A reader holds one lesson file while it is parsed, and gathers its faults.
type reader struct {
	lesson     *Lesson
	source     []byte
	lineStarts []int
	board      *engine.Board
	counts     []Count // drawn so far, latest step first
	faults     []error
}

// Parse reads one lesson. Its error lists every fault found, each with file and line.
func Parse(file string, in io.Reader) (*Lesson, error) {
	content, err := notation.ReadText(in)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	content = strings.ReplaceAll(content, "\u00a0", " ") // Markdown takes no other space after ## or -
	// Front matter has to come first, so blank lines above it are only counted.
	trimmed := strings.TrimLeft(content, " \t\n")
	r := &reader{lesson: &Lesson{ID: lessonID(file), File: file}}
	r.lineStarts = make([]int, strings.Count(content[:len(content)-len(trimmed)], "\n"))
	for line := range strings.Lines(trimmed) {
		r.lineStarts = append(r.lineStarts, len(r.source))
		if utf8.RuneCountInString(line) > maxLineLength {
			return nil, &Error{file, len(r.lineStarts), fmt.Errorf("this line is longer than %d characters; break it up", maxLineLength)}
		}
		r.source = append(append(r.source, strings.TrimRight(line, " \t\n")...), '\n')
	}

	format := frontmatter.Format{Name: "YAML", Delim: '-', Unmarshal: decodeKnownFields}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table, &frontmatter.Extender{Formats: []frontmatter.Format{format}}))
	context := parser.NewContext()
	document := markdown.Parser().Parse(text.NewReader(r.source), parser.WithContext(context))
	if r.readFrontMatter(frontmatter.Get(context), document); len(r.faults) == 0 {
		r.readSteps(document)
		r.readLinks(document)
	}
	if len(r.faults) > 0 {
		return nil, errors.Join(r.faults...)
	}
	return r.lesson, nil
}

func (r *reader) fail(line int, err error) {
	if err != nil {
		r.faults = append(r.faults, &Error{r.lesson.File, line, err})
	}
}

func (r *reader) failf(line int, format string, args ...any) {
	r.fail(line, fmt.Errorf(format, args...))
}

// lineAt returns the number of the line that holds a byte of the source.
func (r *reader) lineAt(offset int) int {
	after, _ := slices.BinarySearch(r.lineStarts, offset+1)
	return max(1, after)
}

func decodeKnownFields(raw []byte, into any) error {
	decoder := yaml.NewDecoder(bytes.NewReader(raw))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != io.EOF {
		return err
	}
	return nil
}

func (r *reader) readFrontMatter(data *frontmatter.Data, document ast.Node) {
	top := r.lineAt(0)
	if data == nil {
		r.failf(top, `a lesson starts with front matter: a line "---", then "title: ...", then "---"`)
		return
	}
	if !document.HasChildren() {
		r.failf(top, `nothing follows the front matter; close it with a line "---" and add steps below`)
		return
	}
	front := struct {
		Title, Part, Board string
		Mistakes, Themes   []string
	}{Board: notation.DefaultBoard}
	if err := data.Decode(&front); err != nil {
		r.failFrontMatter(top, err)
		return
	}
	l := r.lesson
	l.Title, l.Part, l.Mistakes, l.Themes = oneLine(front.Title), oneLine(front.Part), front.Mistakes, front.Themes
	if l.Title == "" {
		r.failf(top, `the front matter needs a "title:"`)
	}
	var err error
	r.board, err = notation.Board(front.Board)
	r.fail(top, err)
}

// failFrontMatter moves the YAML library's line number into the file's terms.
func (r *reader) failFrontMatter(top int, err error) {
	line, cause := top, err.Error()
	if found := regexp.MustCompile(`line (\d+): (.*?)(?: in type .*)?(?:\n|$)`).FindStringSubmatch(cause); found != nil {
		n, _ := strconv.Atoi(found[1])
		line, cause = top+n, found[2]
	}
	r.failf(line, "front matter: %s; it takes title, part, board, mistakes: [...] and themes: [...], and a value with a colon needs quotes", cause)
}

func (r *reader) readSteps(document ast.Node) {
	var step *Step
	var headings []int
	prose := &r.lesson.Summary
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		heading, isHeading := node.(*ast.Heading)
		block, isBlock := node.(*ast.FencedCodeBlock)
		switch {
		case isHeading && heading.Level == 2:
			step = &Step{Title: Text{r.source, []ast.Node{node}}.Plain()}
			r.lesson.Steps, prose = append(r.lesson.Steps, step), &step.Before
			headings = append(headings, r.lineAt(node.Pos()))
		case isBlock && strings.EqualFold(string(block.Language(r.source)), "task"):
			line := r.lineAt(block.Info.Segment.Start)
			if step == nil || step.Line != 0 {
				r.failf(line, `each task needs a "## heading" of its own above it`)
				continue
			}
			step.Line, prose = line, &step.After
			r.readTask(step, string(block.Lines().Value(r.source)))
		default:
			prose.Source, prose.Blocks = r.source, append(prose.Blocks, node)
		}
	}
	for i, step := range r.lesson.Steps {
		if step.Line == 0 {
			r.failf(headings[i], "the step %q has no ```task block", step.Title)
		}
	}
	if step == nil {
		r.failf(r.lineAt(0), `the lesson has no steps; each starts with a "## heading"`)
	}
}

func (r *reader) readLinks(document ast.Node) {
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if link, ok := node.(*ast.Link); ok && entering {
			if id, ok := LinkedLesson(link); ok {
				r.lesson.Links = append(r.lesson.Links, Link{ID: id, Line: r.lineAt(link.Pos())})
			}
		}
		return ast.WalkContinue, nil
	})
}

// LinkedLesson returns the ID that a link names, unless it leads to the web.
func LinkedLesson(link *ast.Link) (id string, ok bool) {
	target, err := url.Parse(string(link.Destination))
	if err != nil {
		return string(link.Destination), true
	}
	return strings.TrimSuffix(strings.TrimPrefix(target.Path, "./"), ".md"), target.Scheme == ""
}
