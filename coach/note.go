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
	case cr.Mistake || cr.tookSurvivor():
		return Note{Text: "That jump " + cr.effect() + ".", Tone: Caution, Holes: cr.Jump.Holes()}
	case cr.nothingAtStake():
		return Note{}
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
