package solver

import "github.com/pegcoach/pegcoach/engine"

// images holds a position under eight symmetries.
type images [8]engine.Position

// A mirror maps positions that are images of one another to one key: the least
// of them. Larger groups take several sets of eight; a smaller one repeats.
type mirror []mirrorSet

type mirrorSet struct {
	table  [][chunkSize]images
	ofLine []images
}

// newMirror returns nil if the identity is the only symmetry.
func newMirror(symmetries []engine.Symmetry, lines *lineTables) mirror {
	var m mirror
	for first := 0; first < len(symmetries) && len(symmetries) > 1; first += len(images{}) {
		set := mirrorSet{table: tabulate(nil, len(symmetries[0]), images{}, func(entry *images, h engine.Hole) {
			for i := range entry {
				entry[i] |= 1 << symmetries[(first+i)%len(symmetries)][h]
			}
		})}
		set.ofLine = make([]images, len(lines.holes))
		for i, holes := range lines.holes {
			set.images(holes, &set.ofLine[i])
		}
		m = append(m, set)
	}
	return m
}

func (s *mirrorSet) images(p engine.Position, out *images) {
	var a, b, c, d, e, f, g, h engine.Position
	for chunk := range s.table {
		t := &s.table[chunk][p&chunkMask]
		a, b, c, d, e, f, g, h = a|t[0], b|t[1], c|t[2], d|t[3], e|t[4], f|t[5], g|t[6], h|t[7]
		p >>= chunkHoles
	}
	out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7] = a, b, c, d, e, f, g, h
}

// leastAfter returns the least image once a line's three holes are flipped.
func (p *images) leastAfter(line *images) engine.Position {
	return min(min(min(p[0]^line[0], p[1]^line[1]), min(p[2]^line[2], p[3]^line[3])),
		min(min(p[4]^line[4], p[5]^line[5]), min(p[6]^line[6], p[7]^line[7])))
}

func (m mirror) key(p engine.Position) engine.Position {
	key := p
	var all, unchanged images
	for i := range m {
		m[i].images(p, &all)
		key = min(key, all.leastAfter(&unchanged))
	}
	return key
}
