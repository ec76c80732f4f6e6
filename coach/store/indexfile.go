package store

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"hash/crc32"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// The index file is a checksum and then a row of CSV for each game. JSON takes
// several times as long to read, and gob slows the start of every command.

const (
	indexNumbers = 11
	indexColumns = indexNumbers + 3
)

const (
	solvedBit = 1 << iota
	overBit
	reviewedBit
	lostAtStartBit
	undecidedBit
)

func (x indexed) row() []string {
	e, result := x.Entry, Result{}
	if e.Result != nil {
		result = *e.Result
	}
	var bits int64
	for i, set := range []bool{e.Solved, e.Over, e.Result != nil, result.LostAtStart, result.Undecided} {
		if set {
			bits |= 1 << i
		}
	}
	var row []string
	for _, n := range [indexNumbers]int64{
		x.Stamp.Size, x.Stamp.Modified, int64(e.ID), e.Played.Unix(), int64(e.Played.Nanosecond()), int64(e.Puzzle.Checksum),
		int64(e.Jumps), int64(e.PegsLeft), int64(e.Aid), bits, int64(result.LosingJump),
	} {
		row = append(row, strconv.FormatInt(n, 10))
	}
	return append(row, e.Puzzle.Label, e.Title, strings.Join(result.Mistakes, " "))
}

func indexedOf(row []string) indexed {
	var n [indexNumbers]int64
	for i := range n {
		n[i], _ = strconv.ParseInt(row[i], 10, 64) // the checksum vouches for it
	}
	words, bits := row[indexNumbers:], n[9]
	e := Entry{
		ID: int(n[2]), Played: time.Unix(n[3], n[4]), Puzzle: PuzzleID{words[0], uint32(n[5])}, Title: words[1],
		Jumps: int(n[6]), PegsLeft: int(n[7]), Aid: min(Aid(n[8]), Imported), Solved: bits&solvedBit != 0, Over: bits&overBit != 0,
	}
	if bits&reviewedBit != 0 {
		e.Result = &Result{LosingJump: int(n[10]), LostAtStart: bits&lostAtStartBit != 0, Undecided: bits&undecidedBit != 0}
		if words[2] != "" {
			e.Result.Mistakes = strings.Fields(words[2])
		}
	}
	return indexed{stamp{n[0], n[1]}, e}
}

// readIndex returns nothing for an index that is missing or damaged.
func (s *Store) readIndex() map[int]indexed {
	data, _ := os.ReadFile(filepath.Join(s.dataDir, indexFile))
	if len(data) < crc32.Size || binary.BigEndian.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return map[int]indexed{}
	}
	index := make(map[int]indexed, bytes.Count(data, []byte("\n")))
	rows := csv.NewReader(bytes.NewReader(data[crc32.Size:]))
	rows.FieldsPerRecord, rows.ReuseRecord = indexColumns, true
	for row, err := rows.Read(); err == nil; row, err = rows.Read() {
		x := indexedOf(row)
		index[x.Entry.ID] = x
	}
	return index
}

// writeIndex needs no lock and may fail: any whole index is as true as any other.
func (s *Store) writeIndex(all []indexed) {
	rows := make([][]string, len(all))
	for i, x := range all {
		rows[i] = x.row()
	}
	var data bytes.Buffer
	if csv.NewWriter(&data).WriteAll(rows) == nil {
		checksum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data.Bytes()))
		_ = s.writeFile(filepath.Join(s.dataDir, indexFile), append(checksum, data.Bytes()...))
	}
}
