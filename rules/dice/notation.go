package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"quickdraw/rules/typed"
)

// The limits of one expression.
const (
	MaxDice  = 100
	MaxSides = 1000
	MaxBonus = 100_000
)

// An Expr is a sum of dice and a number, such as 2d6+1d4-1. The zero Expr is 0.
type Expr struct {
	Terms []Term
	Bonus int
}

// A Term is some dice of one kind. A negative Count subtracts them.
type Term struct{ Count, Sides int }

// Of returns count dice of the given sides.
func Of(count, sides int) Expr {
	if count == 0 {
		return Expr{}
	}
	return Expr{Terms: []Term{{count, sides}}}
}

// Plus returns e with a number added.
func (e Expr) Plus(bonus int) Expr { return Expr{e.Terms, e.Bonus + bonus} }

// nextTerm matches an operator, the term's own sign, and then dice or a number.
var nextTerm = regexp.MustCompile(`^([+-]?) *([+-]?) *(?:(\d*) *d *(\d+|%)|(\d+)) *`)

// Parse reads dice as people type them: 4D10, d20, 1D6 + 4, +1d6, 1d6 + -1, 2d6+1d4, 5.
func Parse(text string) (Expr, error) {
	fail := func(format string, args ...any) (Expr, error) {
		return Expr{}, fmt.Errorf("dice %q: %s", typed.Clip(text), fmt.Sprintf(format, args...))
	}
	var expr Expr
	dice := 0
	rest := strings.ToLower(typed.Plain(text))
	for first := true; first || rest != ""; first = false {
		match := nextTerm.FindStringSubmatch(rest)
		if match == nil {
			return fail("cannot read %q; write only dice and numbers, such as 2d6+1", typed.Clip(rest))
		}
		signs, count, sides, number := match[1]+match[2], match[3], match[4], match[5]
		if !first && signs == "" {
			return fail("put + or - before %q", typed.Clip(rest))
		}
		rest = rest[len(match[0]):]
		sign := 1 - 2*(strings.Count(signs, "-")%2)

		if number != "" {
			if expr.Bonus += sign * digits(number, 0); abs(expr.Bonus) > MaxBonus {
				return fail("the number is past the limit of %d", MaxBonus)
			}
			continue
		}
		term := Term{Count: sign * digits(count, 1), Sides: digits(sides, 100)}
		if term.Sides < 1 || term.Sides > MaxSides {
			return fail("a die has 1 to %d sides", MaxSides)
		}
		if dice += abs(term.Count); dice > MaxDice {
			return fail("more than the limit of %d dice", MaxDice)
		}
		if term.Count != 0 {
			expr.Terms = append(expr.Terms, term)
		}
	}
	return expr, nil
}

// digits reads a run of digits, or gives implied for the d of d20 and the % of d%.
// A run too long for 31 bits reads as the largest that fits, which is past every limit.
func digits(text string, implied int) int {
	if text == "" || text == "%" {
		return implied
	}
	value, _ := strconv.ParseInt(text, 10, 31)
	return int(value)
}

func abs(n int) int { return max(n, -n) }

// UnmarshalText makes Expr usable as a field of a scenario.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}

// String returns the expression in the form 2d6+1.
func (e Expr) String() string {
	var text strings.Builder
	for _, term := range e.Terms {
		fmt.Fprintf(&text, "%+dd%d", term.Count, term.Sides)
	}
	if e.Bonus != 0 || len(e.Terms) == 0 {
		fmt.Fprintf(&text, "%+d", e.Bonus)
	}
	return strings.TrimPrefix(text.String(), "+")
}
