package main

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/pegcoach/pegcoach/"

// layers lists the packages from the top down. Each may import only those after it.
var layers = []string{
	".", "coach/cli", "coach/tui", "coach/report", "coach/store", "coach/drill", "coach/course", "coach/task",
	"coach", "lessons", "heuristics", "engine/solver", "engine/invariant", "engine/notation", "engine", "content",
}

// isTool reports whether a package stands outside the app: a command for its
// developers, or fixtures for tests. No layer may import one.
func isTool(dir string, pkg *build.Package) bool {
	return dir != "." && (pkg.IsCommand() || strings.HasSuffix(pkg.Name, "test"))
}

func TestPackagesImportOnlyWhatStandsBelowThem(t *testing.T) {
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if dir != "." && strings.HasPrefix(entry.Name(), ".") || entry.Name() == "testdata" {
			return fs.SkipDir
		}
		pkg, err := build.ImportDir(dir, 0)
		if len(pkg.GoFiles) == 0 || isTool(dir, pkg) {
			return nil
		}
		rank := slices.Index(layers, filepath.ToSlash(dir))
		if rank < 0 {
			t.Errorf("%s has no place among the layers", dir)
		}
		for _, path := range pkg.Imports {
			if name, own := strings.CutPrefix(path, module); own && slices.Index(layers, name) <= rank {
				t.Errorf("%s imports %s, which does not stand below it", dir, name)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
