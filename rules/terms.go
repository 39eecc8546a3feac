package rules

import (
	"fmt"
	"math"
	"strings"
)

// A Term is one modifier, and its reason.
type Term struct {
	Reason string
	Value  int
}

// Terms are modifiers that add up. They keep their reasons for replay.
type Terms []Term

// Sum returns the total.
func (t Terms) Sum() int {
	sum := 0
	for _, term := range t {
		sum += term.Value
	}
	return sum
}

// String lists the terms that count, as in "Swivel Rig +4, prone -4".
func (t Terms) String() string {
	var parts []string
	for _, term := range t {
		if term.Value != 0 {
			parts = append(parts, fmt.Sprintf("%s %+d", term.Reason, term.Value))
		}
	}
	if len(parts) == 0 {
		return "no modifiers"
	}
	return strings.Join(parts, ", ")
}

// Say picks the words for a story by whether something happened.
func Say(happened bool, yes, no string) string {
	if happened {
		return yes
	}
	return no
}

// Floor rounds a product down. It forgives the error of binary fractions, in which
// -10 × 1.1 comes to a hair under -11.
func Floor(whole int, factor float64) int {
	return int(math.Floor(float64(whole)*factor + 1e-9))
}
