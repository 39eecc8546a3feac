package balance

import (
	"fmt"

	"quickdraw/rules"
	"quickdraw/sim"
)

// A Verdict judges an interval against a band. It is empty where there is no band.
type Verdict string

// The verdicts on balance and on price.
const (
	TooWeak      Verdict = "too weak"
	Balanced     Verdict = "balanced"
	TooStrong    Verdict = "too strong"
	Overpriced   Verdict = "overpriced"
	Fair         Verdict = "fair"
	Underpriced  Verdict = "underpriced"
	Inconclusive Verdict = "inconclusive"
)

// A scale is the verdicts for below, inside and above a band.
type scale [3]Verdict

var (
	balanceScale = scale{TooWeak, Balanced, TooStrong}
	priceScale   = scale{Overpriced, Fair, Underpriced}
	gainScale    = scale{"a loss", "no change", "a gain"}
)

// possible returns the verdicts that some part of the interval has.
func (s scale) possible(e sim.Estimate, band Band) []string {
	var verdicts []string
	for i, reaches := range [3]bool{
		e.Lo < band.Lo-sim.Tolerance,
		!e.Below(band.Lo) && !e.Above(band.Hi),
		e.Hi > band.Hi+sim.Tolerance,
	} {
		if reaches {
			verdicts = append(verdicts, string(s[i]))
		}
	}
	return verdicts
}

func (s scale) judge(e sim.Estimate, band Band) Verdict {
	if possible := s.possible(e, band); len(possible) == 1 {
		return Verdict(possible[0])
	}
	return Inconclusive
}

// Verdict judges a value of a measure against the study's band.
func (s *Study) Verdict(measure int, e sim.Estimate) Verdict {
	if !s.Rules.Measures[measure].Banded {
		return ""
	}
	return balanceScale.judge(e, s.Band)
}

// census says how many cases have each verdict.
func (s *Study) census(measure int, cases []*sim.Result) string {
	counts := map[Verdict]int{}
	for _, result := range cases {
		counts[s.Verdict(measure, result.Estimates[measure])]++
	}
	var parts []string
	for _, verdict := range []Verdict{Balanced, TooStrong, TooWeak, Inconclusive} {
		if n := counts[verdict]; n > 0 {
			parts = append(parts, fmt.Sprintf("%s %s %s", Count(n), rules.Say(n == 1, "is", "are"), verdict))
		}
	}
	return fmt.Sprintf("Against the band of %s, of %s, %s.", ShowBand(s.Rules.Measures[measure], s.Band), Plural(len(cases), "case"), List(parts))
}
