package course

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheBuiltInCourseIsProved(t *testing.T) {
	if proof, err := Builtin().Check(t.Context(), time.Minute); err != nil || proof.Lessons != 32 {
		t.Errorf("%+v:\n%v", proof, err)
	}
}

// checkBlock proves a lesson whose one task opens at line 5, with its first key at line 6.
func checkBlock(t *testing.T, front, block string) error {
	t.Helper()
	dir := t.TempDir()
	text := "---\ntitle: T" + front + "\n---\n## Step\n```task\n" + block + "\n```\n"
	if err := os.WriteFile(filepath.Join(dir, "1.md"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := Open(dir)
	if err == nil {
		_, err = c.Check(t.Context(), time.Minute)
	}
	return err
}

const (
	four     = "\npegs: b4 c2 c4 c5\ngoal: d4"
	triangle = "\nboard: triangle15\npegs: a1\ngoal: a5\ncount w:\n%s\n0 0\n0 0 0\n0 0 0 0\n0 0 0 0 0"
)

func TestEachKindOfBrokenLessonFailsTheCheck(t *testing.T) {
	for name, c := range map[string]struct{ block, want string }{
		"goal out of reach":      {"do: reach\npegs: c1 e7", "1.md:5: this task cannot be done"},
		"done at the start":      {"do: reach\npegs: c1", "1.md:5: this task cannot be done"},
		"too few moves":          {"do: reach\nmoves: 2" + four, "1.md:5: this task cannot be done"},
		"illegal demonstration":  {"do: watch\nline: c5-c3 b4-d4" + four, "1.md:7: line: jump 2"},
		"legal jump to try":      {"do: try\nline: c5-c3" + four, "c5-c3 is a legal jump"},
		"illegal jump accepted":  {"do: jump\naccept: c2-c4" + four, "1.md:7: c2-c4 is accepted, but it is not legal"},
		"nothing accepted":       {"do: jump\naccept: winning\npegs: c1 e7", "1.md:7: this gives no jump"},
		"shape without pegs":     {"do: clear\nshape: d1" + four, "has to hold a peg"},
		"shape that stays":       {"do: empty\nshape: c1\npegs: c1 e7 e6", "cannot be done"},
		"cannot get stuck":       {"do: stuck\nleave: 27", "cannot be done"},
		"game not lost":          {"do: repair\nafter: d2-d4", "no jump of the game"},
		"un-jump without a goal": {"do: unjump\nuntil: 4\npegs: d4", "name its holes"},
		"marks that are jumps":   {"do: mark\nanswer: legal", "1.md:7: this does not give holes"},
		"weights that rise":      {"do: weights" + strings.Replace(triangle, "%s", "(1)", 1), "would raise the total"},
		"trap that wins":         {"do: reach\ntrap c5-c3: No." + four, "1.md:7: c5-c3 is no trap"},
		"wrong verdict":          {"do: reach\nclaim: verdict = lost" + four, `1.md:7: "verdict = lost" is false; the true value is: winnable`},
		"unknown fact":           {"do: reach\nclaim: verdit = lost" + four, `1.md:7: "verdit" is no hole, jump or fact`},
		"false option ticked":    {"do: choose\n- [x] No\nmeans: verdict = lost\n- [ ] Yes", "1.md:8: \"verdict = lost\" is false"},
		"true option unticked":   {"do: choose\n- [x] No\n- [ ] Yes\nmeans: verdict = winnable", "1.md:9: \"verdict = winnable\" is true"},
		"unknown count":          {"do: reach\nshow: count mine" + four, `1.md:7: there is no count "mine"`},
		"false count shown":      {"do: mark\nanswer: a1\nshow: count w" + strings.Replace(triangle, "%s", "1", 1), "1.md:8: a3-a1 raises the count"},
		"overlay of other board": {"do: reach\nshow: sax" + four, "1.md:7: only the triangle"},
		"dead link":              {"do: reach" + four + "\n```\n[on](2.md)\n```", "1.md:10: the link leads nowhere"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := checkBlock(t, "", c.block); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
	if err := checkBlock(t, "\nmistakes: [iland]", "do: reach"+four); err == nil || !strings.Contains(err.Error(), `"iland"`) {
		t.Errorf("an unknown mistake: got %v", err)
	}
}

func TestAClaimHoldsWithItsTrueValueAndNoOther(t *testing.T) {
	for _, c := range []struct{ fact, truth, untruth string }{
		{"winning =", "c5-c3", "c5-c3 b4-d4"},
		{"losing has", "b4-d4", "c5-c3"},
		{"best =", "1", "2"},
		{"islands and fetchable =", "c2", "none"},
		{"pegs but movers =", "c2", "c4"},
		{"after b4-d4; doomed =", "c2 d4 c5", "c2"},
		{"after b4-d4; fewest-pegs =", "3", "2"},
		{"after b4-d4; reason =", "stuck", "search"},
		{"after c5-c3 c3-c1; first-loss =", "2", "1"},
		{"finishers =", "b4", "c2"},
		{"finishes =", "d4 a4", "d4"},
		{"solutions =", "1", "2"},
		{"fewest-moves =", "3", "2"},
		{"wins-without outward =", "yes", "no"},
		{"pegs d3 e3 f3 d4; goal d4; wins-without outward =", "no", "yes"},
		{"vacant d4; endings =", "d1 a4 d4 g4 d7", "d4"},
		{"vacant d4; colours 1 =", "11 10 11", "10 11 11"},
		{"vacant d4; parities 2 =", "odd even odd", "odd odd even"},
		{"vacant d4; total jaap =", "4", "0"},
		{"vacant d4; costly jaap =", "16", "15"},
		{"vacant d4; some-count =", "no", "yes"},
		{"pegs c1; goal d4; some-count =", "yes", "no"},
		{"board french; null-class =", "no", "yes"},
		{"board french; starts =", "16", "37"},
		{"board triangle15; vacant b3; sax =", "-1", "0"},
		{"from c1 =", "c1-c3 c1-e1", "c1-c3"},
		{"over d1 =", "c1-e1 e1-c1", "d1-d3"},
		{"into d1 =", "d3-d1", "d1-d3"},
		{"debts c2-c4 =", "c3", "none"},
		{"solves b4-d4 c2-c4 c5-c3 =", "yes", "no"},
		{"solves b4-d4 c2-c4 =", "no", "yes"},
		{"colourings =", "2", "1"},
		{"board triangle15; colourings =", "1", "2"},
		{"keeps-parity d4 =", "no", "yes"},
		{"board triangle15; keeps-parity a2 b2 a3 c3 b4 c4 a5 b5 d5 e5 =", "yes", "no"},
		{"board triangle15; vacant b3; sax-parts =", "3 2 6", "3 6 2"},
		{"virtual =", "yes", "no"},
		{"orderable b4-d4 c2-c4 =", "no", "yes"},
	} {
		task := "do: reach" + four + "\nclaim: " + c.fact + " "
		if err := checkBlock(t, "", task+c.truth); err != nil {
			t.Error(err)
		}
		if err := checkBlock(t, "", task+c.untruth); err == nil || !strings.Contains(err.Error(), "is false") {
			t.Errorf("%s %s: got %v", c.fact, c.untruth, err)
		}
	}
}
