package dice

import (
	"math"
	"math/bits"
)

// Odds are the chances of the outcomes of one draw, numbered from 0. They never
// change, so goroutines may share them.
//
// A word picks its outcome by inverting the cumulative distribution. A higher
// word never gives an earlier outcome, so similar cases share their luck.
type Odds struct {
	guide   []uint32 // by a word's top bits, the first outcome it might pick
	upTo    []uint64 // by outcome, the highest word that picks it
	shift   uint8
	chances []float64
}

// Certain is a draw with one outcome.
var Certain = newOdds([]float64{1})

// newOdds takes weights that are all above zero, and keeps the slice.
func newOdds(weights []float64) *Odds {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	// With eight or more guide entries to an outcome, Pick seldom has to search.
	guideBits := min(bits.Len(uint(len(weights)))+3, 16)
	o := &Odds{
		guide:   make([]uint32, 1<<guideBits),
		upTo:    make([]uint64, len(weights)),
		shift:   uint8(64 - guideBits),
		chances: weights,
	}
	sum, entry := 0.0, 0
	for i, weight := range weights {
		o.chances[i] = weight / total
		o.upTo[i] = math.MaxUint64
		if sum += weight; sum/total < 1 {
			o.upTo[i] = uint64(math.Ldexp(sum/total, 64))
		}
		for last := int(o.upTo[i] >> o.shift); entry <= last; entry++ {
			o.guide[entry] = uint32(i)
		}
	}
	return o
}

// Chances returns the probability of each outcome. The caller must not change it.
func (o *Odds) Chances() []float64 { return o.chances }

// Pick returns the outcome that a random word stands for.
func (o *Odds) Pick(word uint64) int {
	outcome := int(o.guide[word>>(o.shift&63)])
	for word > o.upTo[outcome] {
		outcome++
	}
	return outcome
}

// LastWord returns the highest word that picks an outcome.
func (o *Odds) LastWord(outcome int) uint64 { return o.upTo[outcome] }
