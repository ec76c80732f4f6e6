package coach

import (
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// A ReasonKind names a way to prove a loss.
type ReasonKind string

// The kinds of reason, simplest first.
const (
	NoReason            ReasonKind = "" // the position is not proved lost
	ReasonStuck         ReasonKind = "stuck"
	ReasonSurvivor      ReasonKind = "survivor" // it is taken, or can never stand where the game has to end
	ReasonPositionClass ReasonKind = "position-class"
	ReasonDoomedPeg     ReasonKind = "doomed-peg"
	ReasonResourceCount ReasonKind = "resource-count"
	ReasonSAXCount      ReasonKind = "sax-count"
	ReasonRegion        ReasonKind = "region"
	ReasonVirtualPegs   ReasonKind = "virtual-pegs"
	ReasonSearch        ReasonKind = "search"
)

// A Reason says why a position is lost: in words, and as things to draw. The
// zero Reason says that no loss is proved.
type Reason struct {
	Kind     ReasonKind
	Headline string   // one short sentence that stands alone
	Proof    string   // the argument, in a beginner's words
	Teaching []string // one paragraph each on Line, Later and Rescue, where there is one

	Holes      engine.Position       // the doomed pegs, or the region
	Colourings []invariant.Colouring // those that rule the goal out
	Marked     engine.Position       // a parity rule's holes, or those that the survivor can reach
	Endings    engine.Position       // the holes still open to a last peg, when the proof relies on that

	Weights          invariant.Count // of a resource count
	Total, GoalTotal int             // of a resource count or SAX: what there is, and what the goal needs

	Line       []engine.Jump   // the best remaining line
	Left       engine.Position // the pegs that it leaves
	Later      *Reason         // a plainer proof that holds after LaterAfter jumps of Line
	LaterAfter int
	AtFault    engine.Position // where the pegs that Rescue deals with stood before the mistake
	Rescue     []engine.Jump   // from before the mistake: the start of a win, until it has dealt with the pegs at fault
}

// Paragraphs returns all the words of the reason, headline first.
func (r Reason) Paragraphs() []string {
	all := append([]string{r.Headline, r.Proof}, r.Teaching...)
	return slices.DeleteFunc(all, func(paragraph string) bool { return paragraph == "" })
}

// Text returns the paragraphs as one.
func (r Reason) Text() string { return strings.Join(r.Paragraphs(), " ") }
