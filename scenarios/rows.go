package scenarios

import (
	"errors"
	"slices"
	"strings"

	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
	"quickdraw/sim/balance"
)

// An addedRow is a row of a table that the rule set does not have.
type addedRow struct {
	row *fields.Field
	at  Position
}

// addRows adds every new row that the entries name, before any value is read, so that
// a fighter may use a row which is defined further down.
func (l *loader) addRows(group *fields.Field, entries []entry) {
	for _, e := range entries {
		if l.enough() {
			return
		}
		field, err := group.Find(e.key.text)
		if unknown, ok := errors.AsType[*fields.UnknownError](err); ok && unknown.In.Open() && l.mayAdd(unknown.In, unknown.Name(), e.key.at) {
			l.added = append(l.added, addedRow{l.Form.AddRow(unknown.In, strings.TrimSpace(unknown.Name())), e.key.at})
			field, _ = group.Find(e.key.text)
		}
		if field != nil {
			l.addRows(field, e.value.entries)
		}
	}
}

func (l *loader) mayAdd(table *fields.Field, name string, at Position) bool {
	if len(table.Children()) >= MaxRows {
		l.add(at, "%s is past the limit of %d rows; split the scenario", table.Path, MaxRows)
		return false
	}
	taken := slices.Contains([]string{"", "all", "unset"}, typed.Fold(name))
	for _, group := range l.Form.Root.Children() {
		for _, field := range group.Children() {
			if field.Kind == fields.Word && slices.Contains(field.Tables(), table) {
				taken = taken || slices.ContainsFunc(field.Choices(), func(c fields.Choice) bool { return c.Is(name) })
			}
		}
	}
	if taken {
		l.add(at, "%s cannot have a row named %q, which already means something else; choose another name", table.Path, name)
	}
	return !taken
}

// checkAddedRows refuses a row that is only a misspelling of another, since its numbers
// would be silently ignored, and one that lacks a cell which has no default.
func (l *loader) checkAddedRows() {
	for _, added := range l.added {
		table := added.row.Parent
		var known []string
		for _, row := range table.Children() {
			if !row.InAddedRow() {
				known = append(append(known, row.Name, row.Label), row.Aliases...)
			}
		}
		// "swivel holster" means the row swivel of the table holsters.
		bare := strings.TrimSuffix(typed.Fold(added.row.Name), "-"+strings.TrimSuffix(table.Name, "s"))
		if meant, slip := typed.Mistakes(bare, known); slip && !l.named[typed.Fold(added.row.Name)] {
			l.add(added.at, "%s: unknown row %q; did you mean %q? To add a row of this name, name it in a field or under vary too",
				table.Path, added.row.Name, table.Child(meant).Name)
			continue
		}
		var missing []string
		for _, cell := range added.row.Children() {
			if cell.Required() && slices.ContainsFunc(cell.Leaves(), func(leaf *fields.Field) bool { return l.where[leaf].File == "" }) {
				missing = append(missing, cell.Name)
			}
		}
		if missing != nil {
			l.add(added.at, "%s is a new row, so it needs a valid %s too", added.row.Path, balance.List(missing))
		}
	}
}
