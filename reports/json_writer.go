package reports

import (
	"bufio"
	"encoding/json"
	"strings"
)

// A jsonWriter streams JSON. It keeps the order of keys, which maps would lose.
type jsonWriter struct {
	*bufio.Writer
	first bool // nothing is in the open object or array yet
}

// raw leaves any error for Flush to report.
func (j *jsonWriter) raw(text string) { _, _ = j.WriteString(text) }

func (j *jsonWriter) number(n float64) { _, _ = j.Write(appendNumber(j.AvailableBuffer(), n)) }

func (j *jsonWriter) text(text string) {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		quoted, _ := json.Marshal(text) // a string always marshals
		_, _ = j.Write(quoted)
		return
	}
	j.raw(`"`)
	j.raw(text)
	j.raw(`"`)
}

func (j *jsonWriter) cell(c cell) {
	switch {
	case c.isNumber:
		j.number(c.number)
	case c.text == "":
		j.raw("null")
	default:
		j.text(c.text)
	}
}

func (j *jsonWriter) key(name string) *jsonWriter { return j.keyAfter("", name) }

// line is key on a new line.
func (j *jsonWriter) line(name string) *jsonWriter { return j.keyAfter("\n ", name) }

func (j *jsonWriter) keyAfter(space, name string) *jsonWriter {
	if !j.first {
		j.raw(",")
	}
	j.first = false
	j.raw(space)
	j.text(name)
	j.raw(":")
	return j
}

func (j *jsonWriter) object(members func()) {
	j.raw("{")
	j.first = true
	members()
	j.first = false
	j.raw("}")
}

func (j *jsonWriter) array(length int, space string, item func(i int)) {
	j.raw("[")
	for i := range length {
		if i > 0 {
			j.raw(",")
		}
		j.raw(space)
		item(i)
	}
	j.raw("]")
}
