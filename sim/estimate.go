package sim

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// An Estimate is a value with its 95% interval. An exact value is its own interval.
type Estimate struct {
	Value float64 `json:"value"`
	Lo    float64 `json:"lo"`
	Hi    float64 `json:"hi"`
}

// Tolerance is how far apart exact values may be and still count as equal.
const Tolerance = 1e-11

// Exactly returns an estimate without doubt.
func Exactly(value float64) Estimate { return Estimate{value, value, value} }

// Around returns a value with an interval of the given half-width.
func Around(value, halfWidth float64) Estimate {
	return Estimate{value, value - halfWidth, value + halfWidth}
}

// HalfWidth returns half the length of the interval.
func (e Estimate) HalfWidth() float64 { return (e.Hi - e.Lo) / 2 }

// Above reports whether the whole interval lies above x.
func (e Estimate) Above(x float64) bool { return e.Lo > x+Tolerance }

// Below reports whether the whole interval lies below x.
func (e Estimate) Below(x float64) bool { return e.Hi < x-Tolerance }

// Within reports whether the whole interval lies from lo to hi.
func (e Estimate) Within(lo, hi float64) bool { return e.Lo >= lo-Tolerance && e.Hi <= hi+Tolerance }

var (
	z           = distuv.UnitNormal.Quantile(0.975)
	tFullGroups = distuv.StudentsT{Sigma: 1, Nu: groups - 1}.Quantile(0.975)
)

// studentT returns the 97.5% point of Student's t for a sample of n.
func studentT(n int64) float64 {
	switch {
	case n == groups:
		return tFullGroups
	case n > 50: // Fisher's expansion is then right to five digits, and a hundred times quicker
		nu := float64(n - 1)
		return z + z*(z*z+1)/(4*nu) + z*(5*z*z*z*z+16*z*z+3)/(96*nu*nu)
	}
	return distuv.StudentsT{Sigma: 1, Nu: float64(max(n-1, 1))}.Quantile(0.975)
}

// Wilson returns the rate k/n with its Wilson score interval:
//
//	(p + z²/2n ± z √(p(1-p)/n + z²/4n²)) / (1 + z²/n)
func Wilson(k, n int64) Estimate {
	p := float64(k) / float64(n)
	e := wilson(p, p*(1-p), float64(n))
	if k == 0 {
		e.Lo = 0
	}
	if k == n {
		e.Hi = 1
	}
	return e
}

func wilson(mean, variance, n float64) Estimate {
	shrink := 1 + z*z/n
	centre := (mean + z*z/2/n) / shrink
	half := z * math.Sqrt(variance/n+z*z/4/n/n) / shrink
	return Estimate{mean, max(0, min(mean, centre-half)), min(1, max(mean, centre+half))}
}

// scoreEstimate is Wilson's interval with the score's own variance. Without draws it
// is that of the win rate, and it keeps a width when every trial came out the same.
func scoreEstimate(d Distribution, trials int64) Estimate {
	mean, variance := d.meanVariance()
	return wilson(mean, variance, float64(trials))
}

// meanEstimate is Student's interval for an amount that cannot be negative.
func meanEstimate(d Distribution, trials int64) Estimate {
	mean, variance := d.meanVariance()
	half := studentT(trials) * math.Sqrt(variance/float64(max(trials-1, 1)))
	e := Around(mean, max(half, unseen(trials)))
	e.Lo = max(e.Lo, 0)
	return e
}

// unseen returns how common something may be that never came up in n trials. It is
// the least half-width of any simulated value, since no sample proves a certainty.
func unseen(n int64) float64 { return z * z / (float64(n) + z*z) }
