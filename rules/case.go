package rules

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
)

// A Case is one configuration, ready to play.
type Case struct {
	// Key is equal for cases that play alike, so that only one of them need be run.
	Key Key
	// Start returns a new machine for one goroutine.
	Start func() Machine
}

// A Key is a digest of the numbers that a case resolves to.
type Key [16]byte

// NewCase returns the case that plays the game which start builds. The game's draws
// and outcomes must depend on nothing but numbers, a value made of booleans,
// numbers, strings, structs, arrays and slices. Only its story may use more.
func NewCase[N any, S comparable](numbers *N, start func() Game[S]) Case {
	digest := sha256.Sum256(appendValue(make([]byte, 0, 256), reflect.ValueOf(numbers).Elem()))
	return Case{Key: Key(digest[:]), Start: func() Machine { return newMachine(start()) }}
}

// appendValue is several times faster than fmt or gob, which tells on a million cases.
func appendValue(bytes []byte, value reflect.Value) []byte {
	switch kind := value.Kind(); {
	case value.CanInt():
		return binary.AppendVarint(bytes, value.Int())
	case value.CanUint():
		return binary.AppendUvarint(bytes, value.Uint())
	case value.CanFloat():
		return binary.AppendUvarint(bytes, math.Float64bits(value.Float()))
	case kind == reflect.Bool:
		return append(bytes, byte(Count(value.Bool())))
	case kind == reflect.Struct:
		for i := range value.NumField() { //nolint:modernize // Value.Fields would also look up each field's name and tag
			bytes = appendValue(bytes, value.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.String:
		bytes = binary.AppendUvarint(bytes, uint64(value.Len()))
		for i := range value.Len() {
			bytes = appendValue(bytes, value.Index(i))
		}
	default:
		panic(fmt.Sprintf("rules: a case's numbers cannot hold a %s", value.Type()))
	}
	return bytes
}
