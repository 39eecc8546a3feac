package reports

import (
	"fmt"
	"strings"

	"quickdraw/rules"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// Trial tells one trial of a case, given by its index.
func (t *Terminal) Trial(study *balance.Study, index int, trial sim.Trial) {
	t.paragraph(bold, "", fmt.Sprintf("%s: %s", study.Name, trialTitle(study, index, trial)))
	for _, passage := range trial.Story {
		t.line("")
		t.paragraph(bold, "", passage.Heading)
		for _, line := range passage.Lines {
			t.paragraph("", "  ", line)
		}
	}
	t.line("")
	var counted []string
	for i, m := range study.Rules.Measures {
		if value := trial.Value(study.Rules.Measures, i); m.Kind != rules.Rate {
			counted = append(counted, fmt.Sprintf("%s=%g", m.Name, value))
		} else if value > 0 {
			counted = append(counted, m.Name)
		}
	}
	t.paragraph(faint, "", "Counted as: "+strings.Join(counted, ", "))
}

func trialTitle(study *balance.Study, index int, trial sim.Trial) string {
	return fmt.Sprintf("trial %s of %s, seed %d", balance.Count(trial.Number), study.CaseName(index), study.Plan.Seed)
}

// Verification says whether the engines agree, and lists where they do not.
func (t *Terminal) Verification(name string, study *balance.Study, v *balance.Verification) {
	const most = 20
	failed := len(study.Cases) - v.Passed - len(v.Skipped)
	outcome := rules.Say(failed > 0, "FAILED", rules.Say(v.Passed > 0, "ok", "not verified"))
	t.Say("%s: %s. Of %s, %s passed, %s failed and %s skipped, comparing %s each over %s.", name, outcome,
		balance.Plural(len(study.Cases), "case"), balance.Count(v.Passed), balance.Count(failed), balance.Count(len(v.Skipped)),
		balance.Plural(len(study.Rules.Measures), "measure"), balance.Plural(study.Plan.Trials, "trial"))
	for _, d := range v.Disagreements[:min(len(v.Disagreements), most)] {
		why := rules.Say(d.Impossible, "the simulator saw something that is exactly impossible", fmt.Sprintf("chance allows a gap of %.2g", d.Allowed))
		t.paragraph("", "  ", fmt.Sprintf("%s: %s is %.9g exactly but %.9g simulated; %s.", study.CaseName(d.Case), study.Rules.Measures[d.Measure].Name, d.Exact, d.Simulated, why))
	}
	for _, index := range v.Skipped[:min(len(v.Skipped), most)] {
		t.paragraph("", "  ", study.CaseName(index)+" was skipped: it is too large to solve exactly.")
	}
}

// Comparison sets two cases, given by their indexes, side by side.
func (t *Terminal) Comparison(study *balance.Study, first, second int, c *balance.Comparison) {
	t.paragraph(bold, "", fmt.Sprintf("%s: %s less %s", study.Name, study.CaseName(first), study.CaseName(second)))
	t.line("")
	measures := study.Rules.Measures
	view := newTable("", "", len(measures))
	view.show("measure", func(m int) string { return measures[m].Name })
	view.showNumber(fmt.Sprint("case ", first+1), func(m int) string { return balance.Show(measures[m], c.First.Estimates[m]) })
	view.showNumber(fmt.Sprint("case ", second+1), func(m int) string { return balance.Show(measures[m], c.Second.Estimates[m]) })
	view.showNumber("difference", func(m int) string { return balance.Signed(balance.Points(measures[m], c.Differences[m])) })
	view.show("", func(m int) string {
		d := c.Differences[m]
		return rules.Say(d.Above(0) || d.Below(0) || d.Within(0, 0), "", string(balance.NotSeparable))
	})
	t.table(view.view, indexes(0, view.rows))
	t.line("")
	t.paragraph(faint, "", method(study)+" Differences are paired, and those of rates are in percentage points.")
}

// Columns writes rows of text under headings, to fit the width.
func (t *Terminal) Columns(headings []string, rows [][]string) {
	view := newTable("", "", len(rows))
	for i, heading := range headings {
		view.show(heading, func(row int) string { return rows[row][i] })
	}
	t.table(view.view, indexes(0, len(rows)))
}
