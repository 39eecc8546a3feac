package balance

import (
	"fmt"
	"slices"
	"strings"

	"quickdraw/rules/fields"
)

// A Change is a value that the scenario gives in place of the default.
type Change struct {
	Path    string        `json:"path"`
	Value   string        `json:"value"`
	Default string        `json:"default,omitempty"` // empty in a row that the scenario adds
	Origin  fields.Origin `json:"default_origin,omitempty"`
}

// Changes returns what the scenario changes from the defaults, apart from its axes.
func (s *Study) Changes() []Change {
	var changes []Change
	for _, leaf := range s.Form.Root.Leaves() {
		is, was := s.Base.Get(leaf), s.Form.Defaults.Get(leaf)
		switch {
		case leaf.InAddedRow() || leaf.Kind == fields.Text && is.String() != was.String():
			changes = append(changes, Change{Path: leaf.Path, Value: is.Label()})
		case is.String() != was.String():
			changes = append(changes, Change{leaf.Path, is.Label(), was.Label(), leaf.Origin})
		}
	}
	return changes
}

// An Assumption is values of one fighter, row or option that are neither the rule
// author's, the base game's nor the scenario's.
type Assumption struct {
	Path   string `json:"path"`
	Values string `json:"values"`
	Help   string `json:"help,omitempty"`
}

// Assumed returns the assumed values that the study's results rest on.
func (s *Study) Assumed() []Assumption {
	var assumed []Assumption
	options := s.Form.Root.Child("options")
	for _, leaf := range s.Form.Root.Leaves() {
		value := s.Base.Get(leaf)
		if leaf.Origin != fields.Assumed || leaf.Kind == fields.Text || !value.IsSet() || !s.restsOn(leaf) {
			continue
		}
		if leaf.Parent == options {
			assumed = append(assumed, Assumption{leaf.Path, value.Label(), leaf.Help})
			continue
		}
		if last := len(assumed) - 1; last < 0 || assumed[last].Path != leaf.Parent.Path {
			assumed = append(assumed, Assumption{Path: leaf.Parent.Path})
		}
		last := &assumed[len(assumed)-1]
		last.Values = strings.TrimPrefix(fmt.Sprintf("%s; %s %s", last.Values, leaf.Name, value.Label()), "; ")
	}
	return assumed
}

// restsOn reports whether the field keeps its default, and some case would change with
// it. A large sweep is taken to rest on every default, to save looking.
func (s *Study) restsOn(leaf *fields.Field) bool {
	const mostCases = 300
	everyValueSets := func(axis *Axis) bool {
		return !slices.ContainsFunc(axis.Values, func(v *Value) bool {
			return !slices.ContainsFunc(v.Settings, func(setting fields.Setting) bool { return leaf.Within(setting.Field) })
		})
	}
	if s.gives(leaf) || leaf.InAddedRow() || slices.ContainsFunc(s.Axes, everyValueSets) {
		return false
	}
	extremes := leaf.Extremes()
	return len(s.Cases) > mostCases || slices.ContainsFunc(s.Cases, func(c Selection) bool {
		asIs, _ := s.Rules.Prepare(s.Sheet(c))
		return slices.ContainsFunc(extremes, func(extreme fields.Setting) bool {
			changed, _ := s.Rules.Prepare(s.Sheet(c, extreme))
			return changed.Key != asIs.Key
		})
	})
}
