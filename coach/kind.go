package coach

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
)

// Kind returns a mistake's kind: its reason's kind, if it has one, and then
// the kinds of flag that it raised. A count is among them only if it ran out.
// Taking the survivor loses whatever else it does, so there no flag is.
func (cr Critique) Kind() []string {
	if !cr.Mistake {
		return nil
	}
	var kinds []string
	if cr.Reason.Kind != NoReason {
		kinds = append(kinds, string(cr.Reason.Kind))
	}
	for _, f := range cr.Flags {
		if f.Notable && !cr.tookSurvivor() && !slices.Contains(kinds, string(f.Kind)) {
			kinds = append(kinds, string(f.Kind))
		}
	}
	return kinds
}

// kindText spells an explained mistake's kind, as in "a doomed peg, along with an island".
func (cr Critique) kindText() string {
	switch {
	case cr.Before.Solved():
		return "playing on past the goal"
	case ResultOf(cr.After) == OnePegElsewhere:
		return "a last jump onto the wrong hole"
	}
	// A count that matters is the reason itself.
	kinds := slices.DeleteFunc(cr.Kind(), func(kind string) bool { return kind == string(heuristics.CountSpent) })
	for i, kind := range kinds {
		kinds[i] = KindName(kind)
	}
	if len(kinds) == 1 {
		return kinds[0]
	}
	return kinds[0] + ", along with " + notation.Join(kinds[1:], "and")
}

// KindName puts a kind of reason or of flag into plain words.
func KindName(kind string) string {
	switch kind {
	case string(ReasonStuck):
		return "running out of jumps"
	case string(ReasonSurvivor):
		return "losing the survivor"
	case string(ReasonPositionClass):
		return "a goal that the colours rule out"
	case string(ReasonDoomedPeg):
		return "a doomed peg"
	case string(ReasonResourceCount):
		return "an overspent resource count"
	case string(ReasonSAXCount):
		return "an overspent SAX count"
	case string(ReasonRegion):
		return "a region that cannot be cleared"
	case string(ReasonVirtualPegs):
		return "a loss that even borrowed pegs cannot mend"
	case string(ReasonSearch):
		return "a hidden loss found by search"
	case string(heuristics.Island):
		return "an island"
	case string(heuristics.ArmTip):
		return "a cut-off tip"
	case string(heuristics.Outward):
		return "an outward jump"
	case string(heuristics.LonePair):
		return "a lone pair"
	case string(heuristics.NeglectedArm):
		return "a neglected arm"
	case string(heuristics.CountSpent):
		return "a count with nothing to spare"
	}
	return "a " + kind
}
