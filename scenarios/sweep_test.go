package scenarios_test

import (
	"strings"
	"testing"

	"quickdraw/internal/trying"
	"quickdraw/sim/balance"
)

func caseNames(study *balance.Study) string {
	var names []string
	for _, c := range study.Cases {
		names = append(names, c.Names())
	}
	return strings.Join(names, "; ")
}

const sweep = `
rules: timelords
a: {holster: flap}
b: {armor: {head: 3}}
vary:
  a.holster: [pocket, Swivel Rig]
  odds: {fair: {}, ambush: {b.ready: true, b.armor: {chest: 2}}}
exclude:
  - {a.holster: pocket, b.ready: yes}
ask: [{rank: a.holster}]
`

func TestSweeps(t *testing.T) {
	for sets, want := range map[string]string{
		"seed=2":           "pocket / fair; swivel / fair; swivel / ambush",
		"a.holster=split":  "fair; ambush",
		"a.holster=pocket": "fair",
		"odds=Ambush":      "swivel / ambush",
		"b.ready=no":       "pocket / fair; pocket / ambush; swivel / fair; swivel / ambush",
	} {
		if got := caseNames(trying.Load(t, sweep, sets)); got != want {
			t.Errorf("with %s the cases are %s, want %s", sets, got, want)
		}
	}
}

func TestVaryOverridesTheFileAndSetOverridesBoth(t *testing.T) {
	study := trying.Load(t, sweep, "b.armor.legs=7")
	last := study.Sheet(study.Cases[len(study.Cases)-1])
	for path, want := range map[string]string{"a.holster": "swivel", "b.armor.head": "unset", "b.armor.chest": "2", "b.armor.legs": "7"} {
		if field, err := study.Form.Root.Find(path); err != nil || last.Get(field).String() != want {
			t.Errorf("%s is not %s: %v", path, want, err)
		}
	}
}

func TestAllIncludesAddedRowsAndExclusionComesBeforeConflicts(t *testing.T) {
	study := trying.Load(t, `{rules: twilight, tables: {spots: {ear: {location: head, levels: 3}}}, shooter: {bypass_armor: true},
	  vary: {shooter.call: all}, exclude: [{shooter.call: [none, upper-body, lower-body]}]}`)
	if got := caseNames(study); !strings.HasPrefix(got, "head; ") || !strings.HasSuffix(got, "weapon-hand; ear") {
		t.Error(got)
	}
}

func TestATableEditStaysInItsScenario(t *testing.T) {
	trying.Want(t, "{rules: timelords, a: {holster: pocket}, tables: {holsters: {pocket: {draw: 0}}}}", "a_first", 0.475)
	trying.Want(t, "{rules: timelords, a: {holster: pocket}}", "a_first", 0.3)
}

func TestAddingACaseChangesNoOther(t *testing.T) {
	alone := trying.Simulate(t, "{rules: timelords, trials: 5000, a: {holster: split}}").Results[0]
	among := trying.Simulate(t, "{rules: timelords, trials: 5000, vary: {a.holster: [pocket, split, hollywood]}}").Results
	if alone.Estimates[0] != among[1].Estimates[0] || among[1] != among[2] {
		t.Errorf("alone %v, and among others %v and %v", alone.Estimates[0], among[1].Estimates[0], among[2].Estimates[0])
	}
}

func TestSetStillChecksTheAxisThatItRemoves(t *testing.T) {
	if _, err := trying.Parse("{rules: timelords, vary: {a.holster: [flpa]}}", "a.holster=flap"); err == nil {
		t.Error("flpa was ignored")
	}
	const named = "{rules: timelords, vary: {a.holster: {slow: pocket, fast: split}, a.ready: all}, exclude: [{a.holster: slow, a.ready: yes}]}"
	if fast, slow := caseNames(trying.Load(t, named, "a.holster=split")), caseNames(trying.Load(t, named, "a.holster=pocket")); fast != "false; true" || slow != "false" {
		t.Errorf("the cases are %s and %s", fast, slow)
	}
	if study := trying.Load(t, "{rules: timelords, vary: {name: {x: {}, y: {b.ready: yes}}}, ask: [{price: name}]}", "name=y"); caseNames(study) != "y" || study.Questions != nil {
		t.Errorf("the cases are %s, with %d questions", caseNames(study), len(study.Questions))
	}
}
