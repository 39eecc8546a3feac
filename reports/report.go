// Package reports turns a study's results into terminal text, CSV, JSON, PNG charts
// and HTML. It computes no statistics and knows no game.
package reports

import (
	"fmt"
	"sync"

	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// A Report is results, and how they were come by.
type Report struct {
	*balance.Results
	Version string // of the program
	Command string // that reproduces the results
	Text    string // of the scenario

	findAssumed sync.Once
	assumed     []balance.Assumption
}

// Assumed is the study's, found once for both the JSON and the page, since it tries
// every assumed field on every case.
func (r *Report) Assumed() []balance.Assumption {
	r.findAssumed.Do(func() { r.assumed = r.Study.Assumed() })
	return r.assumed
}

// method says in a sentence how sure the numbers are.
func method(study *balance.Study) string {
	plan := study.Plan
	switch {
	case plan.Method == sim.Exact:
		return "Solved exactly: no trials, no seed and no sampling error."
	case plan.Precision > 0:
		return fmt.Sprintf("Simulated to a precision of %s, seed %d; ± is a 95%% interval.", balance.ShowPlain(rate, plan.Precision), plan.Seed)
	}
	return fmt.Sprintf("Simulated, %s a case, seed %d; ± is a 95%% interval.", balance.Plural(plan.Trials, "trial"), plan.Seed)
}

// rate stands for any measure that is shown as a percentage.
var rate = rules.Measure{Kind: rules.Rate}

func credit(set *rules.Set) string { return fmt.Sprintf("%s, by %s", set.Title, set.Credit) }

func (r *Report) measure(index int) rules.Measure { return r.Rules.Measures[index] }
