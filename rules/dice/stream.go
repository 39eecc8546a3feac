package dice

import "math/bits"

// A Stream is the random words of one trial. It is a value: a copy repeats it.
type Stream uint64

const stride = 0xa0761d6478bd642f

// A Seed fixes the luck of every trial of a run.
type Seed uint64

// Trial returns the stream of one trial. It depends on nothing but the seed and
// the trial's number, so trials can be played in any order, or alone.
func (s Seed) Trial(number int64) Stream {
	const golden = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio: an odd step that spreads neighbours apart
	return Stream(scramble(scramble(uint64(s)+golden) + uint64(number)*golden))
}

// scramble is the finalizer of SplitMix64 (Steele, Lea and Flood, 2014): a
// bijection in which every input bit changes about half of the output bits.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Next returns the next word and the rest of the stream, by Wang Yi's wyrand. The
// generators of math/rand/v2 cost more to seed than a whole duel costs to play.
func (s Stream) Next() (word uint64, rest Stream) {
	s += stride
	hi, lo := bits.Mul64(uint64(s), uint64(s)^0xe7037ed1a0b428db)
	return hi ^ lo, s
}

// Back returns the stream as it was so many words ago.
func (s Stream) Back(words int) Stream { return s - Stream(words)*stride }
