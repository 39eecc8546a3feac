package fields

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"quickdraw/rules/typed"
)

// A Form is the fields of one rule set, with their defaults. A scenario has a form
// of its own, because it may add rows. It is not safe for concurrent use.
type Form struct {
	Root     *Field
	Defaults Sheet
}

// NewForm reads the declarations of C. The tables' rows come from config, and all
// other defaults from the tags. It panics if a declaration is malformed.
func NewForm[C any](config C) *Form {
	form := &Form{Defaults: Sheet{reflect.ValueOf(&config).Elem()}}
	form.Root = &Field{form: form, typ: reflect.TypeFor[C]()}
	form.Root.describe(form.Defaults.config)
	form.fillDefaults(form.Root)
	return form
}

func (form *Form) fillDefaults(group *Field) {
	var defaults []Setting
	for _, leaf := range group.Leaves() {
		if text, ok := leaf.tag.Lookup("default"); ok {
			defaults = append(defaults, leaf.mustParse(text))
		}
	}
	form.Defaults = form.Defaults.With(defaults...)
}

// newChild appends a child at the next index of f, declared by tag.
func (f *Field) newChild(name Choice, tag reflect.StructTag, typ reflect.Type) *Field {
	child := &Field{
		Choice: name, Path: strings.TrimPrefix(f.Path+"."+name.Name, "."), Parent: f,
		Help: tag.Get("help"), Origin: cmp.Or(Origin(tag.Get("origin")), f.Origin), Unset: tag.Get("unset"),
		form: f.form, tag: tag, typ: typ, route: append(slices.Clone(f.route), len(f.children)),
	}
	if typ.Kind() == reflect.Pointer {
		child.typ = typ.Elem()
	}
	if least, most, ok := strings.Cut(tag.Get("range"), ".."); ok {
		child.Least, child.Most = mustFloat(least), mustFloat(most)
	}
	for _, word := range child.tagList("choices") {
		spellings := strings.FieldsFunc(word, func(r rune) bool { return r == '=' || r == '|' })
		child.words = append(child.words, Named(spellings[0], spellings[1:]...).Choice)
	}
	f.children = append(f.children, child)
	return child
}

func mustFloat(text string) float64 {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic(fmt.Sprintf("fields: bad number in a declaration: %v", err))
	}
	return number
}

var kinds = map[reflect.Kind]Kind{
	reflect.Struct: Group, reflect.Slice: Table, reflect.Array: List, reflect.Map: PerRow,
	reflect.Int: Whole, reflect.Float64: Decimal, reflect.Bool: Bool, reflect.String: Text,
}

// describe finds the kind of f, which holds value, and declares the fields inside it.
func (f *Field) describe(value reflect.Value) {
	kind, known := kinds[f.typ.Kind()]
	switch {
	case reflect.PointerTo(f.typ).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		kind = Custom
	case f.typ == reflect.TypeFor[WordOr]():
		kind = Whole
	case kind == Text && f.tag.Get("choices")+f.tag.Get("rows") != "":
		kind = Word
	case !known:
		panic(fmt.Sprintf("fields: %s has the unsupported type %s", f.Path, f.typ))
	}
	switch f.Kind = kind; kind {
	case Group:
		f.describeStruct(value)
	case Table:
		for i := range value.Len() {
			f.describeRow(value.Index(i))
		}
	case List:
		for i, item := range f.tagList("items") {
			f.newChild(Named(item).Choice, f.tag, f.typ.Elem()).describe(value.Index(i))
		}
	default:
	}
}

func (f *Field) describeStruct(value reflect.Value) {
	for i := range f.typ.NumField() {
		member := f.typ.Field(i)
		key := member.Tag.Get("key")
		if key == "" {
			continue
		}
		label, labelled := member.Tag.Lookup("label")
		if !labelled {
			label = strings.ReplaceAll(key, "_", " ")
		}
		child := f.newChild(Choice{Name: key, Label: label}, member.Tag, member.Type)
		child.route[len(child.route)-1] = i
		if row, ok := reflect.TypeAssert[tableRow](value); ok {
			child.Origin = cmp.Or(row.row().Origins[key], child.Origin)
		}
		child.describe(value.Field(i))
	}
}

func (f *Field) describeRow(value reflect.Value) *Field {
	named, _ := reflect.TypeAssert[tableRow](value)
	row := f.newChild(named.row().Choice, "", value.Type())
	row.describe(value)
	return row
}

// AddRow adds a row to a table, with its cells at their defaults or zero.
func (form *Form) AddRow(table *Field, name string) *Field {
	blank := reflect.New(table.typ.Elem()).Elem()
	blank.FieldByName("Row").Set(reflect.ValueOf(Named(name, name)))
	rows := form.Defaults.Get(table).value
	form.Defaults = form.Defaults.With(Setting{table, reflect.Append(rows.Slice3(0, rows.Len(), rows.Len()), blank)})
	row := table.describeRow(blank)
	row.added = true
	form.fillDefaults(row)
	return row
}

// An UnknownError is a path that leads nowhere.
type UnknownError struct {
	In   *Field   // as far as it led
	Rest []string // the segments left over
}

// Name returns the name that was not found. That of a row may have dots, as 7.62n has.
func (e *UnknownError) Name() string {
	end := 1
	for e.In.Kind == Table && end < len(e.Rest) && e.In.children[0].Child(e.Rest[end]) == nil {
		end++
	}
	return strings.Join(e.Rest[:end], ".")
}

func (e *UnknownError) Error() string {
	switch {
	case e.In.IsLeaf():
		return fmt.Sprintf("%s is a single value, with no %q inside it", e.In.Path, typed.Clip(e.Name()))
	case e.In.Kind == Table || e.In.Kind == PerRow:
		return fmt.Sprintf("%s: %v", e.In.Path, typed.Unknown("row", e.Name(), e.In.ChildNames()))
	case e.In.Parent == nil:
		return typed.Unknown("key", e.Name(), e.In.ChildNames()).Error()
	}
	return fmt.Sprintf("%s: %v", e.In.Path, typed.Unknown("key", e.Name(), e.In.ChildNames()))
}

// Find follows a dotted path from f. Its error is an *[UnknownError].
func (f *Field) Find(path string) (*Field, error) {
	const mostDots = 4 // in the name of one row
	for rest := strings.Split(path, "."); len(rest) > 0; {
		taken := min(len(rest), mostDots+1)
		for taken > 0 && f.Child(strings.Join(rest[:taken], ".")) == nil {
			taken--
		}
		if taken == 0 {
			return nil, &UnknownError{In: f, Rest: rest}
		}
		f, rest = f.Child(strings.Join(rest[:taken], ".")), rest[taken:]
	}
	return f, nil
}
