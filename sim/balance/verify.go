package balance

import (
	"context"

	"quickdraw/sim"
)

// FalseAlarm is the most that chance should fail a whole verification of correct code.
const FalseAlarm = 1e-6

// A Verification is the two engines compared on a study's cases.
type Verification struct {
	Passed        int   // cases in which every measure agrees
	Skipped       []int // cases too large to solve
	Disagreements []Disagreement
}

// A Disagreement is a measure on which the engines differ by more than chance allows.
type Disagreement struct {
	sim.Check
	Case, Measure int
}

// Verify solves and simulates every case, and compares every measure. Chance alone
// makes them disagree anywhere with a probability of at most falseAlarm.
func (s *Study) Verify(ctx context.Context, falseAlarm float64) (*Verification, error) {
	var results [2][]*sim.Result
	for i, method := range []sim.Method{sim.Exact, sim.Simulate} {
		l := s.newLab(s.Plan)
		l.plan.Method, l.plan.SkipTooLarge, l.effort = method, true, 2*len(s.Cases)
		var err error
		if results[i], err = l.runCases(ctx); err != nil {
			return nil, err
		}
	}

	var v Verification
	alpha := falseAlarm / float64(len(s.Cases)*len(s.Rules.Measures))
	for i, exact := range results[0] {
		if exact == nil {
			v.Skipped = append(v.Skipped, i)
			continue
		}
		before := len(v.Disagreements)
		for m := range s.Rules.Measures {
			if check := sim.Compare(s.Rules.Measures, m, exact, results[1][i], alpha); !check.Passed() {
				v.Disagreements = append(v.Disagreements, Disagreement{check, i, m})
			}
		}
		if len(v.Disagreements) == before {
			v.Passed++
		}
	}
	return &v, nil
}
