package sim

import (
	"math"
	"slices"

	"quickdraw/rules"
)

// A Check compares one measure of one case between the engines.
type Check struct {
	Exact, Simulated float64
	Allowed          float64 // how far apart chance could put them
	Impossible       bool    // the simulator saw something that has no chance at all
}

// Passed reports whether the engines agree.
func (c Check) Passed() bool { return !c.Impossible && math.Abs(c.Simulated-c.Exact) <= c.Allowed }

// Compare checks a simulated measure against the exact one. A correct simulator fails
// with a chance of at most alpha, however rare the event or few the trials, by
// Bernstein's inequality: for n trials of variance v, none further than b from the mean,
//
//	P(|error| ≥ e) ≤ 2 exp(-n e² / (2v + 2be/3))
func Compare(measures []rules.Measure, measure int, exact, simulated *Result, alpha float64) Check {
	truth, seen := exact.distribution(measures, measure), simulated.distribution(measures, measure)
	c := Check{Exact: exact.Estimates[measure].Value, Simulated: simulated.Estimates[measure].Value}
	for _, bin := range seen {
		_, possible := slices.BinarySearchFunc(truth, bin.Value, func(b Bin, v float64) int { return int(2 * (b.Value - v)) })
		c.Impossible = c.Impossible || !possible
	}
	mean, variance := truth.meanVariance()
	reach := max(mean-truth[0].Value, truth[len(truth)-1].Value-mean)
	l := math.Log(2/alpha) / float64(simulated.Trials)
	c.Allowed = reach*l/3 + math.Sqrt(reach*reach*l*l/9+2*variance*l) + Tolerance
	return c
}

func (r *Result) distribution(measures []rules.Measure, measure int) Distribution {
	if measures[measure].Kind != rules.Rate {
		return r.Distributions[measure]
	}
	p := r.Estimates[measure].Value
	return distributionOf(histogram[float64]{1 - p, p}, rules.Rate)
}
