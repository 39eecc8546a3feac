package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"quickdraw/rules"
)

// Claim returns what the conclusion says of its subject.
func (c Conclusion) Claim() string {
	claim := few(c.Claims, func(claim string) string { return claim })
	if i := strings.LastIndex(claim, " and "); len(c.Claims) > 1 {
		return claim[:i] + " or " + claim[i+len(" and "):]
	}
	return claim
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
	return r.Readings[index].Subject + " " + r.Readings[index].Value
}

// Findings says whether the main conclusion holds, and how many of the others do.
func (r *Robustness) Findings() []string {
	if len(r.Readings) == 0 || len(r.Tests) == 0 {
		return []string{"There is no other reading to try: the scenario sets or varies all of them."}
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
	lead := r.Tests[0]
	if lead.Claims == nil {
		return r.swing()
	}
	statement := fmt.Sprintf("The conclusion “%s is %s”", lead.Subject, lead.Claim())
	flips, unclear := lead.Readings(Flips), lead.Readings(Unclear)
	doubt := rules.Say(len(unclear) == 0, "", fmt.Sprintf(" It is unclear under %s.", few(unclear, r.Reading)))
	switch {
	case len(flips) > 0:
		return fmt.Sprintf("%s flips under %s of %s: %s.%s", statement, Count(len(flips)), Plural(len(r.Readings), "other reading"),
			few(flips, func(i int) string { return fmt.Sprintf("%s (%s)", r.Reading(i), lead.Under[i].Claim()) }), doubt)
	case len(unclear) > 0:
		return fmt.Sprintf("%s holds under %s of %s, and flips under none.%s", statement, Count(len(r.Readings)-len(unclear)), Plural(len(r.Readings), "other reading"), doubt)
	}
	return fmt.Sprintf("%s holds under every other reading tried (%s).", statement, Count(len(r.Readings)))
}

// swing gives the range of the number behind the main conclusion.
func (r *Robustness) swing() string {
	lead := r.Tests[0]
	var valued []int
	for i, retrial := range lead.Under {
		if retrial.Show() != "" {
			valued = append(valued, i)
		}
	}
	if len(valued) == 0 || lead.Show() == "" {
		return ""
	}
	byValue := func(i, j int) int { return cmp.Compare(lead.Under[i].Value.Value, lead.Under[j].Value.Value) }
	low, high := slices.MinFunc(valued, byValue), slices.MaxFunc(valued, byValue)
	if lead.Under[low].Show() == lead.Under[high].Show() {
		return fmt.Sprintf("%s is %s as the rules are read, and %s otherwise.", Capital(lead.Quantity), lead.Show(), lead.Under[low].Show())
	}
	return fmt.Sprintf("%s is %s as the rules are read, and runs from %s (%s) to %s (%s).", Capital(lead.Quantity), lead.Show(),
		lead.Under[low].Show(), r.Reading(low), lead.Under[high].Show(), r.Reading(high))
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
	census := fmt.Sprintf("Of %s, %s %s under every reading and %s %s under some", Plural(len(r.Tests), "conclusion"),
		Count(held), rules.Say(held == 1, "holds", "hold"), Count(len(flipped)), rules.Say(len(flipped) == 1, "flips", "flip"))
	if len(flipped) == 0 {
		return census + "."
	}
	frailest := slices.MaxFunc(flipped, func(a, b Test) int { return len(a.Readings(Flips)) - len(b.Readings(Flips)) })
	return fmt.Sprintf("%s. The frailest is “%s is %s”, which flips under %s.", census, frailest.Subject, frailest.Claim(), few(frailest.Readings(Flips), r.Reading))
}

func (r *Robustness) conclusions() []Conclusion { return nil }
