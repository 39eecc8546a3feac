package balance

import (
	"math"
	"slices"
	"strings"

	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
)

// An Axis is one entry of a scenario's vary.
type Axis struct {
	Name   string        // its path, or the name of its variants
	Title  string        // in sentences and on charts
	Field  *fields.Field // nil for variants that set any paths
	Named  bool          // the scenario names its values
	Values []*Value
}

// A Value is one value of an axis.
type Value struct {
	Axis     *Axis
	Index    int
	Name     string // as a scenario writes it
	Label    string // as the rules print it
	Settings []fields.Setting
}

// Add gives the axis one more value.
func (a *Axis) Add(name, label string, settings ...fields.Setting) {
	a.Values = append(a.Values, &Value{Axis: a, Index: len(a.Values), Name: name, Label: label, Settings: settings})
}

// Sets reports whether any value of the axis sets the field, or part of it.
func (a *Axis) Sets(field *fields.Field) bool {
	if a.Field != nil && a.Field.IsLeaf() {
		return a.Field.Overlaps(field)
	}
	return slices.ContainsFunc(a.Values, func(v *Value) bool {
		return slices.ContainsFunc(v.Settings, func(s fields.Setting) bool { return s.Field.Overlaps(field) })
	})
}

// Numeric reports whether every value of the axis is a number.
func (a *Axis) Numeric() bool {
	return !slices.ContainsFunc(a.Values, func(v *Value) bool { _, ok := v.Number(); return !ok })
}

// Number returns the value if it is a number.
func (v *Value) Number() (float64, bool) {
	if v.Axis.Named {
		number, err := typed.Decimal(v.Name, -math.MaxInt32, math.MaxInt32)
		return number, err == nil
	}
	if !v.Axis.Field.IsLeaf() {
		return 0, false
	}
	return v.Settings[0].Number()
}

// Phrase returns the value with its axis, as in "weapon skill 14" or "posture: sitting".
// A variant's name stands alone, unless it is a number.
func (v *Value) Phrase() string {
	if _, ok := v.Number(); ok {
		return v.Axis.Title + " " + v.Label
	}
	if v.Axis.Field == nil {
		return v.Label
	}
	return v.Axis.Title + ": " + v.Label
}

// A Selection is a value for each of some axes: a case, an option or a context.
type Selection []*Value

// Phrase returns the selection in words that need no heading.
func (s Selection) Phrase() string { return s.join(", ", (*Value).Phrase) }

// Names returns the selection as a scenario writes its values.
func (s Selection) Names() string { return s.join(" / ", func(v *Value) string { return v.Name }) }

// Label names the selection as one of a question's options. A row of a table speaks
// for itself, as "Wristspring" does; "14" and "yes" do not.
func (s Selection) Label() string {
	return s.join(" / ", func(v *Value) string {
		if f := v.Axis.Field; f != nil && f.Kind == fields.Word && len(f.Tables()) > 0 {
			return v.Label
		}
		return v.Phrase()
	})
}

// Short names the selection where its axis is already named.
func (s Selection) Short() string {
	if len(s) == 1 {
		return s[0].Label
	}
	return s.Phrase()
}

// Subject names the selection as the subject of a sentence: "Automatic Called Shot (heart)".
func (s Selection) Subject() string {
	return s.join(" with ", func(v *Value) string {
		if _, isNumber := v.Number(); isNumber || v.Axis.Field == nil {
			return v.Phrase()
		}
		return v.Axis.Title + " (" + v.Label + ")"
	})
}

// Aside returns the selection as a parenthesis to end a clause with, if it has values.
func (s Selection) Aside() string {
	if len(s) == 0 {
		return ""
	}
	return " (" + s.Phrase() + ")"
}

func (s Selection) join(separator string, text func(*Value) string) string {
	parts := make([]string, len(s))
	for i, value := range s {
		parts[i] = text(value)
	}
	return strings.Join(parts, separator)
}

// On returns the selection's value on an axis that it has.
func (s Selection) On(axis *Axis) *Value {
	return s[slices.IndexFunc(s, func(v *Value) bool { return v.Axis == axis })]
}

// A Grouping sorts a study's cases by their values on some axes.
type Grouping struct {
	Keys []Selection // those that occur, in the axes' order
	Of   []int       // by case, the index of its key
}

// GroupBy groups the study's cases. With no axes there is one group.
func (s *Study) GroupBy(axes ...*Axis) Grouping {
	g := Grouping{Of: make([]int, len(s.Cases))}
	combinations := 1
	for _, axis := range axes {
		combinations *= len(axis.Values)
	}
	example := make([]Selection, combinations)
	occurs := make([]bool, combinations)
	for i, c := range s.Cases {
		for _, axis := range axes {
			g.Of[i] = g.Of[i]*len(axis.Values) + c.On(axis).Index
		}
		example[g.Of[i]], occurs[g.Of[i]] = c, true
	}
	renumbered := make([]int, combinations)
	for combination, c := range example {
		if !occurs[combination] {
			continue
		}
		key := make(Selection, len(axes))
		for i, axis := range axes {
			key[i] = c.On(axis)
		}
		renumbered[combination], g.Keys = len(g.Keys), append(g.Keys, key)
	}
	for i, combination := range g.Of {
		g.Of[i] = renumbered[combination]
	}
	return g
}

// Cross returns the cases by two groupings at once: [row][column] is the index of
// a case with both keys, or -1 if all such are excluded.
func Cross(rows, columns Grouping) [][]int {
	cells := slices.Repeat([]int{-1}, len(rows.Keys)*len(columns.Keys))
	for i := range rows.Of {
		cells[rows.Of[i]*len(columns.Keys)+columns.Of[i]] = i
	}
	return slices.Collect(slices.Chunk(cells, len(columns.Keys)))
}
