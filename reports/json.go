package reports

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"strconv"

	"quickdraw/rules/fields"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// jsonHead is all of results.json but its cases and questions, which can be too long to hold.
type jsonHead struct {
	Version     string               `json:"version"`
	Name        string               `json:"name"`
	About       string               `json:"about,omitempty"`
	Method      sim.Method           `json:"method"`
	Seed        uint64               `json:"seed"`
	Trials      int64                `json:"trials"`
	Precision   float64              `json:"precision,omitempty"`
	Band        balance.Band         `json:"band"`
	Findings    []jsonFinding        `json:"findings"`
	Failures    []jsonFailure        `json:"failed_expectations"`
	Changes     []balance.Change     `json:"changes"`
	Assumed     []balance.Assumption `json:"assumed_values"`
	Assumptions []string             `json:"assumed_rules"`
	Command     string               `json:"command"`
	Source      string               `json:"source"`
}

type jsonFinding struct {
	Text string `json:"text"`
}

type jsonFailure struct {
	Case    int    `json:"case"`
	Measure string `json:"measure"`
}

// WriteJSON writes results.json.
func (r *Report) WriteJSON(w io.Writer) error {
	head := jsonHead{
		Version: r.Version, Name: r.Name, About: r.About, Method: cmp.Or(r.Plan.Method, sim.Simulate), Seed: uint64(r.Plan.Seed),
		Precision: r.Plan.Precision, Band: r.Band, Failures: []jsonFailure{},
		Changes: append([]balance.Change{}, r.Changes()...), Assumed: append([]balance.Assumption{}, r.Assumed()...),
		Assumptions: r.Rules.Assumptions, Command: r.Command, Source: r.Text,
	}
	for _, result := range r.Results.Results {
		head.Trials = max(head.Trials, result.Trials)
	}
	for _, text := range r.Findings {
		head.Findings = append(head.Findings, jsonFinding{text})
	}
	for _, failure := range r.Failures {
		head.Failures = append(head.Failures, jsonFailure{failure.Case + 1, r.measure(failure.Measure).Name})
	}
	opening, err := json.MarshalIndent(head, "", " ")
	if err != nil {
		return err
	}

	j := &jsonWriter{Writer: bufio.NewWriterSize(w, 1<<16)}
	j.raw(string(opening[:len(opening)-len("\n}")]))
	j.line("scenario").object(func() { r.writeScenario(j) })
	j.line("cases").array(len(r.Cases), "\n", func(i int) { r.writeCase(j, i) })
	tables := r.answerTables()
	j.line("questions").array(len(tables), "\n", func(i int) { r.writeAnswer(j, i, tables[i]) })
	j.raw("\n}\n")
	return j.Flush()
}

func (r *Report) writeScenario(j *jsonWriter) {
	j.key("rules").text(r.Rules.Name)
	for _, group := range r.Form.Root.Children() {
		j.line(group.Name).field(r.Base, group)
	}
	j.line("vary").object(func() {
		for _, axis := range r.Axes {
			j.key(axis.Name).array(len(axis.Values), "", func(i int) { j.text(axis.Values[i].Name) })
		}
	})
}

func (r *Report) writeCase(j *jsonWriter, index int) {
	result := r.Results.Results[index]
	j.object(func() {
		j.key("case").number(float64(index + 1))
		j.key("axes").object(func() {
			for _, value := range r.Cases[index] {
				j.key(value.Axis.Name).cell(valueCell(value))
			}
		})
		j.key("trials").number(float64(result.Trials))
		j.key("capped").raw(strconv.FormatBool(result.Capped))
		j.key("measures").object(func() {
			for i, m := range r.Rules.Measures {
				j.key(m.Name).object(func() {
					j.estimate(result.Estimates[i])
					if !m.Kind.Proportion() {
						j.distribution(result.Distributions[i])
					}
				})
			}
		})
	})
}

func (r *Report) writeAnswer(j *jsonWriter, index int, t *table) {
	j.object(func() {
		j.key("kind").text(r.Questions[index].Kind())
		j.key("file").text(t.name + ".csv")
		j.key("rows").rows(t)
		if tourney, ok := r.Answers[index].(*balance.Tourney); ok {
			j.key("matrix").rows(r.matrixTable(tourney))
		}
	})
}

func (j *jsonWriter) estimate(e sim.Estimate) {
	j.key("value").number(e.Value)
	j.key("lo").number(e.Lo)
	j.key("hi").number(e.Hi)
}

func (j *jsonWriter) distribution(d sim.Distribution) {
	j.key("median").number(d.Quantile(0.5))
	j.key("p90").number(d.Quantile(0.9))
	j.key("distribution").object(func() {
		for _, bin := range d {
			j.key(strconv.Itoa(int(bin.Value))).number(bin.Share)
		}
	})
}

func (j *jsonWriter) rows(t *table) {
	names := t.names()
	j.array(t.rows, "\n", func(row int) {
		j.object(func() {
			for i, column := range t.data {
				j.key(names[i]).cell(column.cell(row))
			}
		})
	})
}

// field writes a field's value, leaving out what is unset.
func (j *jsonWriter) field(sheet fields.Sheet, f *fields.Field) {
	value := sheet.Get(f)
	number, isNumber := value.Number()
	switch {
	case !f.IsLeaf():
		j.object(func() {
			for _, child := range f.Children() {
				if sheet.Get(child).IsSet() {
					j.key(child.Name).field(sheet, child)
				}
			}
		})
	case isNumber:
		j.number(number)
	case f.Kind == fields.Bool:
		j.raw(value.String())
	default:
		j.text(value.String())
	}
}
