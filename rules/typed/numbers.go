package typed

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// The exponent and the digits are bounded so that no text is costly to read.
var (
	decimal  = regexp.MustCompile(`^[+-]?(\d{1,40}(_\d{1,40}){0,12}(\.\d{0,40})?|\.\d{1,40})([eE][+-]?\d{1,3})?$`)
	signGap  = regexp.MustCompile(`^([+-]) +`)
	hasComma = regexp.MustCompile(`^[+-]?\d+(,\d+)+$`)
)

// Number reads a decimal number exactly: 010 is ten, and 1_000 and 1e3 are a thousand.
func Number(text string) (*big.Rat, error) {
	plain := signGap.ReplaceAllString(Plain(text), "$1")
	if hasComma.MatchString(plain) {
		return nil, fmt.Errorf("%q has a comma; write thousands as 1000 or 1_000, and fractions as 1.5", Clip(text))
	}
	if decimal.MatchString(plain) {
		if number, ok := new(big.Rat).SetString(strings.ReplaceAll(plain, "_", "")); ok {
			return number, nil
		}
	}
	return nil, fmt.Errorf("%q is not a number; write digits, such as 12", Clip(text))
}

// Decimal reads a number from least to most.
func Decimal(text string, least, most float64) (float64, error) {
	number, err := Number(text)
	if err != nil {
		return 0, err
	}
	value, _ := number.Float64()
	if value < least || value > most {
		return 0, fmt.Errorf("%s is out of range; use %g to %g", Plain(text), least, most)
	}
	return value, nil
}

// Whole reads a whole number from least to most.
func Whole[N int | int64 | uint64](text string, least, most N) (N, error) {
	number, err := Number(text)
	if err != nil {
		return 0, err
	}
	if !number.IsInt() {
		return 0, fmt.Errorf("%s is not a whole number; round it up or down", Plain(text))
	}
	// N holds the number if it prints the same after the conversion.
	whole := number.Num()
	value := N(whole.Int64())
	if whole.IsUint64() {
		value = N(whole.Uint64())
	}
	if fmt.Sprint(value) != whole.String() || value < least || value > most {
		return 0, fmt.Errorf("%s is out of range; use %d to %d", Plain(text), least, most)
	}
	return value, nil
}

// Rate reads a percentage as a fraction. It needs the % sign, since 1 could be 1% or all.
func Rate(text string) (float64, error) {
	digits, marked := strings.CutSuffix(Plain(text), "%")
	number, err := Number(digits)
	if err != nil {
		return 0, err
	}
	if !marked {
		return 0, fmt.Errorf("the rate %s has no %% sign; write it as a percentage, such as 50%% or 0.1%%", digits)
	}
	rate, _ := number.Quo(number, big.NewRat(100, 1)).Float64()
	if rate < 0 || rate > 1 {
		return 0, fmt.Errorf("%s is out of range; use 0%% to 100%%", Plain(text))
	}
	return rate, nil
}

// Bool reads true or false, yes or no, on or off, in any case.
func Bool(text string) (bool, error) {
	switch Fold(text) {
	case "true", "yes", "y", "on":
		return true, nil
	case "false", "no", "n", "off":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither true nor false; write true or false", Clip(text))
}

// A Span is the parts of "10..18 step 4". Step may be empty.
type Span struct{ From, To, Step string }

var span = regexp.MustCompile(`(?i)^(.*?) *\.{2,3} *(.*?)(?: *step *(.+))?$`)

// SplitSpan takes a range apart, or reports that text is not one.
func SplitSpan(text string) (Span, bool) {
	parts := span.FindStringSubmatch(Plain(text))
	if parts == nil {
		return Span{}, false
	}
	return Span{From: parts[1], To: parts[2], Step: parts[3]}, true
}
