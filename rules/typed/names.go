// Package typed reads names and numbers as people type and paste them.
package typed

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Plain undoes what word processors and PDFs do to text: every dash becomes a
// hyphen, every space a blank, and invisible characters go.
func Plain(text string) string {
	// NFKC opens ligatures, but would also turn a footnote mark into a digit: 1d6² into 1d62.
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.No, r) }) {
		text = norm.NFKC.String(text)
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text))
}

// Fold returns the form in which two spellings of one name are equal. Case and
// quotation marks do not count, and spaces, hyphens, underscores and commas are
// alike. A leading hyphen stays, so that -1 is not 1.
func Fold(name string) string {
	name = strings.ToLower(Plain(name))
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(` -_,/"“”`, r) })
	if strings.HasPrefix(name, "-") {
		return "-" + strings.Join(words, "-")
	}
	return strings.Join(words, "-")
}

// Same reports whether two spellings are one name.
func Same(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// nearestOf returns the known name that is fewest edits from name, and how many.
func nearestOf(name string, known []string) (nearest string, edits int) {
	name = Fold(Clip(name))
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(name, Fold(candidate)); nearest == "" || d < edits {
			nearest, edits = candidate, d
		}
	}
	return nearest, edits
}

// Mistakes returns the known name that name is probably a slip for, if there is
// one. Names with different digits, such as 9mm and 10mm, are never slips.
func Mistakes(name string, known []string) (string, bool) {
	digits := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	}
	letters := func(text string) string { return string(slices.Sorted(slices.Values([]rune(Fold(text))))) }
	for _, candidate := range known {
		if _, edits := nearestOf(name, []string{candidate}); edits <= 2 && letters(name) == letters(candidate) && digits(name) == digits(candidate) {
			return candidate, true // two letters swapped
		}
	}
	nearest, edits := nearestOf(name, known)
	return nearest, nearest != "" && digits(name) == digits(nearest) && edits <= min(len(nearest)/3, 2)
}

// Unknown is the error for a name that is not one of known. It offers the
// nearest match, or the whole list if none is near.
func Unknown(what, name string, known []string) error {
	const listed = 20
	nearest, edits := nearestOf(name, known)
	near := edits <= max(2, len(nearest)/3) && edits < len(nearest)
	if folded := Fold(name); !near && len(folded) >= 3 {
		// A part of a name, such as skill for weapon_skill, is many edits away.
		holders := slices.DeleteFunc(slices.Clone(known), func(k string) bool { return !strings.Contains(Fold(k), folded) })
		nearest, _ = nearestOf(name, holders)
		near = nearest != ""
	}
	switch {
	case len(known) == 0:
		return fmt.Errorf("unknown %s %q; there are none", what, Clip(name))
	case near:
		return fmt.Errorf("unknown %s %q; did you mean %q?", what, Clip(name), nearest)
	case len(known) > listed:
		known = append(known[:listed:listed], "...")
	}
	return fmt.Errorf("unknown %s %q; use one of: %s", what, Clip(name), strings.Join(known, ", "))
}

// Clip shortens text to a length that a message can quote.
func Clip(text string) string {
	const longest = 60
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}
