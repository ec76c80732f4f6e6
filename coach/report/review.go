package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/course"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Review is a game's review laid out for reading, as text or as a web page.
type Review struct {
	Title, Puzzle string
	Summary       scene // with the last position
	Sections      []section
	Bars          []Bar
	Rows          []jumpRow
	Record        string
}

// A section explains one mistake, or a puzzle that was lost from the start.
type section struct {
	Number  int
	Heading string
	Scenes  []scene
}

type jumpRow struct {
	Bar
	Jump  string
	Flags []coach.Flag // only the notable ones
	Note  string       // what the coach would have said in play
}

// NewReview lays out a review whose mistakes have been explained. The name says
// which game it is, and may be empty. If the puzzle was lost before the first
// jump, hopeless says why. The next lesson suits the learner's progress.
func NewReview(name string, r coach.Review, summary []string, hopeless coach.Reason, learnt course.Progress) Review {
	g := r.Game
	out := Review{Title: "Review", Puzzle: puzzleTitle(g.Puzzle), Bars: Graph(r), Record: notation.WriteGame(g)}
	if name != "" {
		out.Title += ": " + name
	}
	out.Summary = scene{"The last position", Diagram{Puzzle: g.Now()}, []string{strings.Join(summary, " ")}}
	if !r.Complete() {
		out.Summary.add("Some jumps are not judged, because the search ran out of time or memory. A larger --budget may settle them.")
	}
	if mistakes := r.Mistakes(); len(mistakes) > 0 {
		if l, ok := learnt.ForMistake(course.Builtin(), mistakes[0].Kind()...); ok {
			out.Summary.add(fmt.Sprintf("Next lesson: %s (pegcoach learn %d).", l.Title, l.Number))
		}
	}
	if hopeless.Kind != coach.NoReason {
		out.Sections = []section{{0, "Why the goal was out of reach from the start", reasonScenes("The start", g.Puzzle, hopeless)}}
	}
	for _, cr := range r.Jumps {
		row := jumpRow{Bar: out.Bars[cr.Number], Jump: g.Puzzle.Board.JumpName(cr.Jump), Flags: notable(cr.Flags)}
		if len(row.Flags) > 0 {
			row.Note = cr.Note(coach.Guided).Text
		}
		out.Rows = append(out.Rows, row)
		if cr.Mistake {
			out.Sections = append(out.Sections, mistakeSection(cr))
		}
	}
	return out
}

func notable(flags []coach.Flag) (kept []coach.Flag) {
	for _, f := range flags {
		if f.Notable {
			kept = append(kept, f)
		}
	}
	return kept
}

func mistakeSection(cr coach.Critique) section {
	choice := scene{
		Caption:    fmt.Sprintf("Before jump %d", cr.Number),
		Diagram:    Diagram{Puzzle: cr.Before, Played: []engine.Jump{cr.Jump}, Arrows: cr.Better},
		Paragraphs: []string{Alternatives(cr)},
	}
	choice.add(flagParagraphs(notable(cr.Flags))...)
	s := section{cr.Number, strings.TrimSuffix(cr.Headline(), "."), []scene{choice}}
	if cr.LostTheGame() {
		s.Scenes = append(s.Scenes, reasonScenes(fmt.Sprintf("After jump %d", cr.Number), cr.After, cr.Reason)...)
	} else if line := cr.Was.Best.Line; len(line) > 0 {
		opening := "The best line found from here: "
		if cr.Was.Best.Proved() {
			opening = "The best line from here: "
		}
		s.Scenes[0].add(opening + MoveList(cr.Before.Board, line) + ".")
	}
	return s
}

// flagParagraphs tells what could be seen at a mistake. It says only once that
// this proves nothing, and of the counts that ran out it names one.
func flagParagraphs(flags []coach.Flag) (paragraphs []string) {
	var beside []string
	var overspent string
	for _, f := range flags {
		switch {
		case f.Spare < 0 && (overspent == "" || f.Truth == coach.Cause):
			overspent = f.Sentence()
		case f.Spare >= 0 && f.Truth == coach.Cause:
			paragraphs = append(paragraphs, f.Sentence())
		case f.Spare >= 0:
			beside = append(beside, f.Text)
		}
	}
	if overspent != "" {
		paragraphs = append(paragraphs, overspent)
	}
	if len(beside) > 0 {
		paragraphs = append(paragraphs, "Seen after it, though not proved to be the cause: "+strings.Join(beside, " "))
	}
	return paragraphs
}

// Text prints the review for a terminal.
func (r Review) Text(w io.Writer) error {
	var s sheet
	s.heading(r.Title + " (" + r.Puzzle + ")")
	for _, paragraph := range r.Summary.Paragraphs {
		s.paragraph(paragraph)
	}
	for _, section := range r.Sections {
		s.heading(section.Heading)
		for _, sc := range section.Scenes {
			s.scene(sc)
		}
	}
	if len(r.Rows) == 0 {
		return s.writeTo(w)
	}
	s.heading("Every jump")
	const longestBar = 16
	tallest := max(Tallest(r.Bars), longestBar)
	rows := []string{" #\tjump\tafter it\tbest finish\tflags"}
	if !r.Graphed() {
		rows[0] = " #\tjump\tafter it\t\tflags"
	}
	for _, row := range r.Rows {
		if row.Mistake {
			row.Jump += " mistake"
		}
		var finish string
		if r.Graphed() {
			finish = fmt.Sprintf("%2s %s", row.Label(), strings.Repeat("#", (row.Pegs*longestBar+tallest-1)/tallest))
		}
		flags := strings.Join(flagKinds(row.Flags), "\n\t\t\t\t") // one to a line, to keep the table narrow
		rows = append(rows, fmt.Sprintf("%2d\t%s\t%s\t%s\t%s", row.Number, row.Jump, row.Standing, finish, flags))
	}
	s.table(rows)
	return s.writeTo(w)
}

// HTML writes the review as one page that needs no other file.
func (r Review) HTML(w io.Writer) error { return templates().ExecuteTemplate(w, "review", r) }

// Graphed reports whether the game has jumps, and a goal for which the best finish means something.
func (r Review) Graphed() bool { return len(r.Rows) > 0 && !r.Bars[0].Moot }

// Height returns a bar's height in the page's graph, in per cent. The rest is for its label.
func (r Review) Height(b Bar) int {
	if b.Pegs == 0 {
		return 40
	}
	return 84 * b.Pegs / max(4, Tallest(r.Bars))
}
