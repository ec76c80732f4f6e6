// Package lessons reads lesson files: Markdown with front matter, and fenced
// blocks that describe tasks. It only parses. It knows nothing of search, of
// whether a lesson is true, or of how one is shown.
package lessons

import (
	"fmt"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// A Lesson is one file of a course. It is read-only once parsed.
type Lesson struct {
	ID       string // the file's name without ".md"
	File     string
	Number   int // its place in the course, from 1
	Title    string
	Part     string
	Mistakes []string // the flags and reasons that it teaches about, main one first
	Themes   []string // the drill themes that practise it
	Summary  Text
	Steps    []*Step
	Links    []Link // to other lessons
}

// A Link leads to another lesson.
type Link struct {
	ID   string
	Line int
}

// A Step is some text and one task, as the teacher wrote it.
type Step struct {
	Title         string
	Line          int  // where its task block opens
	Before, After Text // After is shown once the task is done

	Do      string      // the kind of task
	Help    string      // guided, silent or exam
	Game    engine.Game // the task starts where this game stands
	Jumps   []engine.Jump
	Notes   map[int]string // by the number of jumps watched
	Answer  Query          // the jumps to accept, or the holes to mark
	Shape   engine.Position
	Limit   int // the value of moves, leave or until; 0 if not given
	Options []Option
	Hints   []string
	Traps   []Trap
	Claims  []Claim
	Show    []Overlay
	Counts  []Count // its own, then those of earlier steps
}

// An Option is one answer to choose from.
type Option struct {
	Text  string
	Right bool
	Reply string
	Means *Claim // holds just when the option is right
}

// A Trap is a wrong answer that has a reply of its own: jumps, or a hole in a marking task.
type Trap struct {
	Line  int
	Jumps []engine.Jump
	Hole  engine.Position
	Reply string
}

// An Overlay is something to draw over the board, such as "count" with a count's name.
type Overlay struct {
	Line       int
	Kind, Name string
	Brief      bool // its letters or weights and its figures are drawn, without the words that explain them
	Bare       bool // like Brief, but the figures wait until the task is done
}

// A Count is a set of weights drawn in a lesson. It need not be a true count.
type Count struct {
	Name    string
	Board   *engine.Board
	Weights invariant.Count
	Blanks  engine.Position // the weights that the learner fills in
}

// An Error is a fault at one line of a lesson file.
type Error struct {
	File string
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }

func (e *Error) Unwrap() error { return e.Err }
