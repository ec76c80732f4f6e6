package coach

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Play is a game in progress, with what was taken back and what help it had.
// It never searches and belongs to one goroutine; hand its Game to others.
type Play struct {
	record notation.Record
	line   []engine.Jump // the game's jumps, and then those that Redo would make
	level  Level
}

// A Score is what the scoreboard shows.
type Score struct {
	Pegs  int // left on the board
	Jumps int // made so far; each undo adds one
	Open  int // jumps that can be made now
}

// Resume goes on with a recorded game, which may have no jumps yet. Jumps that
// had just been undone can still be redone.
func Resume(r notation.Record, level Level) *Play {
	p := &Play{record: r, line: r.Game.Jumps, level: level}
	if last := len(r.Abandoned) - 1; last >= 0 && begins(r.Abandoned[last], r.Game.Jumps) {
		p.line, p.record.Abandoned = r.Abandoned[last], r.Abandoned[:last]
	}
	p.moveTo(len(r.Game.Jumps))
	return p
}

// Record returns all that needs saving. Later play does not change it.
func (p *Play) Record() notation.Record {
	r := p.record
	if p.CanRedo() {
		r.Abandoned = keep(r.Abandoned, p.line)
	}
	if r.Help == "" && len(p.line) == 0 {
		r.Help = p.level.String()
	}
	return r
}

// Game returns the game as it stands. Later play does not change it.
func (p *Play) Game() engine.Game { return p.record.Game }

// Line returns the game with the jumps that Redo would make.
func (p *Play) Line() engine.Game { return engine.Game{Puzzle: p.Game().Puzzle, Jumps: p.line} }

// Now returns the puzzle as it stands.
func (p *Play) Now() engine.Puzzle { return p.Game().Now() }

// Score returns the scoreboard.
func (p *Play) Score() Score {
	now := p.Now()
	// A jump that was taken back counts twice: once made, and once undone.
	return Score{Pegs: now.Pegs.Count(), Jumps: p.made() + 2*p.record.Undos, Open: len(now.Legal())}
}

// Level returns the level of help in force.
func (p *Play) Level() Level { return p.level }

// SetLevel changes the level of help. Before the first jump that leaves no trace.
func (p *Play) SetLevel(level Level) {
	if p.level = level; p.made() > 0 && !Over(p.Now()) {
		p.noteLevel()
	}
}

// Asked records that the player asked for a hint, a verdict, a reason or the
// solution. Asking once the game is won does not count.
func (p *Play) Asked() {
	if !p.Now().Solved() {
		p.record.Hints++
	}
}

// Helped reports whether the coach has spoken or been asked during the game.
func (p *Play) Helped() bool { return Helped(p.Record()) }

// Helped reports whether the coach spoke or was asked during a recorded game.
func Helped(r notation.Record) bool {
	level, known := ParseLevel(r.Help)
	return r.Hints > 0 || known && level != Silent
}

// Jump makes the jump from one hole to another, or says why it is not legal.
func (p *Play) Jump(from, to engine.Hole) (engine.Jump, error) {
	now := p.Now()
	j, err := now.Board.Jump(now.Pegs, from, to)
	if err == nil {
		p.Make(j)
	}
	return j, err
}

// Make makes a legal jump. If it leaves a line that was undone, that line is kept.
func (p *Play) Make(j engine.Jump) {
	if !p.CanRedo() || p.line[p.made()] != j {
		if p.CanRedo() {
			p.record.Abandoned = keep(p.record.Abandoned, p.line)
		}
		p.line = p.Game().Play(j).Jumps
	}
	p.Redo()
}

// CanRedo reports whether an undone jump is waiting.
func (p *Play) CanRedo() bool { return p.made() < len(p.line) }

// Redo makes the jump that was last undone, if there is one.
func (p *Play) Redo() bool {
	if !p.CanRedo() {
		return false
	}
	p.moveTo(p.made() + 1)
	p.noteLevel()
	return true
}

// Undo takes back the last jump, if there is one.
func (p *Play) Undo() bool { return p.BackTo(p.made() - 1) }

// BackTo takes back all but the first n jumps, and reports whether there were any.
func (p *Play) BackTo(n int) bool {
	if n < 0 || n >= p.made() {
		return false
	}
	p.record.Undos += p.made() - n
	p.moveTo(n)
	p.noteLevel()
	return true
}

func (p *Play) made() int { return len(p.record.Game.Jumps) }

func (p *Play) moveTo(n int) { p.record.Game.Jumps = p.line[:n:n] }

func (p *Play) noteLevel() {
	if used, known := ParseLevel(p.record.Help); !known || p.level < used {
		p.record.Help = p.level.String()
	}
}

// keep returns the lines with one more at the end, less those that it begins with.
func keep(lines [][]engine.Jump, line []engine.Jump) [][]engine.Jump {
	lines = slices.DeleteFunc(slices.Clone(lines), func(kept []engine.Jump) bool { return begins(line, kept) })
	return append(lines, line)
}

func begins(line, start []engine.Jump) bool {
	return len(start) <= len(line) && slices.Equal(line[:len(start)], start)
}
