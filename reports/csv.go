package reports

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
)

// WriteCSV writes results.csv: a header, and a row for each case.
func (r *Report) WriteCSV(w io.Writer) error { return r.casesTable().writeCSV(w) }

func (t *table) writeCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	record := make([]string, len(t.data))
	for i, name := range t.names() {
		record[i] = inert(name)
	}
	var digits []byte
	for row := 0; out.Write(record) == nil && row < t.rows; row++ {
		for i, column := range t.data {
			if c := column.cell(row); c.isNumber {
				digits = appendNumber(digits[:0], c.number)
				record[i] = string(digits)
			} else {
				record[i] = inert(c.text)
			}
		}
	}
	out.Flush()
	return out.Error()
}

// inert keeps a spreadsheet from running text as a formula, with the leading apostrophe
// that marks text there. A number stays as it is.
func inert(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") != 0 {
		return text
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil && !strings.ContainsAny(text, "iInNxX") {
		return text
	}
	return "'" + text
}
