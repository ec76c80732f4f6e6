package notation

import "slices"

// Some numbers that stand beside every jump are known by the series that they
// form. They are blanked before any notation can take them for holes.

// blankSeries blanks counters such as "3/26", and the readings of a clock.
func (ts tokens) blankSeries() {
	for _, i := range slices.Concat(ts.progressCounters(), ts.clockReadings()) {
		ts[i : i+3].blank()
	}
}

// joinedNumbers returns where two numbers, and no more, are joined by a sign without spaces.
func (ts tokens) joinedNumbers(sign string) (starts []int) {
	for i := 1; i+1 < len(ts); i++ {
		if ts[i].text == sign && !ts[i].spaced && ts[i-1].kind == numberToken && ts.touches(i+1, numberToken) &&
			ts.at(i-2).text != sign && ts.at(i+2).text != sign && (ts[i-1].spaced || ts[i-2].kind != wordToken) {
			starts = append(starts, i-1)
		}
	}
	return starts
}

// progressCounters finds "1/26", "2/26" and so on.
func (ts tokens) progressCounters() (counters []int) {
	fractions := ts.joinedNumbers("/")
	for _, i := range fractions {
		if len(counters) == 1 && ts[i].value() == 1 {
			counters = nil // the one before was a page number or a date
		}
		if ts[i].value() == len(counters)+1 && (counters == nil || ts[i+2].text == ts[counters[0]+2].text) {
			counters = append(counters, i)
		}
	}
	// With a total of one digit, "1/3" and "2/3" might be holes.
	if len(counters) < 2 || len(ts[counters[0]+2].text) == 1 && len(counters) < len(fractions) {
		return nil
	}
	return counters
}

// clockReadings finds "0:05", "0:12" and so on, where they leave enough numbers for the jumps.
func (ts tokens) clockReadings() []int {
	const fewest = 3
	times := ts.joinedNumbers(":")
	seconds := func(i int) int { return 60*ts[i].value() + ts[i+2].value() }
	if len(times) < fewest || slices.ContainsFunc(times, func(i int) bool { return len(ts[i+2].text) != 2 }) ||
		!slices.IsSortedFunc(times, func(i, j int) int { return seconds(i) - seconds(j) }) || ts.numbers() < 4*len(times) {
		return nil
	}
	return times
}
