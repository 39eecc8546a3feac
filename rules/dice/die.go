package dice

import "strconv"

// A Split is a die whose faces are divided into bands, as on a hit location chart.
// Goroutines may share one.
type Split struct {
	odds  *Odds
	bands []band // those that have faces
}

type band struct{ index, below, width int }

// NewSplit gives each band so many consecutive faces. At least one width must be above zero.
func NewSplit(widths ...int) *Split {
	var split Split
	var weights []float64
	below := 0
	for index, width := range widths {
		if width > 0 {
			split.bands = append(split.bands, band{index, below, width})
			weights = append(weights, float64(width))
			below += width
		}
	}
	split.odds = newOdds(weights)
	return &split
}

// Roll returns the index of the band that comes up.
func (s *Split) Roll(r *Roller) int {
	band := s.bands[r.Draw(s.odds)]
	if r.Telling() {
		r.teller.last = strconv.Itoa(band.below + r.teller.face(band.width))
	}
	return band.index
}

// A Die is rolled for its face or, with fewer paths for the solver, as a check
// that passes or fails. Goroutines may share one.
type Die struct {
	faces  *Pool
	checks []*Split // by the number of faces in the lower band
}

// D20 is the die that all three games check with.
var D20 = NewDie(20)

// NewDie returns a fair die.
func NewDie(sides int) *Die {
	die := &Die{faces: NewPool(Of(1, sides))}
	for low := range sides + 1 {
		die.checks = append(die.checks, NewSplit(low, sides-low))
	}
	return die
}

// Roll returns the face that comes up.
func (d *Die) Roll(r *Roller) int { return d.faces.Roll(r) }

// AtMost reports whether the die shows need or less.
func (d *Die) AtMost(r *Roller, need int) bool {
	return d.checks[min(max(need, 0), len(d.checks)-1)].Roll(r) == 0
}

// AtLeast reports whether the die shows need or more.
func (d *Die) AtLeast(r *Roller, need int) bool { return !d.AtMost(r, need-1) }
