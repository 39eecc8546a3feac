package reports

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
	"quickdraw/sim/balance"
)

// A section is one part of a rule set's reference, made from its declarations.
type section struct {
	title    string
	fields   []declaration
	headings []string // of the grid
	grid     [][]string
	notes    []string
}

// A declaration is one field, in words.
type declaration struct{ name, fallback, takes, origin, help string }

func reference(set *rules.Set) (sections []section) {
	form := set.NewForm()
	for _, group := range form.Root.Children() {
		switch {
		case set.Duel && group.Name == set.Opponent:
		case group.Name == "tables":
			for _, table := range group.Children() {
				sections = append(sections, tableSection(form, table))
			}
		default:
			s := section{title: "Fields of " + group.Name + rules.Say(group.Name == set.Player && set.Duel, " and "+set.Opponent, "")}
			for _, field := range group.Children() {
				s.fields = append(s.fields, declare(field, defaultOf(form, field)))
			}
			sections = append(sections, s)
		}
	}
	measures := section{title: "Measures", headings: []string{"measure", "meaning"}}
	for _, m := range set.Measures {
		measures.grid = append(measures.grid, []string{m.Name, m.Help})
	}
	return append(sections, measures, section{title: "Assumed, and not changeable", notes: set.Assumptions})
}

func defaultOf(form *fields.Form, field *fields.Field) string {
	switch value := form.Defaults.Get(field); {
	case field.Kind == fields.List:
		var items []string
		for _, item := range field.Children() {
			items = append(items, defaultOf(form, item))
		}
		return strings.Join(items, " ")
	case field.Kind == fields.PerRow:
		return "none"
	case !value.IsSet():
		return field.Unset
	default:
		return value.String()
	}
}

func declare(field *fields.Field, fallback string) declaration {
	takes := fields.Names(field.Words())
	for _, table := range field.Tables() {
		takes = append(takes, rules.Say(field.Kind == fields.PerRow, "by row of ", "a row of ")+table.Name)
	}
	if field.Least < field.Most {
		takes = append(takes, fmt.Sprintf("%g to %g", field.Least, field.Most))
	}
	if field.Kind == fields.Bool {
		takes = []string{"true, false"}
	}
	help := field.Help
	if tries := field.Tries(); len(tries) > 0 {
		help += ". Sensitivity tries " + strings.Join(tries, " and ")
	}
	origin := rules.Say(field.Kind == fields.Text, "", string(field.Origin))
	return declaration{field.Name, fallback, strings.Join(takes, ", "), origin, help}
}

func tableSection(form *fields.Form, table *fields.Field) section {
	s := section{title: "Table " + table.Name, headings: []string{"row", "also"}}
	s.notes = []string{balance.Capital(table.Help) + rules.Say(table.Open(), ". A scenario may add rows.", ".")}
	rows := table.Children()
	for _, column := range rows[0].Children() {
		d := declare(column, "")
		d.help += rules.Say(column.Required(), ". A new row must give it", "")
		s.fields, s.headings = append(s.fields, d), append(s.headings, column.Name)
	}
	for _, row := range rows {
		line := []string{row.Name, rules.Say(typed.Same(row.Label, row.Name), "", row.Label)}
		for i, cell := range row.Children() {
			line = append(line, defaultOf(form, cell)+rules.Say(string(cell.Origin) == s.fields[i].origin, "", " ("+string(cell.Origin)+")"))
		}
		s.grid = append(s.grid, line)
	}
	if !slices.ContainsFunc(s.grid, func(line []string) bool { return line[1] != "" }) {
		s.headings = slices.Delete(s.headings, 1, 2)
		for i := range s.grid {
			s.grid[i] = slices.Delete(s.grid[i], 1, 2)
		}
	}
	return s
}

// Origins explains the three origins of a value.
const Origins = "Origins: source is stated by the house rule's author; base is the base game, known from fan transcriptions only; assumed is Quickdraw's stand-in or reading."

// Rules writes a rule set's fields, options, tables and measures.
func (t *Terminal) Rules(set *rules.Set) {
	t.paragraph(bold, "", set.Name+": "+credit(set))
	t.paragraph(faint, "", Origins)
	for _, s := range reference(set) {
		t.line("")
		t.paragraph(bold, "", s.title)
		for _, note := range s.notes {
			t.paragraph("", rules.Say(len(s.notes) > 1, "• ", ""), note)
		}
		for _, d := range s.fields {
			t.line("  " + d.name + rules.Say(d.fallback == "", "", ": "+d.fallback) + t.paint(faint, rules.Say(d.origin == "", "", "  ("+d.origin+")")))
			t.paragraph("", "      ", d.help+rules.Say(d.takes == "", "", " ["+d.takes+"]"))
		}
		switch {
		case s.fields == nil: // meanings are wrapped, never cut
			for _, line := range s.grid {
				t.paragraph("", fmt.Sprintf("  %-17s", line[0]), line[1])
			}
		case s.grid != nil:
			t.line("")
			whole := *t // nor are a table's numbers
			whole.Width = math.MaxInt32
			whole.Columns(s.headings, s.grid)
			t.err = whole.err
		}
	}
}

// WriteReference writes the same as Markdown, for the manual.
func WriteReference(w io.Writer, set *rules.Set) error {
	var page strings.Builder
	table := func(headings []string, rows [][]string) {
		page.WriteString("\n| " + strings.Join(headings, " | ") + " |\n|" + strings.Repeat("---|", len(headings)) + "\n")
		for _, row := range rows {
			page.WriteString("| `" + row[0] + "` | " + strings.Join(row[1:], " | ") + " |\n")
		}
	}
	for _, s := range reference(set) {
		page.WriteString("\n### " + s.title + "\n")
		if s.notes != nil {
			bullet := rules.Say(len(s.notes) > 1, "\n- ", "\n")
			page.WriteString(bullet + strings.Join(s.notes, bullet) + "\n")
		}
		var rows [][]string
		for _, d := range s.fields {
			rows = append(rows, []string{d.name, d.fallback, d.takes, d.origin, balance.Capital(d.help)})
		}
		headings := []string{"Field", "Default", "Takes", "Origin", "Meaning"}
		if s.grid != nil { // a column has no default
			headings = slices.Delete(headings, 1, 2)
			for i := range rows {
				rows[i] = slices.Delete(rows[i], 1, 2)
			}
		}
		if rows != nil {
			table(headings, rows)
		}
		if s.grid != nil {
			table(s.headings, s.grid)
		}
	}
	_, err := io.WriteString(w, page.String())
	return err
}
