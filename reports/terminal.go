package reports

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"quickdraw/rules"
	"quickdraw/sim/balance"
)

// A Terminal writes text for people. It keeps the first error of its writer for [Terminal.Err].
type Terminal struct {
	Out    io.Writer
	Width  int
	Colour bool

	err error
}

// Err returns the first failure to write.
func (t *Terminal) Err() error { return t.err }

// The ANSI codes of the few styles that are used.
const (
	bold  = "1"
	faint = "2"
)

var verdictColours = map[string]string{
	string(balance.TooStrong): "34", string(balance.Underpriced): "34",
	string(balance.Balanced): "32", string(balance.Fair): "32", string(balance.Holds): "32",
	string(balance.TooWeak): "33", string(balance.Overpriced): "33", string(balance.Flips): "33",
}

func (t *Terminal) paint(code, text string) string {
	if !t.Colour || code == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (t *Terminal) line(text string) {
	if t.err == nil {
		_, t.err = io.WriteString(t.Out, strings.TrimRight(text, " ")+"\n")
	}
}

// Printable keeps users' text from steering the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Say writes a paragraph, wrapped to the width.
func (t *Terminal) Say(format string, args ...any) { t.paragraph("", "", fmt.Sprintf(format, args...)) }

// paragraph wraps text, hanging its later lines under the end of the prefix.
func (t *Terminal) paragraph(code, prefix, text string) {
	indent, line := strings.Repeat(" ", runewidth.StringWidth(prefix)), ""
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(Printable(text), " ±", "\t±"), func(r rune) bool { return r == ' ' }) {
		word = strings.ReplaceAll(word, "\t", " ") // a margin stays with its number
		if line != "" && len(indent)+runewidth.StringWidth(line+" "+word) > t.Width {
			t.line(prefix + t.paint(code, line))
			prefix, line = indent, ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	t.line(prefix + t.paint(code, line))
}

// Report writes the findings, and then a compact table for each question or of the cases.
func (t *Terminal) Report(r *Report) {
	t.paragraph(bold, "", r.Name)
	t.line("")
	for _, finding := range r.Findings {
		t.paragraph("", "• ", finding)
	}
	tables := r.answerTables()
	if len(tables) == 0 {
		tables = append(tables, r.casesView())
	}
	for _, table := range tables {
		t.line("")
		t.excerpt(table)
	}
	t.line("")
	t.paragraph(faint, "", fmt.Sprintf("%s Rules: %s; some values are assumed (sim rules %s).", method(r.Study), credit(r.Rules), r.Rules.Name))
}

// skipped stands for the rows that an excerpt leaves out.
const skipped = -1

// excerpt writes a short table whole, and of a long one the two ends of its lead block.
func (t *Terminal) excerpt(table *table) {
	const most, head, tail = 30, 12, 3
	if table.rows == 0 {
		return
	}
	from, to := table.lead.from, table.lead.to
	if table.rows <= most {
		from, to = 0, table.rows
	}
	rows := indexes(from, min(to, from+most))
	if to-from > most {
		rows = slices.Concat(rows[:head], indexes(to-tail, to))
	}

	// What is the same all down a table goes into its title.
	title, columns := table.title, table.filled(rows)
	for len(rows) > 1 && len(columns) > 1 && !columns[0].numeric &&
		!slices.ContainsFunc(rows, func(row int) bool { return columns[0].text(row) != columns[0].text(rows[0]) }) {
		title, columns = fmt.Sprintf("%s; %s: %s", title, strings.ToLower(columns[0].heading), columns[0].text(rows[0])), columns[1:]
	}
	t.paragraph(bold, "", title)
	shown := len(rows)
	if to-from > most {
		rows = slices.Insert(rows, head, skipped)
	}
	t.table(columns, rows)
	if shown < table.rows {
		t.paragraph(faint, "", fmt.Sprintf("%d of %s; %s.csv has them all.", shown, balance.Plural(table.rows, "row"), table.name))
	}
}

// table writes rows to fit the width: first by dropping spare columns, then by cutting text.
func (t *Terminal) table(columns []viewColumn, rows []int) {
	const gap, narrowest = "  ", 6
	columns = slices.Clone(columns)
	var cells [][]string // by column, the heading first
	var widths []int
	for _, column := range columns {
		texts, width := []string{Printable(column.heading)}, 0
		for _, row := range rows {
			if row == skipped {
				texts = append(texts, rules.Say(len(cells) == 0, "…", ""))
			} else {
				texts = append(texts, Printable(column.text(row)))
			}
		}
		for _, text := range texts {
			width = max(width, runewidth.StringWidth(text))
		}
		cells, widths = append(cells, texts), append(widths, width)
	}

	excess := len(gap)*(len(widths)-1) - t.Width
	for _, width := range widths {
		excess += width
	}
	drop := func(i int) {
		excess -= widths[i] + len(gap)
		columns, cells, widths = slices.Delete(columns, i, i+1), slices.Delete(cells, i, i+1), slices.Delete(widths, i, i+1)
	}
	for i := len(columns) - 1; i >= 0 && excess > 0; i-- {
		if columns[i].spare {
			drop(i)
		}
	}
	for excess > 0 && len(columns) > 1 {
		widest := -1
		for i, column := range columns {
			if !column.numeric && widths[i] > narrowest && (widest < 0 || widths[i] > widths[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			drop(len(columns) - 1)
			continue
		}
		widths[widest]--
		excess--
	}

	for row := range len(rows) + 1 {
		parts := make([]string, len(columns))
		for i, column := range columns {
			text, pad := shorten(cells[i][row], widths[i]), runewidth.FillRight
			if column.numeric {
				pad = runewidth.FillLeft
			}
			parts[i] = t.paint(rules.Say(row == 0, faint, verdictColours[text]), pad(text, widths[i]))
		}
		t.line(strings.Join(parts, gap))
	}
}

// shorten cuts text near its end, which often tells one row from the next.
func shorten(text string, width int) string {
	excess := runewidth.StringWidth(text) - width
	if excess <= 0 {
		return text
	}
	tail := width / 3
	return runewidth.Truncate(text, width-tail, "…") + runewidth.TruncateLeft(text, width+excess-tail, "")
}
