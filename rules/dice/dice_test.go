package dice_test

import (
	"math"
	"strings"
	"testing"

	"quickdraw/rules/dice"
)

func pool(t *testing.T, text string) *dice.Pool {
	t.Helper()
	expr, err := dice.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return dice.NewPool(expr)
}

func chance(rule func(*dice.Roller) bool) (total float64) {
	dice.Enumerate(rule, func(happened bool, p float64) bool {
		if happened {
			total += p
		}
		return true
	})
	return total
}

var typedForms = map[string]string{
	"4D10": "4d10", "d20": "1d20", "1D6 + 4": "1d6+4", "+1d6": "1d6", "1d6 + -1": "1d6-1", "1d6−1": "1d6-1", "1d6 – 1": "1d6-1",
	"2d6+1d4": "2d6+1d4", "5": "5", "010": "10", "d%": "1d100", "2 d 6": "2d6", "1d6\u00a0+\u00a02": "1d6+2", "1d8-1d4": "1d8-1d4",
	"3+1d6": "1d6+3", "1d6--1": "1d6+1", "0d6": "0", "100d1000": "100d1000", "２ｄ６": "2d6",
}

var refusedForms = map[string]string{
	"4d0": "1 to 1000 sides", "2d6 3": "put + or -", "1d6 fire": `cannot read "fire"`, "": "cannot read", "1d6+": "cannot read",
	"101d6": "100 dice", "60d6+41d4": "100 dice", "1d1001": "1000 sides", "d": "cannot read", "1.5d6": "cannot read", "1d6²": "cannot read",
	"99999999999999999999d6": "100 dice", "1d6+99999999999999999999": "limit", "1d6*2": "cannot read", "1d6 1d6": "put + or -",
}

func TestNotation(t *testing.T) {
	for text, want := range typedForms {
		if expr, err := dice.Parse(text); err != nil || expr.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, expr, err, want)
		}
	}
	for text, cause := range refusedForms {
		if expr, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("Parse(%q) = %v, %v; want an error with %q", text, expr, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, forms := range []map[string]string{typedForms, refusedForms} {
		for text := range forms {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := dice.Parse(text)
		if err != nil {
			return
		}
		if again, err := dice.Parse(expr.String()); err != nil || again.String() != expr.String() {
			t.Fatalf("%q prints as %q, which reads as %q, %v", text, expr, again, err)
		}
		least, most := expr.Bonus, expr.Bonus
		for _, term := range expr.Terms {
			least, most = least+min(term.Count, term.Count*term.Sides), most+max(term.Count, term.Count*term.Sides)
		}
		var r dice.Roller
		r.Play(dice.Stream(len(text)))
		if p := dice.NewPool(expr); p.Most() != most || p.Roll(&r) < least {
			t.Fatalf("%q does not roll from %d to %d", text, least, most)
		}
	})
}

// From wizardofodds.com/gambling/dice/2/.
func TestWaysToRoll5d6(t *testing.T) {
	p := pool(t, "5d6")
	for i, ways := range []float64{1, 5, 15, 35, 70, 126, 205, 305, 420, 540, 651, 735, 780} {
		if got := 7776 * chance(func(r *dice.Roller) bool { return p.Roll(r) == 5+i }); math.Abs(got-ways) > 1e-9 {
			t.Errorf("ways to roll %d = %v, want %v", 5+i, got, ways)
		}
	}
}

// Project Euler, problem 205.
func TestPyramidsAgainstCubes(t *testing.T) {
	peter, colin := pool(t, "9d4"), pool(t, "6d6")
	if got := chance(func(r *dice.Roller) bool { return peter.Roll(r) > colin.Roll(r) }); math.Abs(got-0.5731441) > 5e-8 {
		t.Errorf("P(9d4 > 6d6) = %v", got)
	}
}

func TestTheLargestPoolKeepsItsTails(t *testing.T) {
	p := pool(t, "100d1000")
	if got := chance(func(r *dice.Roller) bool { return p.Roll(r) == 99_999 }); math.Abs(got/100e-300-1) > 1e-9 {
		t.Errorf("P(100d1000 = 99999) = %v, want 1e-298", got)
	}
}

func TestTableHasItsRulesChances(t *testing.T) {
	damage := pool(t, "2d6")
	table := dice.Tabulate(func(r *dice.Roller, need int) bool { return dice.D20.AtLeast(r, need) && damage.Roll(r) >= 10 })
	for need, want := range map[int]float64{-3: 1.0 / 6, 11: 0.5 / 6, 20: 0.05 / 6, 21: 0} {
		if got := chance(func(r *dice.Roller) bool { return table.Roll(r, need) }); math.Abs(got-want) > 1e-15 {
			t.Errorf("need %d: %v, want %v", need, got, want)
		}
	}
}
