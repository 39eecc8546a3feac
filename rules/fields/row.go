package fields

import (
	"cmp"
	"slices"
	"strings"
)

// A Row is the name of one row of a table. A table's row type embeds it.
type Row struct {
	Choice
	Origins map[string]Origin // for the cells whose origin is not their column's
}

// Named returns a row's name, the label that the rules print, and other spellings.
func Named(name string, labels ...string) Row {
	if len(labels) == 0 {
		labels = []string{strings.ReplaceAll(name, "-", " ")}
	}
	return Row{Choice: Choice{Name: name, Label: labels[0], Aliases: labels[1:]}}
}

// From returns the row with an origin of its own for one cell.
func (r Row) From(origin Origin, cell string) Row {
	r.Origins = map[string]Origin{cell: origin}
	return r
}

func (r Row) row() Row { return r }

type tableRow interface{ row() Row }

// Index returns the position of the row with the name, or -1.
func Index[R tableRow](table []R, name string) int {
	return slices.IndexFunc(table, func(r R) bool { return r.row().Name == name })
}

// Lookup returns the row with the name. A field tagged with the table always names one.
func Lookup[R tableRow](table []R, name string) R { return table[Index(table, name)] }

// A WordOr is a whole number, or one of the field's choices in its place.
type WordOr struct {
	Word   string // empty for a number
	Number int
}

// Or returns the value of a field that may be unset, or the fallback if it is.
func Or[T any](field *T, fallback T) T { return *cmp.Or(field, &fallback) }

// A Conflict is a fault in how fields go together, which no one of them has alone.
type Conflict struct {
	Paths   []string // the fields or groups involved, the likeliest culprit first
	Message string
}

func (c *Conflict) Error() string { return c.Message }
