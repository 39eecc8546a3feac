package balance

import (
	"context"
	"slices"

	"quickdraw/rules"
	"quickdraw/sim"
)

// A Question is one entry of a scenario's ask: a *[Rank], *[Tournament], *[Price],
// *[Solve] or *[Sensitivity].
type Question interface {
	// Effort returns about how many cases it runs besides the study's own.
	Effort(s *Study) int
	// Kind returns its key in a scenario.
	Kind() string
	// Measures returns those that it goes by.
	Measures() []int
	answer(ctx context.Context, l *lab, cases []*sim.Result) (Answer, error)
}

// An Answer is a *[Ranking], *[Tourney], *[Pricing], *[Solving] or *[Robustness].
type Answer interface {
	// Findings returns a few plain sentences, the one that matters most first.
	Findings() []string
	conclusions() []Conclusion
}

// Results are all that a run of a study found.
type Results struct {
	*Study
	Results  []*sim.Result // by case
	Answers  []Answer      // by question
	Failures []Failure
	Findings []string
	Caveats  []string // the last of the findings: what the numbers alone do not show
}

// A Failure is a case whose interval lies wholly outside what the scenario expects.
type Failure struct {
	Expectation
	Case int
}

// Run runs the study's cases and answers its questions.
func (s *Study) Run(ctx context.Context) (*Results, error) {
	l := s.newLab(s.Plan)
	for _, question := range s.Questions {
		l.effort += question.Effort(s)
		l.plan.Paired = slices.Concat(l.plan.Paired, question.Measures())
	}
	slices.Sort(l.plan.Paired)
	l.plan.Paired = slices.Compact(l.plan.Paired)

	cases, err := l.runCases(ctx)
	if err != nil {
		return nil, err
	}
	r := &Results{Study: s, Results: cases}
	for _, question := range s.Questions {
		answer, err := question.answer(ctx, l, cases)
		if err != nil {
			return nil, err
		}
		r.Answers = append(r.Answers, answer)
	}
	for _, expected := range s.Expect {
		for i, result := range cases {
			if e := result.Estimates[expected.Measure]; e.Below(expected.Band.Lo) || e.Above(expected.Band.Hi) {
				r.Failures = append(r.Failures, Failure{expected, i})
			}
		}
	}
	r.Caveats = r.capped(l)
	r.Findings = r.findings()
	return r, nil
}

func (s *Study) newLab(plan sim.Plan) *lab {
	return &lab{Study: s, plan: plan, known: map[rules.Key]*sim.Result{}, effort: len(s.Cases)}
}

// A Comparison is two cases side by side, by measure.
type Comparison struct {
	First, Second *sim.Result
	Differences   []sim.Estimate // the first less the second, with paired intervals
}

// Compare runs two of the study's cases, by their indexes.
func (s *Study) Compare(ctx context.Context, first, second int) (*Comparison, error) {
	l, cases := s.newLab(s.Plan), []int{first, second}
	l.effort, l.plan.Paired = len(cases), nil
	for m := range s.Rules.Measures {
		l.plan.Paired = append(l.plan.Paired, m)
	}
	results, err := l.runNamed(ctx, len(cases),
		func(i int) experiment { return experiment{selection: s.Cases[cases[i]]} },
		func(i int) string { return s.CaseName(cases[i]) })
	if err != nil {
		return nil, err
	}
	c := &Comparison{First: results[0], Second: results[1]}
	for m := range s.Rules.Measures {
		c.Differences = append(c.Differences, sim.Difference(m, c.First, c.Second))
	}
	return c, nil
}
