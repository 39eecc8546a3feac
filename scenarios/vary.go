package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
	"quickdraw/sim/balance"
)

// A draft is an axis that has been counted but not written out.
type draft struct {
	entry
	axis *balance.Axis
	runs []run
}

// namesVariants reports whether vary has an axis of named variants under the name.
func namesVariants(vary *node, name string) bool {
	return vary != nil && vary.get(name) != nil && vary.get(name).shape == mapping && !strings.Contains(name, ".")
}

func (l *loader) readVary(vary *node) {
	before := len(l.Faults)
	defer func() { l.misspelt = len(l.Faults) > before }()

	var drafts []draft
	cases := 1
	for _, e := range l.entriesOf(vary, "vary", "paths with their values") {
		d, count := l.draft(e)
		if count == 0 {
			continue
		}
		if field := d.axis.Field; field != nil && slices.ContainsFunc(l.Overrides, func(s fields.Setting) bool { return field.Within(s.Field) }) {
			l.fill(d) // for its faults, and for exclusions that name its variants
			l.fixed = append(l.fixed, d.axis)
			continue
		}
		if cases *= count; cases > MaxCases {
			l.add(e.key.at, "with %s the sweep is past the limit of %s cases, counted before exclusions; use fewer values or a larger step", d.axis.Name, balance.Count(MaxCases))
			return
		}
		if drafts = append(drafts, d); len(drafts) > MaxAxes {
			l.add(e.key.at, "vary is past the limit of %d axes; give a single value under its fighter instead", MaxAxes)
			return
		}
	}

	owners := map[*fields.Field]*balance.Axis{}
	for _, d := range drafts {
		l.fill(d)
		l.claim(d, owners)
		l.Axes = append(l.Axes, d.axis)
	}
}

// draft reads the name of an axis and counts its values; 0 if it is faulty.
func (l *loader) draft(e entry) (d draft, count int) {
	d.entry = e
	name := strings.TrimSpace(e.key.text)
	if e.value.shape == mapping && len(e.value.entries) == 0 {
		l.add(e.value.at, "%s has no variants; give it at least one, or remove it", typed.Clip(name))
		return d, 0
	}
	if e.value.shape == mapping && !strings.Contains(name, ".") {
		d.axis = &balance.Axis{Name: name, Title: strings.ReplaceAll(name, "_", " ")}
		if l.isColumn(name) {
			l.add(e.key.at, "an axis cannot be named %q, which is a column of the results; choose another name", name)
			return d, 0
		}
		return d, len(e.value.entries)
	}
	if slices.Contains(topKeys, typed.Fold(name)) {
		l.add(e.key.at, "%s cannot be varied; only fields, options and table cells can", name)
		return d, 0
	}
	field := l.find(l.Form.Root, e.key)
	if field == nil {
		return d, 0
	}
	d.axis = &balance.Axis{Name: field.Path, Title: cmp.Or(field.Title(), field.Path), Field: field}
	if e.value.shape == mapping {
		return d, len(e.value.entries)
	}
	d.runs, count = l.runs(field, e.value)
	return d, count
}

// isColumn reports whether results.csv has a column of the name, or --set a use for it.
func (l *loader) isColumn(name string) bool {
	folded := typed.Fold(name)
	_, notMeasure := l.Rules.Measure(strings.TrimSuffix(strings.TrimSuffix(folded, "-lo"), "-hi"))
	return notMeasure == nil || slices.Contains([]string{"", "case", "trials", "seed"}, folded)
}

func (l *loader) fill(d draft) {
	if d.value.shape == mapping {
		l.addVariants(d)
	} else {
		l.addValues(d)
	}
}

// addVariants reads named values: of the axis's field or, without one, of any paths.
func (l *loader) addVariants(d draft) {
	for _, e := range d.value.entries {
		var settings []fields.Setting
		switch {
		case d.axis.Field != nil:
			settings = l.value(d.axis.Field, e.value)
		case l.Form.Root.Child(d.axis.Name) != nil && e.value.shape != mapping:
			l.add(e.key.at, "under vary, write the whole path on one line, as in %s.%s: %s", d.axis.Name, e.key.text, typed.Clip(e.value.String()))
		default:
			entries := l.entriesOf(e.value, "the variant "+typed.Clip(e.key.text), "paths with their values, in {braces}")
			settings = l.settings(l.Form.Root, entries, map[*fields.Field]Position{})
		}
		name := strings.TrimSpace(e.key.text)
		d.axis.Add(name, name, settings...)
		l.valueAt[d.axis.Values[len(d.axis.Values)-1]] = e.key.at
	}
	d.axis.Named = true
}

func (l *loader) addValues(d draft) {
	field, seen := d.axis.Field, map[string]bool{}
	for _, r := range d.runs {
		for i := range r.count {
			n, before := r.at(i), len(l.Faults)
			settings := l.value(field, n)
			if len(l.Faults) > before || l.enough() || n.shape == faulty {
				break
			}
			name := cmp.Or(n.String(), "none")
			label := name
			if field.IsLeaf() {
				name, label = settings[0].String(), settings[0].Label()
			}
			if seen[name] {
				l.add(n.at, "%s lists %s twice; keep one of them", field.Path, typed.Clip(name))
				break
			}
			seen[name] = true
			d.axis.Add(name, label, settings...)
			l.valueAt[d.axis.Values[len(d.axis.Values)-1]] = n.at
		}
	}
}

// claim refuses an axis that sets a path which another sets too.
func (l *loader) claim(d draft, owners map[*fields.Field]*balance.Axis) {
	claimed := map[*fields.Field]bool{}
	for _, value := range d.axis.Values {
		for _, setting := range value.Settings {
			if claimed[setting.Field] {
				continue
			}
			claimed[setting.Field] = true
			for _, leaf := range setting.Field.Leaves() {
				if other := cmp.Or(owners[leaf], d.axis); other != d.axis {
					l.add(d.key.at, "two axes set %s: %s and %s; vary it on one of them only", leaf.Path, other.Name, d.axis.Name)
					return
				}
				owners[leaf] = d.axis
			}
		}
	}
}

// axisNamed returns the axis of variants or the path that a name spells, or nil.
func (l *loader) axisNamed(axes []*balance.Axis, name string) *balance.Axis {
	field, _ := l.Form.Root.Find(name)
	i := slices.IndexFunc(axes, func(axis *balance.Axis) bool {
		return axis.Field == nil && typed.Same(axis.Name, name) || field != nil && axis.Field == field
	})
	if i < 0 {
		return nil
	}
	return axes[i]
}
