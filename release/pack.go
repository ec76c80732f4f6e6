package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
)

// pack makes the kind of archive that the system opens with its own tools, and names it.
func pack(stem, system string, files fs.FS) (name string, archive []byte, err error) {
	var packed bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&packed)
		err = errors.Join(w.AddFS(files), w.Close())
		return stem + ".zip", packed.Bytes(), err
	}
	compressed := gzip.NewWriter(&packed)
	w := tar.NewWriter(compressed)
	err = errors.Join(w.AddFS(files), w.Close(), compressed.Close())
	return stem + ".tar.gz", packed.Bytes(), err
}
