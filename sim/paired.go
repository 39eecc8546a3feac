package sim

import (
	"math"
	"slices"
)

// A pairing is how far each group of trials pulled one measure from its mean.
type pairing struct {
	measure int
	pulls   [groups]float32
}

func newPairing(measure int, sums *[groups]int64, unit float64, trials int64) pairing {
	var total int64
	for _, sum := range sums {
		total += sum
	}
	p, n := pairing{measure: measure}, float64(trials)
	for g, sum := range sums {
		p.pulls[g] = float32(unit * (float64(sum) - float64(total)*float64(inGroup(trials, g))/n) / n)
	}
	return p
}

// A Term is a result's part in a weighted sum.
type Term struct {
	Result *Result
	Weight float64
}

// Sum returns a weighted sum of one measure over cases that were run with one seed.
// They shared their luck, so its interval comes from the spread of the same sum over
// the groups of trials. It panics unless the measure was in the plan's Paired.
func Sum(measure int, terms ...Term) Estimate {
	var value, floor, squares float64
	var pulls [groups]float64
	var used int64
	for _, term := range terms {
		r := term.Result
		if value += term.Weight * r.Estimates[measure].Value; r.Trials == 0 {
			continue
		}
		paired := slices.IndexFunc(r.pairings, func(p pairing) bool { return p.measure == measure })
		for g, pull := range &r.pairings[paired].pulls {
			pulls[g] += term.Weight * float64(pull)
		}
		used, floor = max(used, min(r.Trials, groups)), max(floor, math.Abs(term.Weight)*unseen(r.Trials))
	}
	if used == 0 {
		return Exactly(value)
	}
	for _, pull := range pulls {
		squares += pull * pull
	}
	return Around(value, max(floor, studentT(used)*math.Sqrt(squares*float64(used)/float64(max(used-1, 1)))))
}

// Difference returns a's measure less b's, with its paired interval, as [Sum] does.
// A result differs from itself by exactly nothing.
func Difference(measure int, a, b *Result) Estimate {
	if a == b {
		return Exactly(0)
	}
	return Sum(measure, Term{a, 1}, Term{b, -1})
}
