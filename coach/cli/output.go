package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// writeJSON prints a value as one line of JSON.
func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// warn prints an error, which may quote a person's own text.
func warn(err error) { fmt.Fprintln(os.Stderr, "pegcoach:", notation.Clean(err.Error())) }
