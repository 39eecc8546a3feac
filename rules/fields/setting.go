package fields

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"quickdraw/rules/typed"
)

// A Setting is a value for one field.
type Setting struct {
	Field *Field
	value reflect.Value // the zero Value leaves the field unset
}

// Clear returns the setting that unsets a field, or empties a [PerRow].
func (f *Field) Clear() Setting { return Setting{Field: f} }

// Parse reads a value for a leaf, as typed in a scenario.
func (f *Field) Parse(text string) (Setting, error) {
	if f.Unset != "" && (typed.Same(text, "unset") || typed.Same(text, f.Unset)) {
		return f.Clear(), nil
	}
	value := reflect.New(f.typ)
	if err := f.read(text, value); err != nil {
		if f.Hint() != "" {
			return Setting{}, fmt.Errorf("%s: %w (%s)", f.Path, err, f.Hint())
		}
		return Setting{}, fmt.Errorf("%s: %w", f.Path, err)
	}
	return Setting{f, value.Elem()}, nil
}

func (f *Field) mustParse(text string) Setting {
	setting, err := f.Parse(text)
	if err != nil {
		panic(fmt.Sprintf("fields: bad value in a declaration: %v", err))
	}
	return setting
}

func (f *Field) read(text string, pointer reflect.Value) error {
	var err error
	switch into := pointer.Interface().(type) {
	case encoding.TextUnmarshaler:
		err = into.UnmarshalText([]byte(text))
	case *int:
		*into, err = f.readWhole(text)
	case *float64:
		*into, err = typed.Decimal(text, f.Least, f.Most)
	case *bool:
		*into, err = typed.Bool(text)
	case *WordOr:
		if _, notNumber := typed.Number(text); notNumber == nil {
			into.Number, err = f.readWhole(text)
		} else if into.Word, err = f.readWord(text); err != nil {
			err = fmt.Errorf("%w, or give a whole number", err)
		}
	case *string:
		if *into = text; f.Kind == Word {
			*into, err = f.readWord(text)
		}
	}
	return err
}

func (f *Field) readWhole(text string) (int, error) {
	if plain := typed.Plain(text); f.flagged("unsigned") && strings.IndexAny(plain, "+-") == 0 {
		return 0, fmt.Errorf("%s is ambiguous: a sign makes it look like a bonus", plain)
	}
	return typed.Whole(text, int(f.Least), int(f.Most))
}

func (f *Field) readWord(text string) (string, error) {
	choices := f.Choices()
	if i := find(choices, text, func(c Choice) Choice { return c }); i >= 0 {
		return choices[i].Name, nil
	}
	// A slip in a printed name, such as Texas Cros Draw, is nearest to that name.
	for _, choice := range choices {
		if label, slip := typed.Mistakes(text, append([]string{choice.Label}, choice.Aliases...)); slip && !typed.Same(label, choice.Name) {
			return "", fmt.Errorf("unknown value %q; did you mean %q (%s)?", typed.Clip(text), label, choice.Name)
		}
	}
	return "", typed.Unknown("value", text, Names(choices))
}

// IsSet reports whether the setting gives its field a value.
func (s Setting) IsSet() bool { return s.value.IsValid() }

// Number returns the value if it is a number.
func (s Setting) Number() (float64, bool) {
	if !s.IsSet() {
		return 0, false
	}
	switch value := s.value.Interface().(type) {
	case int:
		return float64(value), true
	case float64:
		return value, true
	case WordOr:
		return float64(value.Number), value.Word == ""
	}
	return 0, false
}

// String returns a leaf's value as a scenario would write it.
func (s Setting) String() string {
	if number, ok := s.Number(); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	if !s.IsSet() {
		return "unset"
	}
	if word, ok := reflect.TypeAssert[WordOr](s.value); ok {
		return word.Word
	}
	return fmt.Sprint(s.value)
}

// Label returns a leaf's value as the rules would print it.
func (s Setting) Label() string {
	if !s.IsSet() {
		return s.Field.Unset
	}
	name := s.String()
	for _, choice := range s.Field.Choices() {
		if choice.Name == name {
			return choice.Label
		}
	}
	return name
}

// At returns the same value for another field of the same declaration, such as the opponent's.
func (s Setting) At(twin *Field) Setting { return Setting{twin, s.value} }

// Whole returns the setting of a whole-number field, or false if n is out of its range.
func (f *Field) Whole(n int) (Setting, bool) {
	setting, err := f.Parse(strconv.Itoa(n))
	return setting, err == nil
}
