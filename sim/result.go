package sim

import (
	"math"

	"gonum.org/v1/gonum/stat"

	"quickdraw/rules"
)

// A Result is the measures of one case. Its slices are in the order of the measures.
type Result struct {
	Trials        int64 // 0 if it is exact
	Capped        bool  // it ran out of trials before it reached the precision
	Estimates     []Estimate
	Distributions []Distribution // nil for a rate, whose estimate says it all

	pairings []pairing
}

// A Distribution is the values that occur, in order, with their shares.
type Distribution []Bin

// A Bin is one value of a distribution.
type Bin struct {
	Value float64
	Share float64
}

func distributionOf[W int64 | float64](h histogram[W], kind rules.Kind) Distribution {
	var total W
	occurring := 0
	for _, weight := range h {
		total += weight
		occurring += int(rules.Count(weight > 0))
	}
	d := make(Distribution, 0, occurring)
	for value, weight := range h {
		if weight > 0 {
			d = append(d, Bin{float64(value) * unit(kind), float64(weight) / float64(total)})
		}
	}
	return d
}

// unit returns what one count of a measure is worth.
func unit(kind rules.Kind) float64 {
	if kind == rules.Score {
		return 0.5
	}
	return 1
}

func (d Distribution) columns() (values, shares []float64) {
	values, shares = make([]float64, len(d)), make([]float64, len(d))
	for i, bin := range d {
		values[i], shares[i] = bin.Value, bin.Share
	}
	return values, shares
}

func (d Distribution) meanVariance() (mean, variance float64) {
	mean, variance = stat.PopMeanVariance(d.columns())
	if len(d) == 1 {
		return d[0].Value, 0
	}
	return mean, max(variance, 0)
}

// Quantile returns the least value at or under which at least the share p lies.
func (d Distribution) Quantile(p float64) float64 {
	values, shares := d.columns()
	// Shares that sum to exactly p on paper may fall a hair short in floating point.
	return stat.Quantile(max(p-1e-13, 0), stat.Empirical, values, shares)
}

func newResult(measures []rules.Measure, trials int64) *Result {
	return &Result{Trials: trials, Estimates: make([]Estimate, len(measures)), Distributions: make([]Distribution, len(measures))}
}

func exactResult(measures []rules.Measure, chances []histogram[float64]) *Result {
	r := newResult(measures, 0)
	for m, measure := range measures {
		d := distributionOf(chances[m], measure.Kind)
		mean, _ := d.meanVariance()
		if measure.Kind.Proportion() && len(d) > 1 {
			mean = min(mean, math.Nextafter(1, 0)) // rounding must not make it a certainty
		}
		if r.Estimates[m] = Exactly(mean); measure.Kind != rules.Rate {
			r.Distributions[m] = d
		}
	}
	return r
}

func (t *tally) result(measures []rules.Measure, trials int64) *Result {
	r := newResult(measures, trials)
	for m, measure := range measures {
		if measure.Kind == rules.Rate {
			r.Estimates[m] = Wilson(t.counts[m][1], trials)
			continue
		}
		d := distributionOf(t.counts[m], measure.Kind)
		if r.Distributions[m] = d; measure.Kind == rules.Score {
			r.Estimates[m] = scoreEstimate(d, trials)
		} else {
			r.Estimates[m] = meanEstimate(d, trials)
		}
	}
	for i, m := range t.paired {
		r.pairings = append(r.pairings, newPairing(m, &t.sums[i], unit(measures[m].Kind), trials))
	}
	return r
}

// widest returns the greatest half-width of any rate or score.
func (r *Result) widest(measures []rules.Measure) float64 {
	widest := 0.0
	for m, measure := range measures {
		if measure.Kind.Proportion() {
			widest = math.Max(widest, r.Estimates[m].HalfWidth())
		}
	}
	return widest
}
