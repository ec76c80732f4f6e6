package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pegcoach/pegcoach/coach/report"
)

// checkPagePath refuses a path where a web page would destroy something else:
// an input, or a record that was taken for the value of --html.
func checkPagePath(path string, inputs ...string) error {
	if path == "" {
		return usagef("--html needs the name of a file to write, as in --html review.html")
	}
	target, err := os.Stat(path)
	if path == standardStream || err != nil || !target.Mode().IsRegular() || target.Size() == 0 {
		return nil
	}
	for _, name := range inputs {
		input, err := os.Stat(name)
		if name == standardStream {
			input, err = os.Stdin.Stat()
		}
		if err == nil && os.SameFile(input, target) {
			return fmt.Errorf("--html %s would overwrite the file that is being read; choose another name", path)
		}
	}
	if !slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(path))) {
		return fmt.Errorf("--html %s would overwrite a file that is not a web page; "+
			"name the page to write, as in: pegcoach review game.txt --html review.html", path)
	}
	return nil
}

func writePage(path string, r report.Review) error {
	var page bytes.Buffer
	if err := r.HTML(&page); err != nil {
		return err
	}
	if path == standardStream {
		_, err := page.WriteTo(os.Stdout)
		return err
	}
	if err := os.WriteFile(path, page.Bytes(), 0o644); err != nil {
		return fmt.Errorf("--html: %w", err)
	}
	fmt.Fprintf(os.Stderr, "Wrote %s. Open it in a browser.\n", path)
	return nil
}
