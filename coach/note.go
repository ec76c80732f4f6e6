package coach

import (
	"fmt"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A Tone says how a note should look.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Praise
	Caution
	Alarm
)

// A Note is the one thing that the coach says about a jump. Most jumps get the
// zero Note, which says nothing.
type Note struct {
	Text      string
	Tone      Tone
	Holes     engine.Position // what the text points at
	OfferUndo bool            // there is an undo point to go back to
}

const (
	longChain    = 3 // jumps in the shortest chain that is praised
	forcedFinish = 4 // with this few jumps to go, lone pegs are just how a game ends
	quietJumps   = 6 // jumps after one remark on lone pegs before the next
)

// Note returns the one remark on a jump at a level of help.
func (cr Critique) Note(level Level) Note {
	switch {
	case level == Silent:
		return Note{}
	case level == Notes:
		return cr.remark(cr.seen, true, Note{})
	case cr.LostTheGame():
		return Note{Text: lossWords(cr.After, cr.Now), Tone: Alarm, Holes: cr.Jump.Holes(), OfferUndo: true}
	case cr.Mistake:
		return Note{Text: "That jump " + cr.effect() + ".", Tone: Caution, Holes: cr.Jump.Holes()}
	}
	return cr.remark(cr.Flags, cr.endedChainSound, Note{Text: "Nicely done.", Tone: Praise})
}

// remark picks what matters most among some flags, or else the chain that the
// jump ended. Good habits are told in the manner of the given praise.
func (cr Critique) remark(flags []Flag, withChain bool, praise Note) Note {
	for _, kind := range []heuristics.Kind{
		heuristics.Block, heuristics.CountSpent, heuristics.NeglectedArm, heuristics.ArmTip,
		heuristics.Island, heuristics.LonePair, heuristics.Chain, heuristics.Outward,
	} {
		i := slices.IndexFunc(flags, func(f Flag) bool { return f.Notable && f.Kind == kind })
		switch {
		case i >= 0 && kind.Praise():
			return Note{Text: paragraph(praise.Text, flags[i].Text), Tone: praise.Tone, Holes: flags[i].Holes}
		case i >= 0:
			return Note{Text: flags[i].Sentence(), Holes: flags[i].Holes}
		}
	}
	if withChain && cr.endedChain > 0 {
		text := fmt.Sprintf("Jumps %d to %d made a chain: each one opened the next.", cr.Number-cr.endedChain, cr.Number-1)
		return Note{Text: text, Tone: praise.Tone}
	}
	return Note{}
}

// notable keeps the coach from nagging: it says whether a flag of jump number n
// is worth a remark. It looks at no verdict, so that its silence gives none away.
func (r reading) notable(n int, f heuristics.Flag) bool {
	switch f.Kind {
	case heuristics.Block:
		return true
	case heuristics.Chain:
		ended := !r.canGoOn(n) || n < len(r.sightings) && r.sightings[n].Chain == 1
		return ended && r.deservesPraise(n)
	}
	if r.routine(n) {
		return false
	}
	switch f.Kind {
	case heuristics.CountSpent:
		return f.Spare <= 0 && f.Spare+f.Cost > 0
	case heuristics.Outward:
		corners, j := r.game.Puzzle.Board.Corners(), r.game.Jumps[n-1]
		return corners.Has(j.To) && !corners.Has(j.From) || !r.raised(1, n, heuristics.Outward)
	case heuristics.NeglectedArm:
		return true
	}
	return !r.raised(n-quietJumps, n, heuristics.Island, heuristics.ArmTip, heuristics.LonePair)
}

// routine reports whether jump number n is part of a block or of a forced finish.
func (r reading) routine(n int) bool {
	before := r.game.At(n - 1)
	return r.sightings[n-1].InBlock || before.Pegs.Count()-1-before.GoalPegs() <= forcedFinish || len(before.Legal()) == 1
}

// raised reports whether a jump numbered from first up to n, and not routine, raised one of these kinds.
func (r reading) raised(first, n int, kinds ...heuristics.Kind) bool {
	for earlier := max(first, 1); earlier < n; earlier++ {
		if slices.ContainsFunc(r.sightings[earlier-1].Flags, func(f heuristics.Flag) bool { return slices.Contains(kinds, f.Kind) }) && !r.routine(earlier) {
			return true
		}
	}
	return false
}

// deservesPraise reports whether a chain that ends with jump number n is long
// enough, and is not praised as a block.
func (r reading) deservesPraise(n int) bool {
	s := r.sightings[n-1]
	return s.Chain >= longChain && !s.InBlock
}

// soundChain reports whether every jump is sound in the chain that ends with jump number n.
func (r reading) soundChain(n int) bool {
	for back := range r.sightings[n-1].Chain {
		if _, sound := r.judge(n - back); !sound {
			return false
		}
	}
	return true
}

// canGoOn reports whether jump number n opens another.
func (r reading) canGoOn(n int) bool {
	return len(opened(r.game.At(n-1), r.game.Jumps[n-1])) > 0
}

// opened returns the jumps that j makes legal.
func opened(before engine.Puzzle, j engine.Jump) []engine.Jump {
	return slices.DeleteFunc(before.After(j).Legal(), func(next engine.Jump) bool { return !heuristics.Opens(before.Pegs, j, next) })
}
