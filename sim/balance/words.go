package balance

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"quickdraw/rules"
	"quickdraw/sim"
)

// exactDecimals are shown of a value that has no interval to limit them.
const exactDecimals = 2

// decimals returns how many a half-width supports: the last one shown is in doubt by
// a half to five of its units.
func decimals(halfWidth float64) int {
	if halfWidth == 0 {
		return exactDecimals
	}
	return max(0, -int(math.Floor(math.Log10(2*halfWidth))))
}

func fixed(value float64, decimals int) string { return strconv.FormatFloat(value, 'f', decimals, 64) }

// margin is rounded up, so that it never claims too much.
func margin(halfWidth float64) string {
	units := math.Pow(10, float64(decimals(halfWidth)))
	return rules.Say(halfWidth == 0, "", " ±"+fixed(math.Ceil(halfWidth*units-1e-6)/units, decimals(halfWidth)))
}

// percent never shows a possible event as 0% or 100%. It reports whether what it
// shows is a bound, which needs no margin.
func percent(e sim.Estimate) (text string, bound bool) {
	places := decimals(100 * e.HalfWidth())
	step := math.Pow(10, -float64(places))
	switch {
	case e.Hi == 0:
		return "0%", true
	case e.Lo == 1:
		return "100%", true
	case 100*e.Value < step/2+1e-12:
		return "<" + fixed(math.Max(1, math.Ceil(100*e.Hi/step))*step, places) + "%", true
	case 100*e.Value > 100-step/2-1e-12:
		return ">" + fixed(100-math.Max(1, math.Ceil(100*(1-e.Lo)/step))*step, places) + "%", true
	}
	return fixed(100*e.Value, places) + "%", false
}

// Brief returns a value of a measure with the digits that its interval supports: "60.5%".
func Brief(m rules.Measure, e sim.Estimate) string {
	if m.Kind.Proportion() {
		text, _ := percent(e)
		return text
	}
	text := fixed(e.Value, decimals(amountMargin(e)))
	if e.Value > 0 && strings.Trim(text, "0.") == "" {
		return "<" + strings.TrimSuffix(text, "0") + "1"
	}
	return text
}

// amountMargin is no finer than a thousandth, which is all that anyone wants of a mean.
func amountMargin(e sim.Estimate) float64 {
	if e.HalfWidth() == 0 {
		return 0
	}
	return max(e.HalfWidth(), 0.001)
}

// Show returns it with its margin: "60.5% ±0.1".
func Show(m rules.Measure, e sim.Estimate) string {
	if !m.Kind.Proportion() {
		return Brief(m, e) + margin(amountMargin(e))
	}
	text, bound := percent(e)
	return text + rules.Say(bound, "", margin(100*e.HalfWidth()))
}

// Signed returns an amount with its sign and margin: "+2.54 ±0.02".
func Signed(e sim.Estimate) string {
	return signed(e, decimals(amountMargin(e))) + margin(amountMargin(e))
}

// SignedBrief returns it to one decimal at most, without its margin.
func SignedBrief(e sim.Estimate) string { return signed(e, min(decimals(e.HalfWidth()), 1)) }

func signed(e sim.Estimate, decimals int) string {
	if e.Within(0, 0) {
		return "0"
	}
	digits := fixed(math.Abs(e.Value), decimals)
	if strings.Trim(digits, "0.") == "" {
		return digits
	}
	return rules.Say(e.Value < 0, "-", "+") + digits
}

// Points returns a difference in a measure as people count it: in percentage points for a proportion.
func Points(m rules.Measure, e sim.Estimate) sim.Estimate {
	if m.Kind.Proportion() {
		return sim.Estimate{Value: 100 * e.Value, Lo: 100 * e.Lo, Hi: 100 * e.Hi}
	}
	return e
}

func showChange(m rules.Measure, e sim.Estimate) string {
	return Signed(Points(m, e)) + rules.Say(m.Kind.Proportion(), " points", "")
}

// ShowPlain returns a number that the scenario gave for a measure: "45%".
func ShowPlain(m rules.Measure, value float64) string {
	const digits = 10 // enough for what people type, too few for binary noise
	if m.Kind.Proportion() {
		return humanize.FtoaWithDigits(math.Round(value*1e12)/1e10, digits) + "%"
	}
	return humanize.FtoaWithDigits(value, digits)
}

// ShowBand returns a band as "45% to 55%".
func ShowBand(m rules.Measure, band Band) string {
	return ShowPlain(m, band.Lo) + " to " + ShowPlain(m, band.Hi)
}

// Count returns a number with its thousands marked.
func Count[N int | int64](n N) string { return humanize.Comma(int64(n)) }

// Plural returns "1 case" or "1,000 cases".
func Plural[N int | int64](n N, noun string) string {
	return Count(n) + " " + noun + rules.Say(n == 1, "", "s")
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// List joins items as "a, b and c".
func List(items []string) string { return join(items, "and") }

func join(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	separator := rules.Say(strings.Contains(strings.Join(items, ""), ", "), "; ", ", ")
	return strings.Join(items[:len(items)-1], separator) + " " + conjunction + " " + items[len(items)-1]
}

// few lists the first few items, and counts the rest.
func few[T any](items []T, text func(T) string) string { return fewJoined(items, text, "and") }

func fewJoined[T any](items []T, text func(T) string, conjunction string) string {
	const most = 3
	var texts []string
	for i, item := range items {
		if i == most-1 && len(items) > most {
			texts = append(texts, Count(len(items)-i)+" others")
			break
		}
		texts = append(texts, text(item))
	}
	return join(texts, conjunction)
}
