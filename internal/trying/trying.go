// Package trying runs scenario text for tests.
package trying

import (
	"context"
	"math"
	"testing"

	"quickdraw/rules/all"
	"quickdraw/scenarios"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// Parse loads text as the file test.yaml.
func Parse(text string, sets ...string) (*balance.Study, error) {
	return scenarios.Load(context.Background(), scenarios.File{Name: "test", Path: "test.yaml", Data: []byte(text)}, all.Sets, sets...)
}

// Load is Parse for text that must be sound.
func Load(tb testing.TB, text string, sets ...string) *balance.Study {
	tb.Helper()
	study, err := Parse(text, sets...)
	if err != nil {
		tb.Fatalf("%v\nin:\n%s", err, text)
	}
	return study
}

// Run runs a study by a method.
func Run(tb testing.TB, study *balance.Study, method sim.Method) *balance.Results {
	tb.Helper()
	study.Plan.Method = method
	results, err := study.Run(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return results
}

// Solve runs text exactly.
func Solve(tb testing.TB, text string, sets ...string) *balance.Results {
	tb.Helper()
	return Run(tb, Load(tb, text, sets...), sim.Exact)
}

// Simulate runs text by simulation.
func Simulate(tb testing.TB, text string, sets ...string) *balance.Results {
	tb.Helper()
	return Run(tb, Load(tb, text, sets...), sim.Simulate)
}

// Estimate returns a measure of the first case.
func Estimate(tb testing.TB, results *balance.Results, name string) sim.Estimate {
	tb.Helper()
	measure, err := results.Rules.Measure(name)
	if err != nil {
		tb.Fatal(err)
	}
	return results.Results[0].Estimates[measure]
}

// Want checks an exact measure of a scenario's first case.
func Want(tb testing.TB, text, measure string, want float64, sets ...string) {
	tb.Helper()
	if got := Estimate(tb, Solve(tb, text, sets...), measure).Value; math.Abs(got-want) > 1e-9 {
		tb.Errorf("%s = %.10f, want %.10f, with %v in %s", measure, got, want, sets, text)
	}
}
