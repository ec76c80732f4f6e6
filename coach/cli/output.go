package cli

import (
	"encoding/json"
	"io"
)

// writeJSON prints a value as one line of JSON.
func writeJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
