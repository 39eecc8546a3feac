package dice

import "math/bits"

// A Seed fixes the luck of every trial of a run.
type Seed uint64

// Trials is a seed, hashed, that gives each trial its stream.
type Trials uint64

// golden is 2^64 over the golden ratio: an odd step that spreads neighbours far apart.
const golden = 0x9e3779b97f4a7c15

// Trials hashes the seed, so that neighbouring seeds share no trials.
func (s Seed) Trials() Trials { return Trials(scramble(uint64(s) + golden)) }

// Stream returns the stream of one trial, counted from 0. It depends on nothing but the
// seed and the trial's number, so trials can be played in any order, or alone.
func (t Trials) Stream(trial int64) Stream { return Stream(scramble(uint64(t) + uint64(trial)*golden)) }

// scramble is the finalizer of SplitMix64 (Steele, Lea and Flood, 2014): a
// bijection in which every input bit changes about half of the output bits.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// A Stream is the random words of one trial.
type Stream uint64

// Word returns the word at an index, by Wang Yi's wyrand. The generators of
// math/rand/v2 have no such index, and cost more to seed than a duel costs to play.
func (s Stream) Word(at Index) uint64 {
	state := uint64(s) + uint64(at)
	hi, lo := bits.Mul64(state, state^0xe7037ed1a0b428db)
	return hi ^ lo
}

// An Index is the place of a word in any stream, in the form that is quickest to use.
type Index uint64

// At returns the index of a stream's nth word, from 0.
func At(n int) Index { return Index(n) * 0xa0761d6478bd642f }
