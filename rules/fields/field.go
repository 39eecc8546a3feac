// Package fields turns a rule set's configuration struct into a tree of named
// fields. Each field is declared once, by struct tags, and loading, sweeps, error
// messages, the reference and a report's assumptions all read that declaration.
//
//	key      its name in a scenario; a struct field without one is not a field
//	label    its name in a sentence, if not the key with spaces
//	help     what it means
//	origin   source, base or assumed: where its default comes from
//	default  its default, written as in a scenario
//	unset    for a pointer: what leaving it out means
//	range    for a number: least..most
//	choices  the words it takes, as "name=Label|alias;name"
//	rows     the tables whose rows it names, or for a map, is keyed by
//	items    for an array: the names of its items
//	hint     advice to add when a value is refused
//	try      other values for a sensitivity question; x2 scales a table's column
//	flags    unsigned: refuses +3; required: a new row must give it; open: a table takes
//	         new rows; lists: its value may be written as a list
//
// A field is an int, float64, bool or string, a [WordOr], an
// [encoding.TextUnmarshaler], or a pointer to one of those; or it groups others,
// as a struct, an array, a map from row names to ints, or a slice of rows that embed [Row].
package fields

import (
	"reflect"
	"slices"
	"strings"

	"quickdraw/rules/typed"
)

// An Origin says where a value comes from.
type Origin string

// The origins of a value.
const (
	Source  Origin = "source"  // stated by the house rule's author
	Base    Origin = "base"    // the base game, known from fan transcriptions
	Assumed Origin = "assumed" // Quickdraw's stand-in, or its reading of an ambiguous sentence
)

// A Kind is the shape of a field.
type Kind int

// The kinds from Whole on hold one value; those before it hold other fields.
const (
	Group   Kind = iota // a fighter, the options, a row
	Table               // rows by name
	List                // items in a fixed order
	PerRow              // a number for some rows of a table
	Whole               // a whole number, or one of its choices
	Decimal             // a number that may have a fraction
	Bool                // true or false
	Word                // one of its choices
	Text                // any text
	Custom              // read by its own type, as dice are
)

// A Choice is a word that a field takes, or the name of a field.
type Choice struct {
	Name    string
	Label   string // as the rules print it
	Aliases []string
}

// Is reports whether text is a spelling of the choice.
func (c Choice) Is(text string) bool { return c.folds(typed.Fold(text)) }

func (c Choice) folds(folded string) bool {
	same := func(name string) bool { return name != "" && typed.Fold(name) == folded }
	return same(c.Name) || same(c.Label) || slices.ContainsFunc(c.Aliases, same)
}

// find returns the index of the item that text spells, or -1. An exact name comes first.
func find[T any](items []T, text string, choice func(T) Choice) int {
	if i := slices.IndexFunc(items, func(item T) bool { return choice(item).Name == text }); i >= 0 {
		return i
	}
	folded := typed.Fold(text)
	return slices.IndexFunc(items, func(item T) bool { return choice(item).folds(folded) })
}

// A Field is one place in a configuration, with its declaration.
type Field struct {
	Choice
	Path        string
	Parent      *Field
	Kind        Kind
	Help        string
	Origin      Origin
	Unset       string // what leaving it out means, if it may be left out
	Least, Most float64

	form     *Form
	tag      reflect.StructTag
	typ      reflect.Type // without the pointer of a field that may be unset
	route    []int        // from the root: struct field, slice or array indexes
	words    []Choice
	added    bool
	children []*Field
}

// IsLeaf reports whether the field holds one value.
func (f *Field) IsLeaf() bool { return f.Kind >= Whole }

// Required reports whether a new row must give the field.
func (f *Field) Required() bool { return f.flagged("required") }

// Open reports whether the field is a table that takes new rows.
func (f *Field) Open() bool { return f.flagged("open") }

// Lists reports whether the field's one value may be written as a list.
func (f *Field) Lists() bool { return f.flagged("lists") }

// Hint returns the advice that goes with a refusal of the field's value.
func (f *Field) Hint() string { return f.tag.Get("hint") }

func (f *Field) flagged(flag string) bool { return slices.Contains(f.tagList("flags"), flag) }

func (f *Field) tagList(key string) []string {
	return strings.FieldsFunc(f.tag.Get(key), func(r rune) bool { return r == ';' })
}

// Words returns the choices that the field declares itself.
func (f *Field) Words() []Choice { return f.words }

// Tables returns the tables whose rows the field names.
func (f *Field) Tables() []*Field {
	var tables []*Field
	for _, name := range f.tagList("rows") {
		tables = append(tables, f.form.Root.Child("tables").Child(name))
	}
	return tables
}

// Choices returns every word that the field takes: its own, then its tables' rows.
func (f *Field) Choices() []Choice {
	if f.Kind == Bool {
		return []Choice{{Name: "false", Label: "no"}, {Name: "true", Label: "yes"}}
	}
	choices := slices.Clone(f.words)
	for _, table := range f.Tables() {
		for _, row := range table.children {
			choices = append(choices, row.Choice)
		}
	}
	return choices
}

// Children returns the fields inside this one.
func (f *Field) Children() []*Field {
	if f.Kind == PerRow { // its table may have grown
		for _, row := range f.Choices()[len(f.children):] {
			cell := f.newChild(row, f.tag, f.typ.Elem())
			cell.Kind, cell.Unset, cell.route = Whole, "none", f.route
			cell.tag = ""
		}
	}
	return f.children
}

// Child returns the field inside this one that has the name, or nil.
func (f *Field) Child(name string) *Field {
	children := f.Children()
	if i := find(children, name, func(child *Field) Choice { return child.Choice }); i >= 0 {
		return children[i]
	}
	return nil
}

// Leaves returns every field at or inside this one that holds one value.
func (f *Field) Leaves() []*Field {
	if f.IsLeaf() {
		return []*Field{f}
	}
	var leaves []*Field
	for _, child := range f.Children() {
		leaves = append(leaves, child.Leaves()...)
	}
	return leaves
}

// Within reports whether f is outer or lies inside it.
func (f *Field) Within(outer *Field) bool {
	return f == outer || f.Parent != nil && f.Parent.Within(outer)
}

// Overlaps reports whether setting one of the fields can change the other.
func (f *Field) Overlaps(other *Field) bool { return f.Within(other) || other.Within(f) }

// Title names the field in a sentence: "opponent's weapon skill", "Wristspring draw".
func (f *Field) Title() string {
	if f.Parent == nil || f.Kind == Table {
		return ""
	}
	return strings.TrimSpace(f.Parent.Title() + " " + f.Label)
}

// Names returns the names of choices.
func Names(choices []Choice) []string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.Name
	}
	return names
}

// ChildNames returns the names of the fields inside this one.
func (f *Field) ChildNames() []string {
	var names []string
	for _, child := range f.Children() {
		names = append(names, child.Name)
	}
	return names
}

// InAddedRow reports whether the field is, or lies in, a row that the scenario added.
func (f *Field) InAddedRow() bool { return f.added || f.Parent != nil && f.Parent.InAddedRow() }
