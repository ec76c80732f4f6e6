package lessons

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Text is a run of Markdown blocks, with the source that their nodes point into.
type Text struct {
	Source []byte
	Blocks []ast.Node
}

// Words returns what a text node says, with its escapes and entities decoded.
func (t Text) Words(node *ast.Text) string {
	words := node.Value(t.Source)
	if !node.IsRaw() {
		words = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(words)))
	}
	if node.SoftLineBreak() || node.HardLineBreak() {
		return notation.Printable(string(words)) + " "
	}
	return notation.Printable(string(words))
}

// Plain returns the text on one line, without its markup.
func (t Text) Plain() string {
	var plain strings.Builder
	for _, block := range t.Blocks {
		_ = ast.Walk(block, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			if words, ok := node.(*ast.Text); ok && entering {
				plain.WriteString(t.Words(words))
			} else if node.Type() == ast.TypeBlock {
				plain.WriteByte(' ')
			}
			return ast.WalkContinue, nil
		})
	}
	return oneLine(plain.String())
}

func oneLine(s string) string { return strings.Join(strings.Fields(notation.Printable(s)), " ") }
