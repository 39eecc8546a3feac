package balance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// A lab runs sheets, each distinct one only once.
type lab struct {
	*Study
	plan    sim.Plan
	known   map[rules.Key]*sim.Result
	effort  int              // about how many sheets the whole study will ask for
	reading []fields.Setting // applied to every sheet, while sensitivity asks again
}

// An experiment is a sheet to run: values of the axes, and settings on top of them.
type experiment struct {
	selection Selection
	settings  []fields.Setting
}

func (e experiment) String() string {
	phrases := []string{e.selection.Phrase()}
	for _, setting := range e.settings {
		if setting.Field.IsLeaf() {
			phrases = append(phrases, setting.Field.Title()+" "+setting.Label())
		}
	}
	return strings.TrimPrefix(strings.Join(phrases, ", "), ", ")
}

// A TooLargeError is a case that the exact solver refused.
type TooLargeError struct{ Case string }

func (e *TooLargeError) Error() string {
	return e.Case + " has too many states to solve exactly; use --method simulate"
}

func (l *lab) sheet(e experiment) fields.Sheet {
	return l.Sheet(e.selection, slices.Concat(l.reading, e.settings)...)
}

// runCases returns the results of the study's own cases.
func (l *lab) runCases(ctx context.Context) ([]*sim.Result, error) {
	return l.runNamed(ctx, len(l.Cases), func(i int) experiment { return experiment{selection: l.Cases[i]} }, l.CaseName)
}

// CaseName names a case by its index: "case 3 (posture: sitting)".
func (s *Study) CaseName(index int) string {
	return fmt.Sprintf("case %d%s", index+1, s.Cases[index].Aside())
}

// run returns a result for each of n experiments, or nil where the fields conflict.
// Experiments that resolve to the same numbers get the same pointer.
func (l *lab) run(ctx context.Context, n int, at func(int) experiment) ([]*sim.Result, error) {
	return l.runNamed(ctx, n, at, func(i int) string { return fmt.Sprintf("a case that a question needs (%s)", at(i)) })
}

func (l *lab) runNamed(ctx context.Context, n int, at func(int) experiment, name func(int) string) ([]*sim.Result, error) {
	keys, conflicts := l.keys(ctx, n, func(i int) fields.Sheet { return l.sheet(at(i)) })
	var fresh []int
	var sources []sim.Source
	for i, key := range keys {
		if _, known := l.known[key]; !known && conflicts[i] == nil {
			l.known[key] = nil
			fresh, sources = append(fresh, i), append(sources, l.source(func() fields.Sheet { return l.sheet(at(i)) }))
		}
	}

	plan := l.plan
	if report := plan.Progress; report != nil {
		plan.Progress = func(share float64) { report(share * float64(n) / float64(l.effort)) }
		if len(sources) == 0 {
			plan.Progress(1)
		}
	}
	ran, err := sim.Run(ctx, l.Rules.Measures, sources, plan)
	if tooLarge, ok := errors.AsType[*sim.TooLargeError](err); ok {
		return nil, &TooLargeError{name(fresh[tooLarge.Case])}
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	for i, result := range ran {
		l.known[keys[fresh[i]]] = result
	}
	results := make([]*sim.Result, n)
	for i, key := range keys {
		results[i] = l.known[key]
	}
	return results, nil
}

// keys prepares n sheets on all workers. Where one has a conflict, its key is zero.
func (s *Study) keys(ctx context.Context, n int, sheet func(int) fields.Sheet) ([]rules.Key, []error) {
	keys, conflicts := make([]rules.Key, n), make([]error, n)
	parts := min(s.Plan.PoolSize(), n/256+1)
	var workers sync.WaitGroup
	for part := range parts {
		workers.Go(func() {
			for i := n * part / parts; i < n*(part+1)/parts && ctx.Err() == nil; i++ {
				prepared, err := s.Rules.Prepare(sheet(i))
				keys[i], conflicts[i] = prepared.Key, err
			}
		})
	}
	workers.Wait()
	return keys, conflicts
}

func (s *Study) caseKeys(ctx context.Context) ([]rules.Key, []error) {
	return s.keys(ctx, len(s.Cases), func(i int) fields.Sheet { return s.Sheet(s.Cases[i]) })
}

// Conflicts returns, by case, any conflict among its fields.
func (s *Study) Conflicts(ctx context.Context) []error {
	_, conflicts := s.caseKeys(ctx)
	return conflicts
}

// Distinct returns how many of the cases differ, and so would be run.
func (s *Study) Distinct(ctx context.Context) int {
	keys, _ := s.caseKeys(ctx)
	seen := map[rules.Key]bool{}
	for _, key := range keys {
		seen[key] = true
	}
	return len(seen)
}
