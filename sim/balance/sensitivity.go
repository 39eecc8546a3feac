package balance

import (
	"context"
	"math"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// Sensitivity asks the study's other questions again under other readings of the rules.
type Sensitivity struct {
	Readings  []fields.Reading
	Questions []Question
}

// A Conclusion is one thing that an answer claims, and the number behind it.
type Conclusion struct {
	Subject string
	Context Selection
	// Claims are what the evidence allows: several for a tie or an inconclusive verdict.
	Claims   []string
	Unsure   bool         // there are several because the trials cannot tell
	Value    sim.Estimate // NaN if there is none
	Quantity string       // what Value is, in words
	Measure  rules.Measure
	Change   bool // Value is a difference in the measure
}

// A Standing says how a conclusion fares under another reading.
type Standing string

// The standings, from best to worst.
const (
	Holds   Standing = "holds"
	Unclear Standing = "unclear" // the claims overlap, but are unsure or not the same
	Flips   Standing = "flips"
)

// A Robustness answers a [Sensitivity].
type Robustness struct {
	*Sensitivity
	// Applies is false, by reading, for one that changes no case that was run.
	Applies []bool
	Tests   []Test // the first is of the first question's main conclusion
}

// A Test is one conclusion under every reading.
type Test struct {
	Conclusion
	Under []Retrial // by reading
}

// A Retrial is a conclusion under one reading.
type Retrial struct {
	Conclusion
	Standing Standing
}

// NewSensitivity returns the question for the readings of some fields. Without other
// questions to ask again, it ranks the cases.
func (s *Study) NewSensitivity(leaves []*fields.Field, others []Question) *Sensitivity {
	if len(others) == 0 {
		others = []Question{&Rank{Axes: s.Axes, By: []int{s.Rules.Headline}}}
	}
	return &Sensitivity{s.Base.Readings(slices.DeleteFunc(leaves, s.Varies)), others}
}

// Doubtful returns the fields that "all" means to a sensitivity question: every option
// with choices, and every stand-in that declares other values to try, unless the
// scenario gives its own.
func (s *Study) Doubtful() []*fields.Field {
	options := s.Form.Root.Child("options")
	return slices.DeleteFunc(s.Form.Root.Leaves(), func(f *fields.Field) bool {
		if len(f.Tries()) > 0 {
			return s.gives(f)
		}
		return f.Parent != options || len(f.Alternatives()) == 0
	})
}

func (s *Study) gives(f *fields.Field) bool {
	return slices.ContainsFunc(s.Given, func(given fields.Setting) bool { return f.Within(given.Field) })
}

// Effort counts the cases and questions under each reading.
func (q *Sensitivity) Effort(s *Study) int {
	each := len(s.Cases)
	for _, question := range q.Questions {
		each += question.Effort(s)
	}
	return each * len(q.Readings)
}

// Kind returns "sensitivity".
func (q *Sensitivity) Kind() string { return "sensitivity" }

// Measures returns those of the questions that it asks again.
func (q *Sensitivity) Measures() []int {
	var measures []int
	for _, question := range q.Questions {
		measures = append(measures, question.Measures()...)
	}
	return measures
}

func (q *Sensitivity) answer(ctx context.Context, l *lab, cases []*sim.Result) (Answer, error) {
	original, err := q.conclude(ctx, l, cases)
	if err != nil {
		return nil, err
	}
	r := &Robustness{Sensitivity: q}
	for _, conclusion := range slices.Concat(original...) {
		r.Tests = append(r.Tests, Test{Conclusion: conclusion})
	}
	for _, reading := range q.Readings {
		other, known := *l, len(l.known)
		other.reading = reading.Settings
		if cases, err = other.runCases(ctx); err != nil {
			return nil, err
		}
		again := make([][]Conclusion, len(original))
		if !slices.Contains(cases, nil) { // else the reading conflicts with the scenario, and says nothing
			if again, err = q.conclude(ctx, &other, cases); err != nil {
				return nil, err
			}
		}
		same := func(a, b Conclusion) bool { return slices.Equal(a.Claims, b.Claims) && a.Show() == b.Show() }
		applies := len(l.known) > known || !slices.EqualFunc(slices.Concat(original...), slices.Concat(again...), same)
		r.Applies = append(r.Applies, applies)
		r.add(original, again, applies)
	}
	return r, nil
}

// conclude returns the conclusions by question.
func (q *Sensitivity) conclude(ctx context.Context, l *lab, cases []*sim.Result) ([][]Conclusion, error) {
	var conclusions [][]Conclusion
	for _, question := range q.Questions {
		answer, err := question.answer(ctx, l, cases)
		if err != nil {
			return nil, err
		}
		conclusions = append(conclusions, answer.conclusions())
	}
	return conclusions, nil
}

// add matches one reading's conclusions with the original ones, by question and subject.
func (r *Robustness) add(original, again [][]Conclusion, applies bool) {
	tests := r.Tests
	for question, conclusions := range original {
		bySubject := map[string]Conclusion{}
		for _, conclusion := range again[question] {
			bySubject[conclusion.About()] = conclusion
		}
		for i, was := range conclusions {
			is, found := bySubject[was.About()]
			retrial := Retrial{is, Unclear}
			switch {
			case !found:
				retrial.Value = sim.Exactly(math.NaN())
			case !applies || !was.Unsure && !is.Unsure && slices.Equal(slices.Sorted(slices.Values(was.Claims)), slices.Sorted(slices.Values(is.Claims))):
				retrial.Standing = Holds
			case !slices.ContainsFunc(is.Claims, func(claim string) bool { return slices.Contains(was.Claims, claim) }):
				retrial.Standing = Flips
			}
			tests[i].Under = append(tests[i].Under, retrial)
		}
		tests = tests[len(conclusions):]
	}
}

// Readings returns the indexes of the readings under which the conclusion has a standing.
func (t Test) Readings(standing Standing) []int {
	var readings []int
	for i, retrial := range t.Under {
		if retrial.Standing == standing {
			readings = append(readings, i)
		}
	}
	return readings
}
