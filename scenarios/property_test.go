package scenarios_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"quickdraw/internal/trying"
	"quickdraw/rules/all"
	"quickdraw/rules/fields"
	"quickdraw/sim/balance"
)

// TestMain fixes the property tests' seed. The flags -rapid.seed and -rapid.checks try others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "40", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// randomFields draws values for some of a group's fields from their declarations, as YAML.
func randomFields(t *rapid.T, form *fields.Form, group string) string {
	var entries []string
	for _, f := range form.Root.Child(group).Leaves() {
		if rapid.IntRange(0, 3).Draw(t, "skip "+f.Path) < 3 || f.Kind == fields.Text || f.Name == "bypass_armor" || f.Name == "size_inches" {
			continue
		}
		values := fields.Names(f.Choices())
		switch usual, _ := form.Defaults.Get(f).Number(); {
		case f.Name == "shots" || f.Name == "burst": // more of both is too large to solve
			values = []string{"1", map[string]string{"shots": "2", "burst": "1"}[f.Name]}
		case f.Kind == fields.Custom:
			values = []string{"1d4", "2d6", "3d10"}
		case f.Least < f.Most:
			for offset := -4.0; offset <= 8; offset++ {
				values = append(values, fmt.Sprint(min(max(usual+offset, f.Least), f.Most)))
			}
		}
		entries = append(entries, strings.TrimPrefix(f.Path, group+".")+": "+rapid.SampledFrom(values).Draw(t, f.Path))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func wantAgreement(t *testing.T, rt *rapid.T, text string) {
	t.Helper()
	if v, err := trying.Load(t, text, "trials=20000").Verify(t.Context(), balance.FalseAlarm); err != nil || v.Passed != 1 {
		rt.Fatalf("%s: %+v, %v", text, v, err)
	}
}

func TestRandomDuels(t *testing.T) {
	for _, name := range []string{"timelords", "starslinger"} {
		set, _ := all.Sets.Find(name)
		rapid.Check(t, func(rt *rapid.T) {
			form := set.NewForm()
			a, b, options := randomFields(rt, form, "a"), randomFields(rt, form, "b"), randomFields(rt, form, "options")
			const duel = "{rules: %s, a: %s, b: %s, options: %s}"
			text := fmt.Sprintf(duel, name, a, b, options)
			straight, swapped := trying.Solve(t, text), trying.Solve(t, fmt.Sprintf(duel, name, b, a, options))
			value := func(r *balance.Results, measure string) float64 { return trying.Estimate(t, r, measure).Value }

			if sum := value(straight, "a_wins") + value(straight, "b_wins") + value(straight, "both_down") + value(straight, "unresolved"); math.Abs(sum-1) > 1e-12 {
				rt.Errorf("%s: the outcomes sum to %v", text, sum)
			}
			for _, measure := range set.MeasureNames() {
				var mirrored float64
				switch side, rest, _ := strings.Cut(measure, "_"); {
				case measure == "a_score":
					mirrored = 1 - value(swapped, measure)
				case side == "a" || side == "b":
					mirrored = value(swapped, map[string]string{"a": "b_", "b": "a_"}[side]+rest)
				default:
					mirrored = value(swapped, measure)
				}
				if got := value(straight, measure); math.Abs(got-mirrored) > 1e-10 {
					rt.Errorf("%s: %s is %v, and swapped %v", text, measure, got, mirrored)
				}
			}
			wantAgreement(t, rt, text)
		})
	}
}

func TestRandomShots(t *testing.T) {
	set, _ := all.Sets.Find("twilight")
	rapid.Check(t, func(rt *rapid.T) {
		form := set.NewForm()
		text := fmt.Sprintf("{rules: twilight, shooter: %s, target: %s, options: %s}", randomFields(rt, form, "shooter"), randomFields(rt, form, "target"), randomFields(rt, form, "options"))
		results, previous := trying.Solve(t, text), 0.0
		for _, measure := range []string{"quick_kill", "killed", "down", "hit"} {
			if value := trying.Estimate(t, results, measure).Value; value < previous-1e-12 || value > 1 {
				rt.Errorf("%s: %s is %v, but includes something that is %v", text, measure, value, previous)
			} else {
				previous = value
			}
		}
		wantAgreement(t, rt, text)
	})
}

func TestHarmlessFightersEndUnresolved(t *testing.T) {
	for _, text := range []string{
		"{rules: timelords, a: &harmless {damage: 1d6-6}, b: *harmless}",
		"{rules: timelords, a: &blind {weapon_skill: 0}, b: *blind}",
		"{rules: starslinger, a: &blind {attack_bonus: -20}, b: *blind}",
	} {
		for _, results := range []*balance.Results{trying.Solve(t, text), trying.Simulate(t, text, "trials=5000")} {
			for measure, want := range map[string]float64{"unresolved": 1, "a_score": 0.5, "rounds": 100} {
				if got := trying.Estimate(t, results, measure).Value; got != want {
					t.Errorf("%s: %s = %v", text, measure, got)
				}
			}
		}
	}
}
