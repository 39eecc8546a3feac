package scenarios

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
)

// An assignment gathers the settings of one scope: the file, the flags or a variant.
type assignment struct {
	*loader
	settings []fields.Setting
	seen     map[*fields.Field]Position // in this scope
	where    map[*fields.Field]Position // to note the positions in
}

// settings reads entries as values for the fields inside a group, and notes in where
// the position of each.
func (l *loader) settings(group *fields.Field, entries []entry, where map[*fields.Field]Position) []fields.Setting {
	a := assignment{loader: l, seen: map[*fields.Field]Position{}, where: where}
	a.assignEntries(group, entries)
	maps.Copy(where, a.seen)
	return a.settings
}

// value reads one node as the value of a field.
func (l *loader) value(field *fields.Field, n *node) []fields.Setting {
	a := assignment{loader: l, seen: map[*fields.Field]Position{}, where: map[*fields.Field]Position{}}
	a.assign(field, n)
	return a.settings
}

func (a *assignment) assignEntries(group *fields.Field, entries []entry) {
	// What was merged goes first, in a scope of its own, since a longer path may override part of it.
	for _, e := range entries {
		if e.merged {
			e.merged = false
			a.settings = append(a.settings, a.loader.settings(group, []entry{e}, a.where)...)
		}
	}
	for _, e := range entries {
		if e.merged {
			continue
		}
		if field := a.find(group, e.key); field != nil {
			a.assign(field, e.value)
		}
	}
}

func (a *assignment) assign(field *fields.Field, n *node) {
	switch {
	case field.IsLeaf():
		a.assignLeaf(field, n)
	case field.Kind == fields.PerRow:
		// It is one value, so that vary and --set replace the file's, and do not add to it.
		if i := slices.IndexFunc(field.Children(), func(cell *fields.Field) bool { return a.seen[cell].File != "" }); i >= 0 {
			a.seen[field] = a.seen[field.Children()[i]]
		}
		if a.keep(field.Clear(), n.at); !typed.Same(n.text, "none") {
			a.assignEntries(field, a.entriesOf(n, field.Path, fmt.Sprintf("a number for each part, such as {%s: 2}, or none", field.Children()[0].Name)))
		}
	case field.Kind == fields.List && n.shape != mapping:
		a.assignList(field, n)
	default:
		a.assignEntries(field, a.entriesOf(n, field.Path, "keys and values, such as {"+field.Children()[0].Name+": ...}"))
	}
}

func (a *assignment) assignLeaf(field *fields.Field, n *node) {
	if a.enough() {
		return
	}
	if n.shape == list && field.Lists() {
		n = &node{at: n.at, shape: scalar, text: n.String()}
	}
	if n.shape != scalar {
		wants := "one value" + rules.Say(n.shape == list, " (a list of values goes under vary)", "")
		if field.Hint() != "" {
			wants = "one value (" + field.Hint() + ")"
		}
		a.wrongShape(n, field.Path, wants)
		return
	}
	if setting, err := field.Parse(n.text); a.ok(n.at, err) {
		if field.Kind == fields.Word && !n.implied {
			a.named[typed.Fold(n.text)] = true
		}
		a.keep(setting, n.at)
	}
}

var (
	listedWord = regexp.MustCompile(`[^ ,/]+`)
	dashedList = regexp.MustCompile(`(\w)-\b`)
)

// assignList takes one value for all items, or one for each: [2, 2, 3, nil], 2 2 3 nil or 2-2-3-nil.
func (a *assignment) assignList(field *fields.Field, n *node) {
	cells, items := field.Children(), n.items
	for _, word := range listedWord.FindAllString(dashedList.ReplaceAllString(typed.Plain(n.text), "$1 "), -1) {
		items = append(items, &node{at: n.at, shape: scalar, text: word})
	}
	if _, notOne := cells[0].Parse(n.text); n.shape == scalar && notOne == nil {
		items = slices.Repeat([]*node{n}, len(cells))
	}
	if len(items) != len(cells) {
		a.wrongShape(n, field.Path, fmt.Sprintf("one valid value for all, or a list of %d: for %s", len(cells), strings.Join(field.ChildNames(), ", ")))
		return
	}
	for i, cell := range cells {
		a.assign(cell, items[i])
	}
}

func (a *assignment) keep(setting fields.Setting, at Position) {
	if first, twice := a.seen[setting.Field]; twice {
		a.add(at, "%s is given twice, also at %s; keep one of them", setting.Field.Path, first)
		return
	}
	a.seen[setting.Field], a.settings = at, append(a.settings, setting)
}

// find follows a key's path from a group, or reports why it cannot.
func (l *loader) find(group *fields.Field, key *node) *fields.Field {
	if l.enough() {
		return nil
	}
	field, err := group.Find(key.text)
	unknown, ok := errors.AsType[*fields.UnknownError](err)
	if !ok {
		return field
	}
	name := unknown.Name()
	if owner := l.owner(unknown.In, name); owner != "" {
		l.add(key.at, "%q %s", strings.TrimPrefix(unknown.In.Path+"."+name, "."), owner)
	} else if unknown.In == l.Form.Root && len(unknown.Rest) == 1 {
		l.ok(key.at, typed.Unknown("key", name, slices.Concat(l.Form.Root.ChildNames(), topKeys)))
	} else {
		l.ok(key.at, err)
	}
	return nil
}

// owner says where a name that is unknown in a group does belong, if anywhere.
func (l *loader) owner(in *fields.Field, name string) string {
	if in.Kind != fields.Group {
		return ""
	}
	homeOf := func(form *fields.Form) *fields.Field {
		for _, group := range append(slices.Clone(form.Root.Children()), form.Root) {
			if field := group.Child(name); field != nil {
				return field
			}
		}
		return nil
	}
	if _, slip := typed.Mistakes(name, in.ChildNames()); slip && len(name) > 3 {
		return ""
	}
	if home := homeOf(l.Form); home != nil {
		return fmt.Sprintf("is in the wrong place; did you mean %s? Check the indentation", home.Path)
	}
	if l.otherForms == nil {
		for _, set := range l.catalog {
			l.otherForms = append(l.otherForms, set.NewForm())
		}
	}
	for i, form := range l.otherForms {
		if homeOf(form) != nil {
			nearest := typed.Unknown("key", name, in.ChildNames()).Error()
			return fmt.Sprintf("belongs to the rule set %s, not %s%s", l.catalog[i].Name, l.Rules.Name, nearest[strings.LastIndex(nearest, ";"):])
		}
	}
	return ""
}
