package scenarios

import (
	"cmp"
	"math/big"
	"strings"

	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
)

// A run is some values for a field: one node, or a range that is not yet written out.
type run struct {
	node       *node
	count      int // at most MaxCases+1
	from, step *big.Rat
}

// runs reads the values that a node lists for a field: all, a range, one value, or a
// list of those. It counts them without writing them out.
func (l *loader) runs(field *fields.Field, n *node) (runs []run, count int) {
	if n.shape == list && len(n.items) == 0 {
		l.add(n.at, "%s has an empty list; give it at least one value, or remove it", field.Path)
	}
	for _, item := range n.each() {
		span, isSpan := typed.SplitSpan(item.text)
		switch {
		case typed.Same(item.text, "all") && field.Kind != fields.Text:
			runs = append(runs, l.all(field, item)...)
		case isSpan && (field.Kind == fields.Whole || field.Kind == fields.Decimal):
			runs = append(runs, l.span(field, span, item))
		default:
			runs = append(runs, run{node: item, count: 1})
		}
	}
	for _, r := range runs {
		count = min(count+r.count, MaxCases+1)
	}
	return runs, count
}

func (l *loader) all(field *fields.Field, n *node) (runs []run) {
	const fewNumbers = 20 // as in a level from 1 to 10; more would be a surprise
	switch {
	case field.Kind == fields.Word || field.Kind == fields.Bool:
		for _, choice := range field.Choices() {
			runs = append(runs, run{node: &node{at: n.at, shape: scalar, text: choice.Name, implied: true}, count: 1})
		}
	case field.Kind == fields.Whole && field.Most-field.Least <= fewNumbers:
		runs = []run{{n, int(field.Most-field.Least) + 1, big.NewRat(int64(field.Least), 1), big.NewRat(1, 1)}}
	default:
		l.add(n.at, "%s has no list of choices for all to mean; give a list of values, or a range such as 1..5", field.Path)
	}
	return runs
}

// span checks a range by its ends. If it is faulty, the run is empty.
func (l *loader) span(field *fields.Field, span typed.Span, n *node) run {
	if span.From == "" || span.To == "" {
		l.add(n.at, "%s: the range %q lacks an end; write both, as in 10..18", field.Path, typed.Clip(n.text))
		return run{}
	}
	var numbers [3]*big.Rat
	for i, text := range []string{span.From, span.To, cmp.Or(span.Step, "1")} {
		var err error
		if numbers[i], err = typed.Number(text); err != nil {
			l.add(n.at, "%s: %v", field.Path, err)
			return run{}
		}
		if _, err := field.Parse(text); i < 2 && !l.ok(n.at, err) {
			return run{}
		}
	}
	from, to, step := numbers[0], numbers[1], numbers[2]
	switch {
	case from.Cmp(to) > 0:
		l.add(n.at, "%s: the range %s runs backward; write %s..%s", field.Path, typed.Plain(n.text), span.To, span.From)
	case step.Sign() <= 0 || field.Kind == fields.Whole && !step.IsInt():
		l.add(n.at, "%s: a step of %s gives an empty or broken range; use a step such as 1 or 2", field.Path, span.Step)
	default:
		steps, _ := new(big.Rat).Quo(new(big.Rat).Sub(to, from), step).Float64()
		return run{n, int(min(steps, MaxCases)) + 1, from, step}
	}
	return run{}
}

// at returns the run's value with an index.
func (r run) at(index int) *node {
	if r.from == nil {
		return r.node
	}
	value := new(big.Rat).Mul(r.step, big.NewRat(int64(index), 1))
	const decimals = 15
	text := strings.TrimRight(strings.TrimRight(value.Add(value, r.from).FloatString(decimals), "0"), ".")
	return &node{at: r.node.at, shape: scalar, text: text}
}
