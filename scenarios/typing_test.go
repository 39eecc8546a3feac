package scenarios_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"quickdraw/internal/trying"
	"quickdraw/scenarios"
	"quickdraw/sim/balance"
)

// meaning is all that a study will compute and how it names it.
func meaning(t *testing.T, study *balance.Study) string {
	t.Helper()
	var text strings.Builder
	fmt.Fprintln(&text, study.Rules.Name, study.Plan.Trials, study.Plan.Seed, study.Band, study.Expect, len(study.Questions))
	for _, c := range study.Cases {
		prepared, err := study.Rules.Prepare(study.Sheet(c))
		fmt.Fprintln(&text, strings.ToLower(c.Names()), prepared.Key, err)
	}
	return text.String()
}

// Each is a clean scenario, and then the same as people type it.
var sameScenarios = [][]string{
	{"{rules: twilight, shooter: {damage: 4d10}}", "{Rules: TWILIGHT, Shooter: {Damage: 4D10}}", "{rules: twilight, shooter.damage: “4d10”}"},
	{"{rules: timelords, a: {damage: 1d6-1}}", "{rules: timelords, a: {damage: 1d6 + -1}}", "{rules: timelords, a: {damage: +1D6 − 1}}", "{rules: timelords, a: {damage: d6–1}}"},
	{"{rules: timelords, options: {hip_penalty: -10}}", "{rules: timelords, options: {Hip Penalty: −10}}", "{rules: timelords, options: {hip-penalty: –010}}", `{rules: timelords, options: {hip_penalty: "-10.0"}}`},
	{"{rules: timelords, trials: 1000000, seed: 10}", "{rules: timelords, trials: 1_000_000, seed: 010}", "{rules: timelords, trials: 1e6, seed: 1E1}"},
	{"{rules: timelords, a: {greased: true, ready: false}}", "{rules: timelords, a: {greased: yes, ready: No}}", "{rules: timelords, a: {greased: TRUE, ready: off}}"},
	{"{rules: timelords, a: {holster: swivel, location: high-off}}", "{rules: TimeLords, A: {HOLSTER: Swivel Rig, location: Texas Cross Draw}}", `{rules: timelords, a: {holster: SWIVEL_RIG, location: "High on Belt, Off Side"}}`},
	{"{rules: timelords, a: {holster: flap}}", "{rules: timelords, a: {holster: ﬂap}}", "rules:\u00a0timelords\na:\n\u00a0\u00a0holster: flap\u200b\n\t\n\t# note\n", "---\nrules: timelords\na: {holster: flap}\nb:\nvary:\n---\n"},
	{"{rules: starslinger, options: {house_rule: hot-lead}, a: {dex_mod: 1}}", "{rules: StarSlinger, options: {House Rule: Hot Lead}, a: {dex mod: +1}}"},
	{"{rules: twilight, options: {quick_kill: off}}", `{"rules":"twilight","options":{"quick_kill":false}}`, "{\n\t\"rules\": \"twilight\",\n\t\"options\": {\"quick_kill\": \"off\"}\n}"},
	{
		"{rules: timelords, a: {weapon_skill: 9, greased: true}, b: {weapon_skill: 11, greased: true}}",
		"rules: timelords\na: &kid {weapon_skill: 9, greased: true}\nb: {<<: *kid, Weapon Skill: 11}",
		"rules: timelords\na: {<<: [&one {weapon_skill: 9}, &two {weapon_skill: 11, greased: true}]}\nb: *two",
	},
	{"{rules: timelords, a: {armor: {chest: 2, head: 1}}, b: {armor: {chest: 5, head: 1}}}", "{rules: timelords, a: &x {armor: {chest: 2, head: 1}}, b: {armor.chest: 5, <<: *x}}"},
	{"{rules: timelords, vary: {a.weapon_skill: [10, 14, 18]}}", "{rules: timelords, vary: {A.Weapon Skill: 10..18 step 4}}", "{rules: timelords, vary: {a.weapon_skill: 10 … 19 STEP 4}}", "{rules: timelords, vary: {a.weapon_skill: [10,14..18 step 4]}}"},
	{"{rules: timelords, vary: {options.acs_penalty_factor: [1, 1.1, 1.2, 1.3]}}", "{rules: timelords, vary: {options.acs_penalty_factor: 1..1.3 step 0.1}}"},
	{"{rules: timelords, vary: {a.body_points: [100, 200]}}", "{rules: timelords, vary: {a.body_points: [100,200]}}"},
	{"{rules: timelords, band: 40%..60%}", "{rules: timelords, band: 40 % .. 60.0%}"},
	{
		"{rules: twilight, shooter: {range: long}, target: {armor: {chest: 1}}, tables: {weapons: {7.62n: {penetration: {long: 1}}}}}",
		"{rules: twilight, shooter: {range: long}, target.armor.chest: 1, tables.weapons.7.62mmN.penetration.long: 1}",
		"{rules: twilight, shooter: {range: long}, target: {armor: {Chest: 1}}, tables: {weapons: {7.62N: {penetration: [2, 2, 1, nil]}}}}",
		"{rules: twilight, shooter: {range: long}, target.armor.chest: 1, tables.weapons.7.62n.penetration: 2–2–1–Nil}",
	},
	{"{rules: starslinger, a: {hp: 11}}", "{rules: starslinger, tables.classes.mercenary.hit_dice.1: 3+1, b: {hp: 4}}", "{rules: starslinger, tables.classes.mercenary.hit_dice: 3D6 + 1, b: {hp: 4}}"},
	{"{rules: timelords, a: {holster: swivel}}", "{rules: timelords, a: {holster: my rig}, tables: {holsters: {My Rig: {draw: 4, weapon: -2}}}}"},
}

func TestScenariosAsPeopleTypeThem(t *testing.T) {
	for _, texts := range sameScenarios {
		clean := meaning(t, trying.Load(t, texts[0]))
		for _, text := range texts[1:] {
			if got := meaning(t, trying.Load(t, text)); got != clean {
				t.Errorf("%s\nmeans\n%s\nbut %s\nmeans\n%s", text, got, texts[0], clean)
			}
		}
	}
}

func TestBundledScenariosAsEditorsSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return encoded
		}
	}
	for way, resave := range map[string]func(string) string{
		"BOM":               func(text string) string { return "\ufeff" + text },
		"CRLF":              strings.NewReplacer("\n", "\r\n").Replace,
		"UTF-16":            utf16(unicode.LittleEndian),
		"UTF-16 big-endian": utf16(unicode.BigEndian),
		"upper case":        strings.ToUpper,
		"hard spaces":       strings.NewReplacer(" ", "\u00a0").Replace,
		"trailing blanks":   strings.NewReplacer("\n", " \t\n").Replace,
		"wider indentation": strings.NewReplacer("\n  ", "\n      ").Replace,
		"autocorrected":     strings.NewReplacer("  - ", "  – ", "..", "…").Replace,
		"an ANSI comment":   func(text string) string { return "# caf\xe9\n" + text },
	} {
		for _, file := range scenarios.Bundled() {
			t.Run(way+"/"+file.Name, func(t *testing.T) {
				if meaning(t, trying.Load(t, resave(file.Text()))) != meaning(t, trying.Load(t, file.Text())) {
					t.Error("it means something else")
				}
			})
		}
	}
}

const timelords = "rules: timelords\n"

// Each is a scenario, where its fault is, and words from the message.
var refusals = []struct{ text, at, words string }{
	{timelords + "a: {weapon_skil: 3}", "2:5", `did you mean "weapon_skill"`},
	{timelords + "a: {skill: 3}", "2:5", `weapon_skill`},
	{timelords + "trails: 3", "2:1", `did you mean "trials"`},
	{"rule: timelords", "1:1", `did you mean "rules"`},
	{"rules: timelord", "1:8", `did you mean "timelords"`},
	{"a: {}", "1:1", "rules is missing"},
	{timelords + "a: {holster: swivle}", "2:14", `did you mean "swivel"`},
	{timelords + "tables: {holsters: {wristsprng: {draw: 2}}}\nvary: {a.holster: all}", "2:21", `did you mean "wristspring"`},
	{timelords + "tables: {holsters: {spilt: {draw: 0}}}", "2:21", `did you mean "split"`},
	{timelords + "tables: {holsters: {swivel holster: {draw: 0}}}", "2:21", `did you mean "swivel"`},
	{timelords + "tables: {body: {haed: {weight: 0}}}", "2:17", `did you mean "head"`},
	{timelords + "vary: {seed: [1, 2]}", "2:8", "cannot be varied"},
	{timelords + "vary: {a.body_points: [1,500]}", "2:24", "two numbers"},
	{"rules: twilight\nshooter: {skil: 1, bypass_armor: true}", "2:34", "needs a called location"},
	{timelords + "tables: {body: {neck: {weight: 2}}}", "2:17", "penalty, stop_at and kill_at"},
	{timelords + "tables: {body: {anywhere: {weight: 2}}}", "2:17", "already means something else"},
	{timelords + "a: {level: 3}", "2:5", "belongs to the rule set starslinger"},
	{timelords + "shooter: {skill: 3}", "2:1", "belongs to the rule set twilight"},
	{timelords + "a:\nweapon_skill: 3", "3:1", "did you mean a.weapon_skill"},
	{timelords + "a: {damage: 4d0}", "2:13", "1 to 1000 sides"},
	{timelords + "a: {damage: 2d6 3}", "2:13", "put + or -"},
	{timelords + "a: {damage: 1d6 fire}", "2:13", "fire"},
	{"rules: twilight\nshooter: {damage: 4d10+1}", "2:19", "plain dice"},
	{"rules: starslinger\na: {hp: 12.5}", "2:9", "not a whole number"},
	{"rules: starslinger\na: {hp: 0x10}", "2:9", "not a number"},
	{"rules: starslinger\na: {hp: 12²}", "2:9", "not a number"},
	{"rules: starslinger\na: {dex_mod: 15}", "2:14", "not the score"},
	{timelords + "a: {fast_draw: +3}", "2:16", "ambiguous"},
	{timelords + "a: {weapon_skill: }", "2:19", "has no value"},
	{timelords + "a: {weapon_skill: [1, 2]}", "2:19", "goes under vary"},
	{timelords + "band: 0.45..0.55", "2:7", "no % sign"},
	{timelords + "band: 55%..45%", "2:7", "backward"},
	{timelords + "expect: {unresolved: 0..1}", "2:22", "no % sign"},
	{timelords + "ask: [{solve: a.weapon_skill, reach: 50}]", "2:38", "no % sign"},
	{"rules: starslinger\noptions: {house_rule: [quick-or-dead, hot-lead]}", "2:23", "forbid both"},
	{"rules: starslinger\noptions: {house_rule: both}", "2:23", "forbid both"},
	{timelords + "a: {ready: true}\na: {greased: true}", "3:1", "duplicate key"},
	{timelords + "a: {weapon_skill: 1, Weapon Skill: 2}", "2:22", "duplicate key"},
	{timelords + "a: {ready: true}\na.ready: false", "3:10", "given twice"},
	{timelords + "tables: {locations: {high-off: {sitting: 1}, Texas Cross Draw: {sitting: 2}}}", "2:74", "given twice"},
	{timelords + "---\nrules: twilight", "2:1", "second YAML document"},
	{"", "1:1", "empty"},
	{"# nothing\n", "1:1", "empty"},
	{timelords + "a:\n\tready: true", "3:1", "tab"},
	{"rules: twilight\nshooter: {skill:14}", "2:11", "no space after the colon"},
	{"rules: twilight\nshooter:\n  skill:14", "3:3", "no space after the colon"},
	{"rules: twilight\ntrials:14\nseed: 1", "2:8", "no space after the colon"},
	{timelords + "name: Duel: the sequel", "2:11", "in quotes"},
	{"```yaml\n" + timelords, "1:1", "code fence"},
	{timelords + "b: *kid", "2:4", "no anchor"},
	{timelords + "a: &kid {armor: *kid}", "2:17", "inside itself"},
	{timelords + "a: {name: Jos\xe9}", "2:11", "UTF-8"},
	{timelords + "vary: {a.body_points: [1,000]}", "2:24", "two numbers"},
	{timelords + "vary: {a.body_points: [500, 1,500]}", "2:29", "two numbers"},
	{timelords + "trials: 1,000", "2:9", "comma"},
	{timelords + "vary: {a.weapon_skill: 18..10}", "2:24", "backward"},
	{timelords + "vary: {a.weapon_skill: []}", "2:24", "empty"},
	{timelords + "vary: {a.weapon_skill: 1..5 step 0}", "2:24", "step"},
	{timelords + "vary: {a.holster: [Slim Jim, slim-jim]}", "2:30", "twice"},
	{timelords + "vary: {b.ready: all, odds: {ambush: {b.ready: true}}}", "2:22", "two axes set b.ready"},
	{timelords + "vary: {b.armor.head: [1], b.armor: [none]}", "2:27", "two axes set b.armor.head"},
	{timelords + "vary: {rounds: {one: {}}}", "2:8", "column"},
	{timelords + "vary: {b.ready: all}\nexclude: [{b.ready: [yes, no]}]", "3:10", "drops every case"},
	{timelords + "vary: {odds: {fair: {}}}\nexclude: [{odds: fiar}]", "3:18", `did you mean "fair"`},
	{timelords + "tables:\n  body: {head: &z {weight: 0}, heart: *z, chest: *z, abdomen: *z, gun-arm: *z, gun-hand: *z, off-arm: *z, legs: *z}", "3:28", "every weight is 0"},
	{"rules: twilight\ntables.locations.head.faces: 1-2", "2:30", "shares face 2"},
	{"rules: twilight\nshooter: {bypass_armor: true}\nvary: {shooter.call: all}", "2:25", "needs a called location"},
	{timelords + "ask: [{rank: a.holster}]", "2:14", "under vary"},
	{timelords + "vary: {b.ready: all}\nask: [{tournament: b.ready}]", "3:20", "only the fields of a"},
	{timelords + "vary: {a.ready: all}\nask: [{price: a.ready, costs: 2}]", "3:31", "with worth"},
	{timelords + "ask: [{solve: a.holster}]", "2:15", "whole number"},

	{timelords + "#" + strings.Repeat("-", scenarios.MaxBytes), "1:1", "1 MiB"},
	{timelords + "vary: {a.body_points: 1..1001, b.body_points: 1..1000}", "2:32", "1,000,000 cases"},
	{timelords + "vary: {options.acs_penalty_factor: 1..2 step 1e-300}", "2:8", "1,000,000 cases"},
	{timelords + "vary: {a.body_points: 1..3000}\nask: [{tournament: a.body_points}]", "3:7", "9,000,000 cases"},
	{timelords + "options: {max_rounds: 10001}", "2:23", "1 to 10000"},
	{"rules: twilight\nshooter: {shots: 1001}", "2:18", "1 to 1000"},
	{timelords + "trials: 1e13", "2:9", "out of range"},
	{timelords + "trials: 18446744073709551617", "2:9", "out of range"},
	{timelords + "seed: -1", "2:7", "out of range"},
	{timelords + aliasBomb(), "8:5", "aliases"},
}

func aliasBomb() string {
	lines := []string{"k0: &k0 x"}
	for i := 1; i <= 30; i++ {
		lines = append(lines, fmt.Sprintf("k%d: &k%[1]d [%s]", i, strings.Repeat(fmt.Sprintf("*k%d, ", i-1), 10)))
	}
	return strings.Join(lines, "\n")
}

func TestRefusals(t *testing.T) {
	for _, r := range refusals {
		_, err := trying.Parse(r.text)
		faults, _ := errors.AsType[scenarios.Faults](err)
		if !slices.ContainsFunc(faults, func(f scenarios.Fault) bool {
			return f.String() == "test.yaml:"+r.at && strings.Contains(f.Message, r.words)
		}) {
			t.Errorf("%.200s\ngives %v\nwant %s and %q", r.text, err, r.at, r.words)
		}
	}
}

func TestAllFaultsComeAtOnce(t *testing.T) {
	_, err := trying.Parse(timelords+"a: {redy: true, damage: 4d0}\nband: 1..2\nvary: {b.posture: [siting]}\nask: [{rnk: x}]", "b.weapon_skill=1.5")
	if faults, _ := errors.AsType[scenarios.Faults](err); len(faults) != 6 || faults[0].String() != "--set b.weapon_skill=1.5" {
		t.Errorf("err = %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	for _, file := range scenarios.Bundled() {
		f.Add(file.Text())
	}
	for _, text := range slices.Concat(sameScenarios...) {
		f.Add(text)
	}
	for _, r := range refusals {
		f.Add(r.text[:min(len(r.text), 2000)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		study, err := trying.Parse(text)
		if err != nil {
			if faults, _ := errors.AsType[scenarios.Faults](err); len(faults) == 0 || faults[0].Line < 1 || faults[0].Column < 1 {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		effort := len(study.Cases)
		for _, question := range study.Questions {
			effort += question.Effort(study)
		}
		if study.Plan.Trials = 2; effort < 50 { // what loads must run
			if results, err := study.Run(t.Context()); err != nil || len(results.Findings) == 0 {
				t.Fatalf("no findings: %v", err)
			}
		}
	})
}
