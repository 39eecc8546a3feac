package balance

import (
	"context"
	"math"
	"slices"
	"strconv"

	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// Solve asks for the value of a whole-number field at which a measure reaches a mark.
type Solve struct {
	Fields   []*fields.Field // usually one; several take each value together
	From, To int
	By       []int
	// Reach is the mark if its ends are equal. If not, the answer is the value nearest
	// the present one that brings the measure inside it.
	Reach Band
}

// A Solving answers a [Solve].
type Solving struct {
	*Solve
	Solutions []Solution // by measure, then by context
	Lead      int

	study *Study
}

// A Solution is the answer in one context and by one measure.
type Solution struct {
	Context Selection
	Measure int
	Curve   []Point
	// At is the index in Curve of the answer, or -1 if the mark is not reachable.
	At int
	// Or is the index of another value that the intervals allow as the answer. If there
	// is none it equals At.
	Or int
}

// A Point is the measure at one value of the field.
type Point struct {
	Value    int
	Estimate sim.Estimate
}

// Contexts returns the axes on which the question is answered: all but the field's own.
func (q *Solve) Contexts(s *Study) []*Axis {
	return slices.DeleteFunc(slices.Clone(s.Axes), func(axis *Axis) bool { return slices.Contains(q.Fields, axis.Field) })
}

// Title names what is solved for.
func (q *Solve) Title() string {
	if len(q.Fields) == 2 && q.Fields[0].Label == q.Fields[1].Label && q.Fields[0].Parent.Parent.Parent == nil {
		return "both sides' " + q.Fields[0].Label
	}
	return few(q.Fields, (*fields.Field).Title)
}

// Effort counts every value in every context. All are run, since a measure may rise and fall.
func (q *Solve) Effort(s *Study) int {
	return (q.To - q.From + 1) * len(s.GroupBy(q.Contexts(s)...).Keys)
}

// Kind returns "solve".
func (q *Solve) Kind() string { return "solve" }

// Measures returns By.
func (q *Solve) Measures() []int { return q.By }

func (q *Solve) answer(ctx context.Context, l *lab, _ []*sim.Result) (Answer, error) {
	contexts := l.GroupBy(q.Contexts(l.Study)...).Keys
	n := q.To - q.From + 1
	settings := make([][]fields.Setting, n)
	for i := range settings {
		for _, field := range q.Fields {
			setting, _ := field.Whole(q.From + i)
			settings[i] = append(settings[i], setting)
		}
	}
	results, err := l.run(ctx, len(contexts)*n, func(i int) experiment { return experiment{contexts[i/n], settings[i%n]} })
	if err != nil {
		return nil, err
	}

	s := &Solving{Solve: q, Lead: l.Plainest(contexts), study: l.Study}
	for _, measure := range q.By {
		for c, context := range contexts {
			solution := Solution{Context: context, Measure: measure}
			for i, result := range results[c*n:][:n] {
				if result != nil {
					solution.Curve = append(solution.Curve, Point{q.From + i, result.Estimates[measure]})
				}
			}
			if q.Reach.Lo == q.Reach.Hi {
				solution.cross(q.Reach.Lo)
			} else {
				present, _ := l.Level(q.Fields[0], l.sheet(experiment{selection: context}))
				solution.enter(q.Reach, present)
			}
			s.Solutions = append(s.Solutions, solution)
		}
	}
	return s, nil
}

// cross finds the least value at which the measure has come up to the mark or, if it
// starts above and later falls, has come down to it. An interval that holds the mark
// counts as reaching it, so that luck does not decide an even match.
func (s *Solution) cross(mark float64) {
	s.At = slices.IndexFunc(s.Curve, func(p Point) bool { return !p.Estimate.Below(mark) })
	if s.At == 0 {
		s.At = max(0, slices.IndexFunc(s.Curve, func(p Point) bool { return !p.Estimate.Above(mark) }))
	}
	if s.Or = s.At; s.At >= 0 {
		if e := s.Curve[s.At].Estimate; e.HalfWidth() > 0 && !e.Above(mark) && !e.Below(mark) {
			if s.Or++; s.Or == len(s.Curve) {
				s.Or = -1
			}
		}
	}
}

// enter finds the value nearest the present one at which the measure is inside the band.
func (s *Solution) enter(band Band, present int) {
	nearest := func(inside func(sim.Estimate) bool) int {
		found := -1
		distance := func(i int) float64 { return math.Abs(float64(s.Curve[i].Value - present)) }
		for i, p := range s.Curve {
			if inside(p.Estimate) && (found < 0 || distance(i) < distance(found)) {
				found = i
			}
		}
		return found
	}
	s.At = nearest(func(e sim.Estimate) bool { return sim.Exactly(e.Value).Within(band.Lo, band.Hi) })
	if s.Or = nearest(func(e sim.Estimate) bool { return !e.Below(band.Lo) && !e.Above(band.Hi) }); s.Or == s.At {
		s.Or = nearest(func(e sim.Estimate) bool { return e.Within(band.Lo, band.Hi) })
	}
}

// Answer returns the value, or "not reachable".
func (s Solution) Answer() string { return s.answerAt(s.At) }

func (s Solution) answerAt(index int) string {
	if index < 0 {
		return "not reachable"
	}
	return strconv.Itoa(s.Curve[index].Value)
}
