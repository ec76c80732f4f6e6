package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"testing"
	"testing/fstest"
)

func TestTheBinaryCanBeRunAfterUnpacking(t *testing.T) {
	name, archive, err := pack("p", "linux", fstest.MapFS{"pegcoach": {Data: []byte("binary"), Mode: 0o755}})
	if err != nil || name != "p.tar.gz" {
		t.Fatalf("got %s and %v", name, err)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		t.Fatal(err)
	}
	if entry, err := tar.NewReader(unzipped).Next(); err != nil || entry.Name != "pegcoach" || entry.Mode != 0o755 {
		t.Errorf("the first entry is %+v (%v)", entry, err)
	}
}

func TestWindowsGetsAZipFile(t *testing.T) {
	name, archive, err := pack("p", "windows", fstest.MapFS{"docs/playing.md": {Data: []byte("page")}})
	if err != nil || name != "p.zip" {
		t.Fatalf("got %s and %v", name, err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	if page, err := fs.ReadFile(files, "docs/playing.md"); string(page) != "page" {
		t.Errorf("got %q and %v", page, err)
	}
}
