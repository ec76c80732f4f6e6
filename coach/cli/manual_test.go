package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// TestTheManualsExamplesPrintWhatTheyShow runs each page in a folder of its own.
// In a "console" block, a line that starts with "$ " is a command and the lines
// under it are its output, where "..." stands for any lines. A block marked
// "file=NAME" is written to that file.
func TestTheManualsExamplesPrintWhatTheyShow(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need a POSIX shell")
	}
	pages, err := filepath.Glob("../../docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("no pages found: %v", err)
	}
	front, _ := filepath.Glob("../../*.md")
	for _, page := range append(pages, front...) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			runPage(t, page)
		})
	}
}

func runPage(t *testing.T, page string) {
	source, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	err = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		block, fenced := node.(*ast.FencedCodeBlock)
		if !entering || !fenced || block.Info == nil {
			return ast.WalkContinue, nil
		}
		info, body := string(block.Info.Value(source)), block.Lines().Value(source)
		if _, name, isFile := strings.Cut(info, "file="); isFile {
			path := filepath.Join(dir, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
				return ast.WalkStop, err
			}
			return ast.WalkContinue, os.WriteFile(path, body, 0o600)
		}
		if info == "console" {
			for _, example := range strings.Split("\n"+string(body), "\n$ ")[1:] {
				command, shown, _ := strings.Cut(example, "\n")
				runExample(t, dir, command, shown)
			}
		}
		return ast.WalkContinue, nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func runExample(t *testing.T, dir, command, shown string) {
	shell := exec.Command("sh", "-c", command)
	shell.Dir, shell.Env = dir, append(os.Environ(), freshHome(dir)...)
	var stdout, stderr strings.Builder
	shell.Stdout, shell.Stderr = &stdout, &stderr
	failure := shell.Run() // some examples show a refusal
	if printed := stdout.String() + stderr.String(); !outputPattern(shown).MatchString(printed) {
		t.Errorf("$ %s\nthe page shows:\n%s\nbut it prints (error: %v):\n%s", command, shown, failure, printed)
	}
}

func outputPattern(shown string) *regexp.Regexp {
	pattern := `\A`
	for line := range strings.Lines(strings.TrimRight(shown, "\n")) {
		if line = strings.TrimRight(line, " \n"); line == "..." {
			pattern += `(?:.*\n)*`
		} else {
			pattern += regexp.QuoteMeta(line) + ` *\n`
		}
	}
	return regexp.MustCompile(pattern + `\n*\z`)
}
