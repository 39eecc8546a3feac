package reports

import (
	"math"
	"slices"
	"strconv"

	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// A table is rows seen two ways: as data for CSV and JSON, and as a view for people.
// Its cells are made on demand, so a million rows cost no memory.
type table struct {
	name  string // of its file, without the extension
	title string
	rows  int
	data  []dataColumn
	view  []viewColumn
	// lead is the rows that the terminal shows when it cannot show all.
	lead struct{ from, to int }
}

type dataColumn struct {
	name   string
	cell   func(row int) cell
	isAxis bool
}

type viewColumn struct {
	heading string
	numeric bool
	spare   bool // the terminal may drop it
	text    func(row int) string
}

// A cell is text, a number, or with neither, empty.
type cell struct {
	text     string
	number   float64
	isNumber bool
}

func textCell(text string) cell { return cell{text: text} }

func numberCell[N int | int64 | float64](number N) cell {
	if math.IsNaN(float64(number)) || math.IsInf(float64(number), 0) {
		return cell{}
	}
	if number == 0 { // never -0
		return cell{isNumber: true}
	}
	return cell{number: float64(number), isNumber: true}
}

func valueCell(value *balance.Value) cell {
	if value.Axis.Named {
		return textCell(value.Name)
	}
	if number, ok := value.Number(); ok {
		return numberCell(number)
	}
	return textCell(value.Name)
}

// appendNumber writes every digit, with an exponent only for the very small.
func appendNumber(bytes []byte, number float64) []byte {
	if number != 0 && math.Abs(number) < 1e-9 {
		return strconv.AppendFloat(bytes, number, 'e', -1, 64)
	}
	return strconv.AppendFloat(bytes, number, 'f', -1, 64)
}

func newTable(name, title string, rows int) *table {
	t := &table{name: name, title: title, rows: rows}
	t.lead.to = rows
	return t
}

func (t *table) store(name string, cell func(row int) cell) {
	t.data = append(t.data, dataColumn{name: name, cell: cell})
}

func (t *table) storeText(name string, text func(row int) string) {
	t.store(name, func(row int) cell { return textCell(text(row)) })
}

func (t *table) storeEstimate(name string, estimate func(row int) sim.Estimate) {
	t.store(name, func(row int) cell { return numberCell(estimate(row).Value) })
	t.store(name+"_lo", func(row int) cell { return numberCell(estimate(row).Lo) })
	t.store(name+"_hi", func(row int) cell { return numberCell(estimate(row).Hi) })
}

// show adds a column to the view. The pointer is good until the next is added.
func (t *table) show(heading string, text func(row int) string) *viewColumn {
	t.view = append(t.view, viewColumn{heading: balance.Capital(heading), text: text})
	return &t.view[len(t.view)-1]
}

func (t *table) showNumber(heading string, text func(row int) string) *viewColumn {
	column := t.show(heading, text)
	column.numeric = true
	return column
}

// word adds a column that is the same text both ways.
func (t *table) word(name string, text func(row int) string) *viewColumn {
	t.storeText(name, text)
	return t.show(name, text)
}

// rank adds the rank, which the view marks with ~ where the trials leave it in doubt.
func (t *table) rank(place func(row int) balance.Place) {
	t.store("rank", func(row int) cell { return numberCell(place(row).Rank) })
	t.showNumber("rank", func(row int) string {
		return rules.Say(place(row).Tie == balance.NotSeparable, "~", "") + strconv.Itoa(place(row).Rank)
	})
}

// axes adds a column for each axis.
func (t *table) axes(axes []*balance.Axis, selection func(row int) balance.Selection) {
	for _, axis := range axes {
		t.store(axis.Name, func(row int) cell { return valueCell(selection(row).On(axis)) })
		t.data[len(t.data)-1].isAxis = true
		t.show(axis.Title, func(row int) string { return selection(row).On(axis).Label })
	}
}

// by adds the column that names each row's measure, and returns the heading for its values.
func (t *table) by(all []rules.Measure, by []int, measure func(row int) rules.Measure) string {
	t.storeText("by", func(row int) string { return measure(row).Name })
	if len(by) == 1 {
		return all[by[0]].Label
	}
	t.show("by", func(row int) string { return measure(row).Label })
	return "value"
}

// worth adds a worth in levels.
func (t *table) worth(asked bool, worth func(row int) balance.Worth) {
	t.storeEstimate("worth", func(row int) sim.Estimate {
		if !asked {
			return sim.Exactly(math.NaN())
		}
		return sim.Estimate(worth(row))
	})
	if asked {
		t.showNumber("worth, levels", func(row int) string { return worth(row).String() })
	}
}

// names returns the data's column names. An axis that a user named like one of the
// table's own columns gets " (axis)", so that no name is there twice.
func (t *table) names() []string {
	names := make([]string, len(t.data))
	for i, column := range t.data {
		names[i] = column.name
		if column.isAxis && slices.ContainsFunc(t.data, func(own dataColumn) bool { return !own.isAxis && own.name == column.name }) {
			names[i] += " (axis)"
		}
	}
	return names
}

// filled returns the view's columns that have text in some of the rows.
func (t *table) filled(rows []int) (columns []viewColumn) {
	for _, column := range t.view {
		for _, row := range rows {
			if column.text(row) != "" {
				columns = append(columns, column)
				break
			}
		}
	}
	return columns
}

func indexes(from, to int) (all []int) {
	for i := from; i < to; i++ {
		all = append(all, i)
	}
	return all
}
