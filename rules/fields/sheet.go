package fields

import "reflect"

// A Sheet is a filled-in form: one whole configuration. It never changes, so
// goroutines may share it.
type Sheet struct{ config reflect.Value }

// Config returns the sheet as the struct that its form was made from. The caller
// must not change it.
func Config[C any](s Sheet) *C {
	config, _ := reflect.TypeAssert[*C](s.config.Addr())
	return config
}

// With returns a copy of the sheet with the settings applied in order.
func (s Sheet) With(settings ...Setting) Sheet {
	config := reflect.New(s.config.Type()).Elem()
	config.Set(s.config)
	for _, setting := range settings {
		setting.store(config)
	}
	return Sheet{config}
}

// store copies each slice or map that it writes to, since other sheets share them.
func (s Setting) store(place reflect.Value) {
	for _, index := range s.Field.route {
		if place.Kind() == reflect.Slice {
			place.Set(reflect.AppendSlice(reflect.Zero(place.Type()), place))
		}
		place = inside(place, index)
	}
	switch {
	case s.Field.Parent.Kind == PerRow:
		cells := reflect.MakeMap(place.Type())
		for key, value := range place.Seq2() {
			cells.SetMapIndex(key, value)
		}
		cells.SetMapIndex(reflect.ValueOf(s.Field.Name), s.value)
		place.Set(cells)
	case !s.IsSet():
		place.SetZero()
	case place.Kind() == reflect.Pointer:
		place.Set(s.value.Addr())
	default:
		place.Set(s.value)
	}
}

// Get returns the value that the sheet has for a field.
func (s Sheet) Get(f *Field) Setting {
	value := s.config
	for _, index := range f.route {
		value = inside(value, index)
	}
	if f.Parent.Kind == PerRow {
		value = value.MapIndex(reflect.ValueOf(f.Name))
	}
	return Setting{f, reflect.Indirect(value)}
}

func inside(value reflect.Value, index int) reflect.Value {
	if value.Kind() == reflect.Struct {
		return value.Field(index)
	}
	return value.Index(index)
}
