package scenarios

import (
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
	"quickdraw/sim/balance"
)

// An exclusion drops the cases that meet all of its conditions.
type exclusion []condition

// A condition is met by some values of one axis or, if no axis bears on it, always or never.
type condition struct {
	axis int    // -1 for none
	met  []bool // by value; one entry if there is no axis
}

func (x exclusion) drops(c balance.Selection) bool {
	for _, condition := range x {
		index := 0
		if condition.axis >= 0 {
			index = c[condition.axis].Index
		}
		if !condition.met[index] {
			return false
		}
	}
	return true
}

func (l *loader) readExclude(n *node) (exclusions []exclusion) {
	for _, item := range l.itemsOf(n, "exclude", MaxExclusions) {
		if item.shape != mapping || len(item.entries) == 0 {
			l.wrongShape(item, "each exclusion", "paths with their values, in {braces}")
			continue
		}
		exclusions = append(exclusions, l.conditions(l.Form.Root, item.entries))
	}
	return exclusions
}

// readPicks turns "--set odds=ambush" into the exclusion of the other variants.
func (l *loader) readPicks(picks []entry) (exclusions []exclusion) {
	for _, pick := range picks {
		for _, picked := range l.conditions(l.Form.Root, []entry{pick}) {
			for i := range picked.met {
				picked.met[i] = !picked.met[i]
			}
			if exclusions = append(exclusions, exclusion{picked}); picked.axis >= 0 && len(pick.value.items) < 2 {
				l.fixed = append(l.fixed, l.Axes[picked.axis])
			}
		}
	}
	return exclusions
}

func (l *loader) conditions(group *fields.Field, entries []entry) (x exclusion) {
	for _, e := range entries {
		if axis := l.axisNamed(slices.Concat(l.Axes, l.fixed), e.key.text); group == l.Form.Root && axis != nil && axis.Named && e.value.shape != mapping {
			x = append(x, l.variantIs(axis, e.value))
			continue
		}
		if _, err := group.Find(e.key.text); err != nil && l.misspelt {
			continue
		}
		switch field := l.find(group, e.key); {
		case field == nil:
		case field.IsLeaf():
			x = append(x, l.fieldIs(field, e.value))
		case field.Kind == fields.PerRow:
			x = append(x, l.equals(field, l.Base.With(l.value(field, e.value)...))...)
		default:
			x = append(x, l.conditions(field, l.entriesOf(e.value, field.Path, "keys and values"))...)
		}
	}
	return x
}

func (l *loader) variantIs(axis *balance.Axis, n *node) condition {
	c := condition{slices.Index(l.Axes, axis), make([]bool, len(axis.Values))}
	names := make([]string, len(axis.Values))
	for i, value := range axis.Values {
		names[i] = value.Name
	}
	for _, item := range n.each() {
		if i := slices.IndexFunc(names, func(name string) bool { return typed.Same(name, item.text) }); i >= 0 {
			c.met[i] = true
		} else if l.isScalar(item, axis.Name) {
			l.add(item.at, "%s: %v", axis.Name, typed.Unknown("variant", item.text, names))
		}
	}
	if c.axis < 0 { // --set removed the axis, so what counts is whether it set one of these values
		c.met = []bool{slices.ContainsFunc(axis.Values, func(v *balance.Value) bool {
			return c.met[v.Index] && l.equals(axis.Field, l.Base.With(v.Settings...)).drops(nil)
		})}
	}
	return c
}

// fieldIs is met where a field has one of the values listed, whatever gave it that value.
func (l *loader) fieldIs(field *fields.Field, n *node) condition {
	wanted := map[string]bool{}
	runs, count := l.runs(field, n)
	if l.excluded += count; l.excluded > MaxValues {
		l.add(n.at, "the exclusions list more than the limit of %s values; narrow vary instead", balance.Count(MaxValues))
		runs = nil
	}
	for _, r := range runs {
		for i := range r.count {
			for _, setting := range l.value(field, r.at(i)) {
				wanted[setting.String()] = true
			}
		}
	}
	return l.having(field, func(value string) bool { return wanted[value] })
}

// equals is met where all the leaves of a field are as on a sheet.
func (l *loader) equals(field *fields.Field, sheet fields.Sheet) (x exclusion) {
	for _, leaf := range field.Leaves() {
		x = append(x, l.having(leaf, func(value string) bool { return value == sheet.Get(leaf).String() }))
	}
	return x
}

func (l *loader) having(field *fields.Field, wanted func(value string) bool) condition {
	c := condition{axis: slices.IndexFunc(l.Axes, func(axis *balance.Axis) bool { return axis.Sets(field) })}
	if c.axis < 0 {
		c.met = []bool{wanted(l.Base.Get(field).String())}
		return c
	}
	axis := l.Axes[c.axis]
	for _, value := range axis.Values {
		name := value.Name
		if axis.Field != field || axis.Named {
			name = l.Sheet(balance.Selection{value}).Get(field).String()
		}
		c.met = append(c.met, wanted(name))
	}
	return c
}

// expand lists every combination that no exclusion drops, the first axis changing slowest.
func (l *loader) expand(exclusions []exclusion, at Position, overridden bool) {
	if len(l.Faults) > 0 {
		return
	}
	current := make(balance.Selection, len(l.Axes))
	var fill func(axis int)
	fill = func(axis int) {
		if axis < len(l.Axes) {
			for _, current[axis] = range l.Axes[axis].Values {
				fill(axis + 1)
			}
		} else if !slices.ContainsFunc(exclusions, func(x exclusion) bool { return x.drops(current) }) {
			l.Cases = append(l.Cases, slices.Clone(current))
		}
	}
	if fill(0); len(l.Cases) == 0 {
		l.add(at, "exclude drops every case%s; remove an exclusion, or narrow it", rules.Say(overridden, " that --set leaves", ""))
	}
}
