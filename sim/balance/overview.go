package balance

import (
	"cmp"
	"fmt"
	"slices"

	"quickdraw/rules"
	"quickdraw/sim"
)

// findings leads with failed expectations, and ends with any doubt about precision.
func (r *Results) findings() []string {
	findings := r.Broken()
	for _, answer := range r.Answers {
		findings = append(findings, answer.Findings()...)
	}
	if len(r.Answers) == 0 {
		findings = append(findings, r.Overview(r.Rules.Headline)...)
	}
	if len(r.Expect) > 0 && len(r.Failures) == 0 {
		findings = append(findings, "No case falls outside what the scenario expects.")
	}
	return append(findings, r.Caveats...)
}

// Broken returns a sentence for each expectation that failed.
func (r *Results) Broken() (findings []string) {
	for _, expected := range r.Expect {
		failures := slices.DeleteFunc(slices.Clone(r.Failures), func(f Failure) bool { return f.Expectation != expected })
		if m := r.Rules.Measures[expected.Measure]; len(failures) > 0 {
			findings = append(findings, fmt.Sprintf("Expectation failed: %s should be %s, but is %s.", m.Name, ShowBand(m, expected.Band),
				few(failures, func(f Failure) string {
					return Show(m, r.Results[f.Case].Estimates[f.Measure]) + " in " + r.CaseName(f.Case)
				})))
		}
	}
	return findings
}

func (r *Results) capped(l *lab) []string {
	var cases []int
	for i, result := range r.Results {
		if result.Capped {
			cases = append(cases, i)
		}
	}
	who := few(cases, r.CaseName)
	for _, result := range l.known {
		if who == "" && result.Capped {
			who = "some cases that the questions needed"
		}
	}
	if who == "" {
		return nil
	}
	return []string{fmt.Sprintf("The precision of %s was not reached: %s hit the cap of %s.",
		ShowPlain(rules.Measure{Kind: rules.Rate}, r.Plan.Precision), who, Plural(r.Plan.Trials, "trial"))}
}

// Overview describes the cases by one measure, for when nothing was asked about them.
func (r *Results) Overview(measure int) []string {
	m := r.Rules.Measures[measure]
	if len(r.Results) == 1 {
		return r.describeOnlyCase(measure)
	}
	byValue := func(a, b *sim.Result) int { return cmp.Compare(a.Estimates[measure].Value, b.Estimates[measure].Value) }
	low, high := slices.MinFunc(r.Results, byValue), slices.MaxFunc(r.Results, byValue)
	at := func(result *sim.Result) string {
		return Show(m, result.Estimates[measure]) + r.Cases[slices.Index(r.Results, result)].Aside()
	}
	findings := []string{fmt.Sprintf("The %s runs from %s to %s.", m.Label, at(low), at(high))}
	if high.Estimates[measure].Value-low.Estimates[measure].Value < sim.Tolerance {
		findings[0] = fmt.Sprintf("The %s is %s in all %s.", m.Label, Show(m, low.Estimates[measure]), Plural(len(r.Cases), "case"))
	}
	if m.Banded {
		findings = append(findings, r.census(measure, r.Results))
	}
	return findings
}

func (r *Results) describeOnlyCase(measure int) []string {
	result, m := r.Results[0], r.Rules.Measures[measure]
	e := result.Estimates[measure]
	headline := fmt.Sprintf("The %s is %s.", m.Label, Show(m, e))
	if m.Banded {
		headline = fmt.Sprintf("%s's %s is %s: %s, against the band of %s.",
			Capital(r.Rules.Player), m.Label, Show(m, e), r.Verdict(measure, e), ShowBand(m, r.Band))
	}
	findings := []string{headline}
	var endings []string
	for i, share := range r.Shares(result) {
		if share.Value > 0 {
			endings = append(endings, r.Rules.Slices[i].Label+" "+Brief(rules.Measure{Kind: rules.Rate}, share))
		}
	}
	if len(endings) > 0 {
		findings = append(findings, "How it ends: "+List(endings)+".")
	}
	for i, m := range r.Rules.Measures {
		if !m.Kind.Proportion() && len(result.Distributions[i]) > 1 {
			findings = append(findings, r.Spread(result, i))
		}
	}
	return findings
}

// Spread describes the distribution of an amount, such as rounds.
func (s *Study) Spread(result *sim.Result, measure int) string {
	m, d := s.Rules.Measures[measure], result.Distributions[measure]
	if len(d) == 1 {
		return fmt.Sprintf("%s: %g every time.", Capital(m.Label), d[0].Value)
	}
	return fmt.Sprintf("%s: %s on average, with a median of %g, and at most %g nine times in ten.",
		Capital(m.Label), Show(m, result.Estimates[measure]), d.Quantile(0.5), d.Quantile(0.9))
}

// Shares returns how often a case ends in each of the rule set's slices.
func (s *Study) Shares(result *sim.Result) []sim.Estimate {
	shares := make([]sim.Estimate, len(s.Rules.Slices))
	for i, slice := range s.Rules.Slices {
		share := float64(rules.Count(len(slice.Plus) == 0))
		for _, m := range slice.Plus {
			share += result.Estimates[m].Value
		}
		for _, m := range slice.Minus {
			share -= result.Estimates[m].Value
		}
		if len(slice.Minus) > 0 && share < sim.Tolerance { // all that is left is rounding
			share = 0
		}
		if shares[i] = sim.Exactly(share); result.Trials > 0 {
			shares[i] = sim.Wilson(int64(share*float64(result.Trials)+0.5), result.Trials)
		}
	}
	return shares
}
