package fields

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Reading is another way to take the rules: one option, stand-in or column changed.
type Reading struct {
	Subject  string // what changes, in words
	Value    string // what it becomes, in words
	Settings []Setting
}

// Readings returns the other readings of some leaves: each other choice, and the
// values in a try tag. Leaves that share a declaration change together: both
// fighters' damage, or a whole column of a table.
func (s Sheet) Readings(leaves []*Field) []Reading {
	var readings []Reading
	for len(leaves) > 0 {
		first := leaves[0]
		var together, rest []*Field
		for _, leaf := range leaves {
			if leaf.Name == first.Name && leaf.Parent.typ == first.Parent.typ {
				together = append(together, leaf)
			} else {
				rest = append(rest, leaf)
			}
		}
		leaves = rest
		for _, value := range first.Alternatives() {
			reading := s.reading(together, value)
			if slices.ContainsFunc(reading.Settings, func(to Setting) bool { return to.String() != s.Get(to.Field).String() }) {
				readings = append(readings, reading)
			}
		}
	}
	return readings
}

// Tries returns the values that the field declares as worth trying in its place.
func (f *Field) Tries() []string { return f.tagList("try") }

// Alternatives returns the field's tries or, if it has none, its choices.
func (f *Field) Alternatives() []string {
	if tries := f.Tries(); len(tries) > 0 {
		return tries
	}
	return Names(f.Choices())
}

func (s Sheet) reading(leaves []*Field, value string) Reading {
	first := leaves[0]
	reading := Reading{Subject: first.Title()}
	if table := first.Parent.Parent; len(leaves) > 1 && table.Kind == Table {
		reading.Subject = fmt.Sprintf("%s table's %s", table.Label, first.Label)
	}
	factor, scales := strings.CutPrefix(value, "x")
	scales = scales && first.Kind == Whole
	for _, leaf := range leaves {
		text := value
		if scales {
			number, _ := s.Get(leaf).Number()
			text = strconv.Itoa(int(min(max(math.Round(number*mustFloat(factor)), leaf.Least), leaf.Most)))
		}
		reading.Settings = append(reading.Settings, leaf.mustParse(text))
	}
	if reading.Value = reading.Settings[0].Label(); scales {
		reading.Value = "× " + factor
	}
	return reading
}

// Extremes returns settings far enough apart to show whether a leaf matters to a case.
func (f *Field) Extremes() []Setting {
	texts := append(Names(f.Choices()), "1", "1d2", "9d100")
	if f.Least < f.Most {
		texts = append(texts, fmt.Sprint(f.Least), fmt.Sprint(f.Most))
	}
	var settings []Setting
	for _, text := range texts {
		if setting, err := f.Parse(text); err == nil {
			settings = append(settings, setting)
		}
	}
	return settings
}

// Path returns the path that the reading changes, with * for what differs among its fields.
func (r Reading) Path() string {
	first := r.Settings[0].Field
	if len(r.Settings) == 1 {
		return first.Path
	}
	return strings.TrimPrefix(first.Parent.Parent.Path+".*."+first.Name, ".")
}
