package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/pegcoach/pegcoach/engine/notation"
)

const maxDocumentSize = 32 << 20

// A document is one JSON file that holds a T and its format version.
type document[T any] struct {
	store  *Store
	path   string
	format int
}

type envelope[T any] struct {
	Format int `json:"format"`
	Data   T   `json:"data"`
}

// dataDocument names a document in the data folder.
func dataDocument[T any](s *Store, file string, format int) document[T] {
	return document[T]{s, filepath.Join(s.dataDir, file), format}
}

// read returns the zero T if nothing is stored yet, and also with any error.
func (d document[T]) read() (T, error) {
	var none, value T
	text, err := readText(d.path, maxDocumentSize)
	if missing(err) {
		return none, nil
	} else if err != nil {
		return none, err
	}
	// The version comes first: a newer file's data may have any shape.
	var file envelope[json.RawMessage]
	switch err = json.Unmarshal([]byte(text), &file); {
	case err != nil:
	case file.Format > d.format:
		err = notation.ErrNewer
	case file.Format < 1:
		err = errors.New("it has no format version")
	default:
		err = json.Unmarshal(file.Data, &value)
	}
	if err != nil {
		return none, &UnreadableError{d.path, err}
	}
	return value, nil
}

// update applies change to what is on disk now, and returns what it stored.
func (d document[T]) update(change func(*T)) (value T, err error) {
	err = d.store.locked(filepath.Dir(d.path), func() error {
		if value, err = d.read(); err != nil {
			return err
		}
		change(&value)
		data, err := json.MarshalIndent(envelope[T]{d.format, value}, "", " ")
		if err != nil {
			return err
		}
		return d.store.writeFile(d.path, append(data, '\n'))
	})
	if err != nil {
		err = fmt.Errorf("could not save %s: %w", filepath.Base(d.path), err)
	}
	return value, err
}
