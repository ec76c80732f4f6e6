package solver

import "github.com/pegcoach/pegcoach/engine"

// images holds a position under eight symmetries.
type images [8]engine.Position

// A mirror maps positions that are images of one another to one key: the least
// of them. Without symmetries, each position is its own key.
type mirror struct {
	// A large group takes several tables of eight images; a small one repeats.
	tables [][][chunkSize]images
	order  *order
}

func newMirror(symmetries []engine.Symmetry, lines *lineTables) *mirror {
	m := &mirror{order: newOrder(lines, symmetries)}
	for first := 0; first < len(symmetries) && len(symmetries) > 1; first += len(images{}) {
		m.tables = append(m.tables, tabulate(nil, len(symmetries[0]), images{}, func(entry *images, h engine.Hole) {
			for i := range entry {
				entry[i] |= 1 << symmetries[(first+i)%len(symmetries)][h]
			}
		}))
	}
	return m
}

func (m *mirror) key(p engine.Position) engine.Position {
	key := p
	for _, table := range m.tables {
		var a, b, c, d, e, f, g, h engine.Position
		for chunk, rest := 0, p; chunk < len(table); chunk, rest = chunk+1, rest>>chunkHoles {
			t := &table[chunk][rest&chunkMask]
			a, b, c, d, e, f, g, h = a|t[0], b|t[1], c|t[2], d|t[3], e|t[4], f|t[5], g|t[6], h|t[7]
		}
		key = min(key, min(min(a, b), min(c, d)), min(min(e, f), min(g, h)))
	}
	return key
}
