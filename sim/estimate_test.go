package sim_test

import (
	"math"
	"testing"

	"quickdraw/internal/trying"
	"quickdraw/rules/dice"
	"quickdraw/sim"
)

// From R's binom.confint, as recorded in statsmodels' tests.
func TestWilson(t *testing.T) {
	for _, c := range []struct {
		k, n   int64
		lo, hi float64
	}{{18, 20, 0.6989663548, 0.9721335188}, {4, 200, 0.0078044264, 0.0502870869}, {0, 30, 0, 0.11351339}} {
		if e := sim.Wilson(c.k, c.n); math.Abs(e.Lo-c.lo) > 1e-8 || math.Abs(e.Hi-c.hi) > 1e-8 {
			t.Errorf("%d/%d: %v, want %v to %v", c.k, c.n, e, c.lo, c.hi)
		}
	}
}

func TestIntervalsCoverTheExactValue95TimesIn100(t *testing.T) {
	const seeds = 1000 // so that 95% is seen as 92.5% to 97.5%, at 3.6 standard errors
	study := trying.Load(t, "{rules: starslinger, options: {max_rounds: 3}, a: {level: 5}, b: {level: 5}, vary: {a.dex_mod: [0, 1]}}")
	measures, sources := study.Rules.Measures, []sim.Source{study.Source(0), study.Source(1)}
	index := func(name string) int { m, _ := study.Rules.Measure(name); return m }
	score, rounds := index("a_score"), index("rounds")
	quantities := map[string]func(r []*sim.Result) sim.Estimate{
		"rate":                 func(r []*sim.Result) sim.Estimate { return r[0].Estimates[index("a_wins")] },
		"score":                func(r []*sim.Result) sim.Estimate { return r[0].Estimates[score] },
		"mean":                 func(r []*sim.Result) sim.Estimate { return r[0].Estimates[rounds] },
		"difference of scores": func(r []*sim.Result) sim.Estimate { return sim.Difference(score, r[1], r[0]) },
		"difference of means":  func(r []*sim.Result) sim.Estimate { return sim.Difference(rounds, r[1], r[0]) },
	}
	results := func(plan sim.Plan) []*sim.Result {
		r, err := sim.Run(t.Context(), measures, sources, plan)
		if err != nil {
			t.Fatal(err)
		}
		return r
	}

	exact, covered := results(sim.Plan{Method: sim.Exact}), map[string]int{}
	for seed := range dice.Seed(seeds) {
		simulated := results(sim.Plan{Seed: seed, Trials: 1000, Paired: []int{score, rounds}})
		for name, quantity := range quantities {
			if e, truth := quantity(simulated), quantity(exact).Value; e.Lo <= truth && truth <= e.Hi {
				covered[name]++
			}
		}
	}
	for name := range quantities {
		if t.Logf("%s: %d of %d", name, covered[name], seeds); covered[name] < 925 || covered[name] > 975 {
			t.Errorf("%s: covered %d times in %d", name, covered[name], seeds)
		}
	}
}

func TestSharedLuckNarrowsADifference(t *testing.T) {
	study := trying.Load(t, "{rules: twilight, trials: 100000, vary: {shooter.skill: [5, 6]}}")
	comparison, err := study.Compare(t.Context(), 1, 0)
	if err != nil {
		t.Fatal(err)
	}
	// One more point of skill turns one face in twenty into a hit.
	hit := comparison.Differences[0]
	if want := 1.96 * math.Sqrt(0.05*0.95/1e5); math.Abs(hit.Value-0.05) > 2*want || math.Abs(hit.HalfWidth()/want-1) > 0.3 {
		t.Errorf("difference = %v, want 0.05 ±%v", hit, want)
	}
}
