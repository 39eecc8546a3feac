// Package balance runs a study, which is cases and questions about them, and says
// what it found. It knows no game.
package balance

import (
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// A Study is a validated scenario. Package scenarios makes one from YAML.
type Study struct {
	Name, About string
	Rules       *rules.Set
	Form        *fields.Form

	Base      fields.Sheet     // before any axis is applied
	Given     []fields.Setting // what the scenario set in Base
	Overrides []fields.Setting // in Base, and applied again after the axes
	Axes      []*Axis
	Cases     []Selection

	Plan      sim.Plan
	Band      Band
	Expect    []Expectation
	Questions []Question
}

// A Band is a range of a measure.
type Band struct {
	Lo float64 `json:"lo"`
	Hi float64 `json:"hi"`
}

// An Expectation fails for a case whose interval lies wholly outside its band.
type Expectation struct {
	Measure int
	Band    Band
}

// Sheet returns the configuration with some values of the axes.
func (s *Study) Sheet(selection Selection, then ...fields.Setting) fields.Sheet {
	settings := make([]fields.Setting, 0, 16)
	for _, value := range selection {
		settings = append(settings, value.Settings...)
	}
	return s.Base.With(append(append(settings, s.Overrides...), then...)...)
}

// Source returns the machines of a case, by its index.
func (s *Study) Source(index int) sim.Source {
	return s.source(func() fields.Sheet { return s.Sheet(s.Cases[index]) })
}

// source takes a sheet that is known to be free of conflicts. It prepares it anew
// each time, which is quick, so that a million cases need not be held in memory.
func (s *Study) source(sheet func() fields.Sheet) sim.Source {
	return func() rules.Machine {
		prepared, _ := s.Rules.Prepare(sheet())
		return prepared.Start()
	}
}

// Varies reports whether an axis sets the field, or part of it.
func (s *Study) Varies(field *fields.Field) bool {
	return slices.ContainsFunc(s.Axes, func(axis *Axis) bool { return axis.Sets(field) })
}

// Others returns the study's axes that are not among those named: a question's contexts.
func (s *Study) Others(named ...*Axis) []*Axis {
	return slices.DeleteFunc(slices.Clone(s.Axes), func(axis *Axis) bool { return slices.Contains(named, axis) })
}

// Plainest returns the index of the first context that departs least from the base
// sheet. Findings lead with it.
func (s *Study) Plainest(contexts []Selection) int {
	best, fewest := 0, -1
	for i, context := range contexts {
		changes := 0
		for _, value := range context {
			for _, setting := range value.Settings {
				changes += int(rules.Count(setting.String() != s.Base.Get(setting.Field).String()))
			}
		}
		if fewest < 0 || changes < fewest {
			best, fewest = i, changes
		}
	}
	return best
}
