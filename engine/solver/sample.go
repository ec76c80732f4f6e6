package solver

import "github.com/pegcoach/pegcoach/engine"

// sampleColumns holds a sample in blocks of 64 positions. For each hole, a block
// has one lane a position, 1 if the hole is full. One count is then read
// against eight positions with each multiplication.
type sampleColumns [][engine.MaxHoles]lanes

func transpose(sample []engine.Position) sampleColumns {
	columns := make(sampleColumns, (len(sample)+63)/64)
	for i := range 64 * len(columns) {
		for h := range sample[i%len(sample)].Holes() {
			columns[i/64][h].set(i%64, 1)
		}
	}
	return columns
}

func (columns sampleColumns) ruledOut(b *bound) []uint64 {
	const everyLane, gatherTops = 0x0101010101010101, 0x0002040810204081
	hits := make([]uint64, len(columns))
	var weighted engine.Position
	for h, weight := range b.count {
		weighted |= engine.Position(one(weight != 0)) << h
	}
	for block := range columns {
		m := laneTops - uint64(b.need)*everyLane
		m0, m1, m2, m3, m4, m5, m6, m7 := m, m, m, m, m, m, m, m
		for rest := weighted; rest != 0; rest &= rest - 1 {
			t, w := &columns[block][rest.First()&63], uint64(b.count[rest.First()])
			m0, m1, m2, m3, m4, m5, m6, m7 = m0+w*t[0], m1+w*t[1], m2+w*t[2], m3+w*t[3], m4+w*t[4], m5+w*t[5], m6+w*t[6], m7+w*t[7]
		}
		for i, margins := range (lanes{m0, m1, m2, m3, m4, m5, m6, m7}) {
			hits[block] |= (^margins & laneTops) * gatherTops >> 56 << (8 * i)
		}
	}
	return hits
}
