package solver

import "github.com/pegcoach/pegcoach/engine"

// A mirror maps positions that are images of one another to one key: the least
// of them. Without symmetries, each position is its own key.
type mirror struct {
	sets  []imageSet // a large group takes several; a small one repeats to fill one
	order *order
}

// An imageSet gives a position's images under eight symmetries.
type imageSet struct {
	table  laneTable
	ofLine []lanes
}

func newMirror(symmetries []engine.Symmetry, lines *lineTables) *mirror {
	m := &mirror{order: newOrder(lines, symmetries)}
	for first := 0; first < len(symmetries) && len(symmetries) > 1; first += len(lanes{}) {
		ofHole := make([]lanes, len(symmetries[0]))
		for h := range ofHole {
			for i := range ofHole[h] {
				ofHole[h][i] = 1 << symmetries[(first+i)%len(symmetries)][h]
			}
		}
		set := imageSet{laneTable(nil).fill(ofHole, lanes{}), make([]lanes, len(lines.holes))}
		for i, holes := range lines.holes {
			set.table.sum(holes, &set.ofLine[i])
		}
		m.sets = append(m.sets, set)
	}
	return m
}

func (m *mirror) key(p engine.Position) engine.Position {
	key := p
	var images, unchanged lanes
	for i := range m.sets {
		m.sets[i].table.sum(p, &images)
		key = min(key, images.leastAfter(&unchanged))
	}
	return key
}

// leastAfter returns the least image once a line's three holes are flipped.
func (l *lanes) leastAfter(line *lanes) engine.Position {
	return engine.Position(min(
		min(l[0]^line[0], l[1]^line[1], l[2]^line[2], l[3]^line[3]),
		min(l[4]^line[4], l[5]^line[5], l[6]^line[6], l[7]^line[7])))
}
