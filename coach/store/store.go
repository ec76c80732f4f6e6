// Package store keeps a person's games, progress and settings on disk. It
// saves the plain data of the packages below it, and judges and draws nothing.
//
// Every change locks, re-reads and atomically replaces its file, so two running
// copies can share a folder. A file that cannot be read is never written to.
package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/pegcoach/pegcoach/engine/notation"
)

// A Store is one person's folders. It touches the disk only when asked, and is
// safe for concurrent use.
type Store struct {
	dataDir, configDir string

	replace  func(path string, content io.Reader) error // tests put a full disk here
	lockWait time.Duration

	indexMutex sync.Mutex
	index      map[int]indexed // nil until the library is first listed
}

// Default returns the store in the user's XDG folders.
func Default() *Store {
	s := Open(filepath.Join(xdg.DataHome, "pegcoach"))
	s.configDir = filepath.Join(xdg.ConfigHome, "pegcoach")
	return s
}

// Open returns a store that keeps everything in one folder.
func Open(dir string) *Store {
	return &Store{dataDir: dir, configDir: dir, replace: atomic.WriteFile, lockWait: 2 * time.Second}
}

// Dir returns the folder that holds the games and the progress.
func (s *Store) Dir() string { return s.dataDir }

// An UnreadableError reports a damaged or newer file, which has been left as it was.
type UnreadableError struct {
	Path string
	Err  error // wraps notation.ErrNewer if the file's format is newer
}

func (e *UnreadableError) Error() string {
	if errors.Is(e.Err, notation.ErrNewer) {
		return fmt.Sprintf("%s was left as it is: %v", e.Path, e.Err)
	}
	return fmt.Sprintf("%s is damaged and was left as it is (%v); mend it or move it away", e.Path, e.Err)
}

func (e *UnreadableError) Unwrap() error { return e.Err }

// locked runs change while no other copy, and no other goroutine, can write in dir.
func (s *Store) locked(dir string, change func() error) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	defer lock.Close()
	// A copy that was suspended while saving must not freeze this one.
	ctx, cancel := context.WithTimeout(context.Background(), s.lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another copy of pegcoach is holding %s; resume or close it", dir)
	} else if err != nil {
		return err
	}
	return change()
}

// writeFile replaces a file. Its error names the folder and the cause, and not the temporary file.
func (s *Store) writeFile(path string, content []byte) error {
	err := s.replace(path, bytes.NewReader(content))
	if err == nil {
		return nil
	}
	// The library flattens its errors to text, which ends with the system's own words.
	words := strings.Split(err.Error(), ": ")
	return fmt.Errorf("%s in %s", words[len(words)-1], filepath.Dir(path))
}

// readText reads a stored file. A missing one gives fs.ErrNotExist.
func readText(path string, limit int64) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", err
	case !info.Mode().IsRegular():
		return "", &UnreadableError{path, errors.New("it is not a plain file")}
	case info.Size() > limit:
		return "", &UnreadableError{path, fmt.Errorf("it is larger than %d MiB", limit>>20)}
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return notation.Decode(data)
}

func missing(err error) bool { return errors.Is(err, fs.ErrNotExist) }
