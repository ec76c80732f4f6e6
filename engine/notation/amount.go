package notation

import "strconv"

// Amount spells a number of things, as in "1 peg" or "6 pegs".
func Amount(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}
