package scenarios

import (
	"math"
	"regexp"
	"strings"

	"quickdraw/rules"
	"quickdraw/rules/typed"
	"quickdraw/sim/balance"
)

var colonInText = regexp.MustCompile(`^[\pL_. -]+:\S`)

// wrongShape reports a node that is not what its place wants.
func (l *loader) wrongShape(n *node, what, wants string) {
	switch {
	case n.shape == faulty:
	case n.shape == blank:
		l.add(n.at, "%s has no value; give it %s, or remove it", what, wants)
	case n.shape == scalar && colonInText.MatchString(n.text):
		l.add(n.at, "no space after the colon in %q; write key: value", typed.Clip(n.text))
	default:
		found := [...]string{scalar: "the text", list: "the list", mapping: "the keys and values"}[n.shape]
		l.add(n.at, "%s takes %s, not %s %q", what, wants, found, typed.Clip(n.String()))
	}
}

func (l *loader) isScalar(n *node, what string) bool {
	if n.shape != scalar {
		l.wrongShape(n, what, "one value")
	}
	return n.shape == scalar
}

// entriesOf returns the entries of a mapping, which may be absent or left blank.
func (l *loader) entriesOf(n *node, what, wants string) []entry {
	if n == nil || n.shape == blank {
		return nil
	}
	if n.shape != mapping {
		l.wrongShape(n, what, wants)
	}
	return n.entries
}

// itemsOf returns up to most items of a list, which may be absent, blank or a lone item.
func (l *loader) itemsOf(n *node, what string, most int) []*node {
	if n == nil || n.shape == blank {
		return nil
	}
	if len(n.items) > most {
		l.add(n.at, "%s has %d entries, past the limit of %d; split the scenario", what, len(n.items), most)
		return nil
	}
	return n.each()
}

// level reads a value of a measure: a percentage, or for a mean a plain number.
func level(text string, kind rules.Kind) (float64, error) {
	if kind.Proportion() {
		return typed.Rate(text)
	}
	return typed.Decimal(text, 0, math.MaxInt32)
}

// band reads a range of a measure, such as 45%..55%.
func (l *loader) band(n *node, what string, kind rules.Kind) (band balance.Band, ok bool) {
	span, isSpan := typed.SplitSpan(n.text)
	if !isSpan || span.Step != "" {
		l.wrongShape(n, what, "a range such as "+rules.Say(kind.Proportion(), "45%..55%", "2..4"))
		return band, false
	}
	var err error
	if band.Lo, err = level(span.From, kind); err == nil {
		band.Hi, err = level(span.To, kind)
	}
	switch {
	case err != nil:
		l.add(n.at, "%s: %v", what, err)
	case band.Lo > band.Hi:
		l.add(n.at, "%s: the range %s runs backward; write %s..%s", what, strings.TrimSpace(n.text), span.To, span.From)
	default:
		return band, true
	}
	return band, false
}

func (l *loader) readExpect(n *node) {
	for _, e := range l.entriesOf(n, "expect", "measures with their ranges") {
		if measure, err := l.Rules.Measure(e.key.text); l.ok(e.key.at, err) {
			m := l.Rules.Measures[measure]
			if band, ok := l.band(e.value, "expect "+m.Name, m.Kind); ok {
				l.Expect = append(l.Expect, balance.Expectation{Measure: measure, Band: band})
			}
		}
	}
}
