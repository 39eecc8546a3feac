package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"quickdraw/rules"
)

// About returns the conclusion's subject with its context.
func (c Conclusion) About() string { return c.Subject + c.Context.Aside() }

// Claim returns what the conclusion says of its subject.
func (c Conclusion) Claim() string {
	return fewJoined(c.Claims, func(claim string) string { return claim }, "or")
}

func (c Conclusion) quoted() string {
	return fmt.Sprintf("“%s is %s”%s", c.Subject, c.Claim(), c.Context.Aside())
}

// Show returns the number behind the conclusion.
func (c Conclusion) Show() string {
	switch {
	case math.IsNaN(c.Value.Value):
		return ""
	case c.Change:
		return showChange(c.Measure, c.Value)
	case c.Measure.Name == "": // a field's value
		return fmt.Sprint(c.Value.Value)
	}
	return Show(c.Measure, c.Value)
}

// Reading names a reading by its index.
func (r *Robustness) Reading(index int) string {
	reading := r.Readings[index]
	return reading.Subject + rules.Say(strings.HasPrefix(reading.Value, "×"), " ", ": ") + reading.Value
}

// Tried returns the indexes of the readings that apply.
func (r *Robustness) Tried() (readings []int) {
	for i, applies := range r.Applies {
		if applies {
			readings = append(readings, i)
		}
	}
	return readings
}

// Findings says whether the main conclusion holds, and how many of the others do.
func (r *Robustness) Findings() []string {
	if len(r.Tried()) == 0 || len(r.Tests) == 0 {
		return []string{"No other reading was tried that bears on this scenario."}
	}
	findings := []string{r.Headline()}
	if r.Tests[0].Claims != nil {
		findings = append(findings, r.swing())
	}
	if len(r.Tests) > 1 {
		findings = append(findings, r.census())
	}
	return slices.DeleteFunc(findings, func(finding string) bool { return finding == "" })
}

// Headline says how the main conclusion fares.
func (r *Robustness) Headline() string {
	lead, tried := r.Tests[0], len(r.Tried())
	if lead.Claims == nil {
		return r.swing()
	}
	statement, all := "The conclusion "+lead.quoted(), fmt.Sprintf("the %s that %s", Plural(tried, "other reading"), rules.Say(tried == 1, "applies", "apply"))
	flips, unclear := lead.Readings(Flips), lead.Readings(Unclear)
	doubt := rules.Say(len(unclear) == 0, "", fmt.Sprintf(" It is unclear under %s.", few(unclear, r.Reading)))
	switch {
	case len(flips) > 0:
		return fmt.Sprintf("%s flips under %s of %s: %s.%s", statement, Count(len(flips)), all,
			few(flips, func(i int) string { return fmt.Sprintf("%s (then %s)", r.Reading(i), lead.Under[i].Claim()) }), doubt)
	case len(unclear) > 0:
		return fmt.Sprintf("%s flips under none of %s.%s", statement, all, doubt)
	}
	return fmt.Sprintf("%s holds under %s%s.", statement, rules.Say(tried == 1, "", "all "), all)
}

// swing gives the range of the number behind the main conclusion.
func (r *Robustness) swing() string {
	lead := r.Tests[0]
	valued := slices.DeleteFunc(r.Tried(), func(i int) bool { return lead.Under[i].Show() == "" })
	if len(valued) == 0 || lead.Show() == "" {
		return ""
	}
	byValue := func(i, j int) int { return cmp.Compare(lead.Under[i].Value.Value, lead.Under[j].Value.Value) }
	var others []string
	for direction, i := range []int{slices.MinFunc(valued, byValue), slices.MaxFunc(valued, byValue)} {
		if moved := lead.Under[i].Value.Value > lead.Value.Value; lead.Under[i].Show() != lead.Show() && moved == (direction == 1) {
			others = append(others, fmt.Sprintf("as %s as %s (%s)", rules.Say(moved, "high", "low"), lead.Under[i].Show(), r.Reading(i)))
		}
	}
	if len(valued) < len(r.Tried()) {
		others = append(others, "sometimes out of reach")
	}
	if others == nil {
		return fmt.Sprintf("%s is %s under every reading.", Capital(lead.Quantity), lead.Show())
	}
	return fmt.Sprintf("%s is %s as the rules are read; otherwise it is %s.", Capital(lead.Quantity), lead.Show(), List(others))
}

func (r *Robustness) census() string {
	held := 0
	var flipped []Test
	for _, test := range r.Tests {
		held += int(rules.Count(len(test.Readings(Holds)) == len(r.Readings)))
		if len(test.Readings(Flips)) > 0 {
			flipped = append(flipped, test)
		}
	}
	var parts []string
	count := func(n int, one, many string) {
		if n > 0 {
			parts = append(parts, Count(n)+" "+rules.Say(n == 1, one, many))
		}
	}
	count(held, "holds under every reading", "hold under every reading")
	count(len(flipped), "flips under some", "flip under some")
	count(len(r.Tests)-held-len(flipped), "is unclear under some", "are unclear under some")
	census := fmt.Sprintf("Of %s, %s.", Plural(len(r.Tests), "conclusion"), List(parts))
	if len(flipped) == 0 {
		return census
	}
	frailest := slices.MaxFunc(flipped, func(a, b Test) int { return len(a.Readings(Flips)) - len(b.Readings(Flips)) })
	return fmt.Sprintf("%s The frailest is %s, which flips under %s.", census, frailest.quoted(), few(frailest.Readings(Flips), r.Reading))
}

func (r *Robustness) conclusions() []Conclusion { return nil }
