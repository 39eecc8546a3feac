package rules

import (
	"slices"

	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
)

// A Set is one game's rules.
type Set struct {
	Name   string // in scenarios
	Title  string
	Credit string // who wrote the house rule

	Measures []Measure
	Headline int     // the measure that questions go by unless told otherwise
	Slices   []Slice // how a trial can end
	// Player is the side that the measures favour, and Opponent the other, if any.
	Player, Opponent string
	Duel             bool // both sides have the same fields, so there can be a tournament
	// Assumptions are the assumed parts of the rules that no field holds.
	Assumptions []string

	// NewForm returns the fields, usually by [fields.NewForm]. Its root has a group
	// for each side and, if the game has them, "options" and "tables".
	NewForm func() *fields.Form
	// Prepare resolves a filled-in form to a case. Its error is a *[fields.Conflict].
	Prepare func(fields.Sheet) (Case, error)
}

// MeasureNames returns the names of the measures, in order.
func (s *Set) MeasureNames() []string {
	names := make([]string, len(s.Measures))
	for i, measure := range s.Measures {
		names[i] = measure.Name
	}
	return names
}

// Measure returns the index of the measure with the name.
func (s *Set) Measure(name string) (int, error) {
	i := slices.IndexFunc(s.Measures, func(m Measure) bool { return typed.Same(m.Name, name) })
	if i < 0 {
		return 0, typed.Unknown(s.Name+" measure", name, s.MeasureNames())
	}
	return i, nil
}

// A Catalog is the rule sets that a program knows.
type Catalog []*Set

// Names returns the names of the rule sets.
func (c Catalog) Names() []string {
	names := make([]string, len(c))
	for i, set := range c {
		names[i] = set.Name
	}
	return names
}

// Find returns the rule set with the name or title.
func (c Catalog) Find(name string) (*Set, error) {
	i := slices.IndexFunc(c, func(s *Set) bool { return typed.Same(s.Name, name) || typed.Same(s.Title, name) })
	if i < 0 {
		return nil, typed.Unknown("rule set", name, c.Names())
	}
	return c[i], nil
}
