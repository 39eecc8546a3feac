package sim_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"quickdraw/internal/trying"
	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/sim"
)

// One of each rule set, and the shapes that take the engines' other paths.
var fights = map[string]string{
	"timelords":      "{rules: timelords, a: {holster: swivel}, options: {max_rounds: 6}}",
	"starslinger":    "{rules: starslinger, options: {later_initiative: reroll, house_rule: hot-lead}, a: {level: 6}, b: {level: 5}}",
	"twilight":       "{rules: twilight, shooter: {aimed: true, call: upper-body, shots: 2, skill: 8}, target: {kind: pc}}",
	"cannot hit":     "{rules: twilight, shooter: {range: extreme, call: eye, shots: 3}}",
	"fills a track":  "{rules: twilight, shooter: {shots: 4, burst: 3, difficulty: easy}, target: {kind: pc, str: 20, con: 20}}",
	"too many faces": "{rules: starslinger, a: {damage: 40d1000, hp: 50000}, b: {damage: 40d1000, hp: 50000}}",
}

func run(t *testing.T, text string, plan sim.Plan) ([]rules.Measure, *sim.Result) {
	t.Helper()
	study := trying.Load(t, text)
	results, err := sim.Run(t.Context(), study.Rules.Measures, []sim.Source{study.Source(0)}, plan)
	if err != nil {
		t.Fatal(err)
	}
	return study.Rules.Measures, results[0]
}

func TestWorkersNeverChangeAResult(t *testing.T) {
	for name, text := range fights {
		for _, plan := range []sim.Plan{{Trials: 77, Paired: []int{0}}, {Trials: 20_011, Paired: []int{0, 4}}, {Trials: 1e6, Precision: 0.006}, {Method: sim.Exact, SkipTooLarge: true}} {
			if plan.Method == sim.Exact && (name == "fills a track" || name == "too many faces") {
				continue
			}
			plan.Workers = 1
			_, serial := run(t, text, plan)
			plan.Workers = 5
			if _, parallel := run(t, text, plan); !reflect.DeepEqual(serial, parallel) {
				t.Errorf("%s, %+v: five workers give %v, and one %v", name, plan, parallel.Estimates, serial.Estimates)
			}
		}
	}
}

func TestReplayingEveryTrialGivesTheRunsCounts(t *testing.T) {
	for name, text := range fights {
		if name == "too many faces" { // each replay would work out its dice anew
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			study := trying.Load(t, text)
			machine := study.Source(0)()
			sums := make([]float64, len(study.Rules.Measures))
			for n := int64(1); n <= 6000; n++ {
				trial := sim.Replay(study.Rules.Measures, func() rules.Machine { return machine }, 7, n)
				for m := range sums {
					sums[m] += trial.Value(study.Rules.Measures, m)
				}
				if n != 1 && n != 500 && n != 6000 { // short runs play the steps, and long ones the track
					continue
				}
				_, result := run(t, text, sim.Plan{Seed: 7, Trials: n})
				for m, sum := range sums {
					if counted := result.Estimates[m].Value * float64(n); math.Abs(counted-sum) > 1e-6 {
						t.Errorf("%s: a run of %d counts %v, and its replays %v", study.Rules.Measures[m].Name, n, counted, sum)
					}
				}
			}
		})
	}
}

func TestFindGivesTheFirstTrial(t *testing.T) {
	study := trying.Load(t, "rules: timelords")
	measures, source := study.Rules.Measures, study.Source(0)
	bothDown, _ := study.Rules.Measure("both_down")
	for seed := range 5 {
		study.Plan.Seed = dice.Seed(seed)
		found, err := sim.Find(t.Context(), measures, source, study.Plan, bothDown)
		if err != nil || found == 0 {
			t.Fatal(found, err)
		}
		for n := int64(1); n <= found; n++ {
			if has := sim.Replay(measures, source, study.Plan.Seed, n).Outcome[bothDown] == 1; has != (n == found) {
				t.Fatalf("seed %d: found trial %d, but trial %d has both_down = %v", seed, found, n, has)
			}
		}
	}
	unresolved, _ := study.Rules.Measure("unresolved")
	if found, err := sim.Find(t.Context(), measures, source, sim.Plan{Trials: 5000}, unresolved); found != 0 || err != nil {
		t.Errorf("found an unresolved fight: %d, %v", found, err)
	}
}

func TestPrecision(t *testing.T) {
	// A rate near 50% needs 38,416 trials for ±0.5%, and the checks double from 10,000.
	measures, result := run(t, "rules: timelords", sim.Plan{Trials: sim.MaxTrials, Precision: 0.005})
	if result.Trials != 40_000 || result.Capped {
		t.Errorf("ran %d trials, capped %v", result.Trials, result.Capped)
	}
	for m, measure := range measures {
		if half := result.Estimates[m].HalfWidth(); measure.Kind.Proportion() && half > 0.005 {
			t.Errorf("%s is ±%v", measure.Name, half)
		}
	}
	if _, same := run(t, "rules: timelords", sim.Plan{Trials: 40_000}); !reflect.DeepEqual(same, result) {
		t.Error("the trials are not those of a plain run")
	}
	if _, easy := run(t, fights["cannot hit"], sim.Plan{Trials: sim.MaxTrials, Precision: 0.001}); easy.Trials != 10_000 {
		t.Errorf("a certainty took %d trials", easy.Trials)
	}
	if _, capped := run(t, "rules: timelords", sim.Plan{Trials: 15_000, Precision: 0.001}); capped.Trials != 15_000 || !capped.Capped {
		t.Errorf("ran %d trials, capped %v", capped.Trials, capped.Capped)
	}
}

func TestDistributions(t *testing.T) {
	// Each shot kills with chance 1/2, so the actions are geometric, cut off at ten.
	const text = "{rules: twilight, shooter: {skill: 5, attribute: 5, shots: 10}, target: {hit_points: 1}}"
	for _, plan := range []sim.Plan{{Method: sim.Exact}, {Trials: 200_000}} {
		measures, result := run(t, text, plan)
		actions := result.Distributions[len(measures)-1]
		for i, bin := range actions {
			if want := math.Pow(0.5, float64(min(i+1, 9))); bin.Value != float64(i+1) || math.Abs(bin.Share-want) > 0.004 {
				t.Errorf("%+v: bin %d is %v, want a share of %v", plan, i, bin, want)
			}
		}
		if p90 := actions.Quantile(0.9); len(actions) != 10 || p90 != 4 || plan.Method == sim.Exact && actions.Quantile(0.5) != 1 {
			t.Errorf("%+v: %v has the 90th percentile %v", plan, actions, p90)
		}
	}
}

func TestATooLargeCaseIsNamed(t *testing.T) {
	study := trying.Load(t, "{rules: twilight, shooter: {difficulty: easy}, target: {kind: pc}, vary: {shooter.shots: [1, 4]}}")
	study.Plan.Method = sim.Exact
	if _, err := study.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "case 2 (shots 4)") || !strings.Contains(err.Error(), "--method simulate") {
		t.Errorf("err = %v", err)
	}
}

func TestAnEndlessRunStopsWithItsContext(t *testing.T) {
	for _, text := range []string{"rules: timelords", fights["fills a track"]} {
		study := trying.Load(t, text, "trials=1e12")
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
		if _, err := study.Run(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("err = %v", err)
		}
		cancel()
	}
}
