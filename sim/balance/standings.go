package balance

import (
	"cmp"
	"math"
	"slices"

	"quickdraw/sim"
)

// A Tie says whether an option shares its place with another, and why.
type Tie string

// The kinds of tie. Without one it is empty.
const (
	Identical    Tie = "identical"
	NotSeparable Tie = "not separable" // at this many trials
)

// A Place is where one option stands among others.
type Place struct {
	// Rank is 1 more than the number of options that are surely ahead, so that luck
	// cannot order those which the trials do not separate.
	Rank  int
	Tie   Tie
	Class int // the same for identical options, counted from the best
}

// standings returns the indexes of the values from best to worst, and by index their
// places. difference gives the paired interval of one value less another.
func standings(values []float64, difference func(i, j int) sim.Estimate) (order []int, places []Place) {
	for i := range values {
		order = append(order, i)
	}
	// Rounding keeps equal exact values in the scenario's order, whatever their last bits.
	rounded := func(i int) float64 { return math.Round(values[i] / sim.Tolerance) }
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(rounded(j), rounded(i)) })

	var classes [][]int
	for n, i := range order {
		if n == 0 || !difference(order[n-1], i).Within(0, 0) {
			classes = append(classes, nil)
		}
		classes[len(classes)-1] = append(classes[len(classes)-1], i)
	}

	places = make([]Place, len(values))
	rival, ahead := 0, 0 // the best class that is not surely ahead, and the options before it
	for c, class := range classes {
		for rival < c && difference(classes[rival][0], class[0]).Above(0) {
			ahead += len(classes[rival])
			rival++
		}
		place := Place{Rank: ahead + 1, Class: c}
		switch {
		case rival < c || c+1 < len(classes) && !difference(class[0], classes[c+1][0]).Above(0):
			place.Tie = NotSeparable
		case len(class) > 1:
			place.Tie = Identical
		}
		for _, i := range class {
			places[i] = place
		}
	}
	return order, places
}
