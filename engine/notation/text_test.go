package notation_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine/notation"
)

func TestTextIsTheSameHoweverItWasSaved(t *testing.T) {
	for _, saved := range []string{"é\n\t1\n", "\ufeffé\r\n\t1\r", "\xff\xfe\xe9\x00\n\x00\t\x001\x00\n\x00", "\xfe\xff\x00\xe9\x00\n\x00\t\x001\x00\n", "\x1b\u202eé\a\n\t\u009b1\n\x1a"} {
		if got, err := notation.ReadText(strings.NewReader(saved)); got != "é\n\t1\n" {
			t.Errorf("%q was read as %q, error %v", saved, got, err)
		}
	}
}

func TestEndlessInputIsRefusedAtTheLimit(t *testing.T) {
	if _, err := notation.ReadText(rand.NewChaCha8([32]byte{})); !errors.Is(err, notation.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if _, err := notation.ReadText(strings.NewReader(strings.Repeat(" ", notation.MaxFileSize))); err != nil {
		t.Errorf("text of just the limit gave %v", err)
	}
}
