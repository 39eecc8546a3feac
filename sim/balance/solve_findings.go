package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"quickdraw/rules"
	"quickdraw/sim"
)

// Findings gives each solution if there are few, and otherwise the plainest and the extremes.
func (s *Solving) Findings() []string {
	const most = 4
	var findings []string
	for solutions := range slices.Chunk(s.Solutions, len(s.Solutions)/len(s.By)) {
		if len(s.Solutions) > most && len(solutions) > 1 {
			findings = append(findings, s.Headline(solutions[s.Lead]), extremes(solutions))
			continue
		}
		for _, solution := range solutions {
			findings = append(findings, s.Headline(solution))
		}
	}
	return findings
}

func extremes(solutions []Solution) string {
	reached := slices.DeleteFunc(slices.Clone(solutions), func(x Solution) bool { return x.At < 0 })
	if len(reached) == 0 {
		return "It is not reachable in any context."
	}
	byValue := func(a, b Solution) int { return a.Curve[a.At].Value - b.Curve[b.At].Value }
	low, high := slices.MinFunc(reached, byValue), slices.MaxFunc(reached, byValue)
	missed := len(solutions) - len(reached)
	return fmt.Sprintf("Over %s the answer runs from %s%s to %s%s%s.", Plural(len(solutions), "context"),
		low.Answer(), low.Context.Aside(), high.Answer(), high.Context.Aside(),
		rules.Say(missed == 0, "", fmt.Sprintf(", and in %s it is not reachable", Count(missed))))
}

// Mark returns what is to be reached, in words.
func (s *Solving) Mark(m rules.Measure) string {
	if s.Reach.Lo == s.Reach.Hi {
		return ShowPlain(m, s.Reach.Lo)
	}
	return "the band of " + ShowBand(m, s.Reach)
}

// Headline gives one solution, with the measure on both sides of it.
func (s *Solving) Headline(x Solution) string {
	m, field := s.study.Rules.Measures[x.Measure], s.Title()
	doubt := rules.Say(x.Or == x.At, "", " It is too close to be sure: the answer may be "+x.answerAt(x.Or)+".")
	if x.At < 0 {
		return fmt.Sprintf("Not reachable%s: no %s from %d to %d brings the %s to %s%s.%s", x.Context.Aside(), field, s.From, s.To, m.Label, s.Mark(m), s.closest(x), doubt)
	}
	at, verb := x.Curve[x.At], "reaches"
	neighbour := max(x.At-1, 0)
	switch {
	case s.Reach.Lo != s.Reach.Hi:
		verb = "comes inside"
		if x.At+1 < len(x.Curve) && !x.Curve[x.At+1].Estimate.Within(s.Reach.Lo, s.Reach.Hi) {
			neighbour = x.At + 1
		}
	case x.At == 0 && at.Estimate.Above(s.Reach.Lo):
		return fmt.Sprintf("The %s is above %s at every %s from %d to %d%s.", m.Label, s.Mark(m), field, s.From, s.To, x.Context.Aside())
	case x.Curve[0].Estimate.Above(s.Reach.Lo):
		verb = "falls to"
	}
	beside := rules.Say(neighbour == x.At, "", fmt.Sprintf(", against %s at %d", Show(m, x.Curve[neighbour].Estimate), x.Curve[neighbour].Value))
	return fmt.Sprintf("The %s %s %s at %s %d%s: %s%s.%s", m.Label, verb, s.Mark(m), field, at.Value, x.Context.Aside(),
		Show(m, at.Estimate), beside, doubt)
}

func (s *Solving) conclusions() []Conclusion {
	var conclusions []Conclusion
	for _, x := range leadFirst(s.Solutions, s.Lead) {
		m := s.study.Rules.Measures[x.Measure]
		c := Conclusion{
			Subject: fmt.Sprintf("the %s needed to bring the %s to %s", s.Title(), m.Label, s.Mark(m)),
			Context: x.Context,
			Claims:  []string{x.Answer()},
			Value:   sim.Exactly(math.NaN()), Measure: rules.Measure{Kind: rules.Mean}, Quantity: "the " + s.Title() + " needed",
		}
		if x.At >= 0 {
			c.Value = sim.Exactly(float64(x.Curve[x.At].Value))
		}
		if c.Unsure = x.Or != x.At; c.Unsure {
			c.Claims = append(c.Claims, x.answerAt(x.Or))
		}
		conclusions = append(conclusions, c)
	}
	return conclusions
}

// Note returns what a reader of the bare answer should know, if anything.
func (s *Solving) Note(x Solution) string {
	switch {
	case x.Or != x.At:
		return "may be " + x.answerAt(x.Or)
	case x.At < 0:
		return strings.TrimPrefix(s.closest(x), "; ")
	case x.At == 0 && x.Curve[0].Estimate.Above(s.Reach.Hi):
		return "above the mark at every value"
	}
	return ""
}

// closest says how near an unreachable mark the measure comes, as the end of a sentence.
func (s *Solving) closest(x Solution) string {
	if len(x.Curve) == 0 {
		return ""
	}
	gap := func(p Point) float64 { return max(s.Reach.Lo-p.Estimate.Value, p.Estimate.Value-s.Reach.Hi) }
	nearest := slices.MinFunc(x.Curve, func(a, b Point) int { return cmp.Compare(gap(a), gap(b)) })
	shown := Show(s.study.Rules.Measures[x.Measure], nearest.Estimate)
	if !slices.ContainsFunc(x.Curve, func(p Point) bool { return gap(p) > gap(nearest)+sim.Tolerance }) {
		return "; it stays at " + shown
	}
	return fmt.Sprintf("; the closest is %s, at %d", shown, nearest.Value)
}
