package balance

import (
	"fmt"
	"math"

	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// MaxLevels is how far from the baseline a worth is sought.
const MaxLevels = 30

// A Worth is the number of levels that the baseline would need to do as well,
// interpolated between whole levels; negative for an option that does worse. If no
// level within reach does as well, its Value is NaN and its interval is open.
type Worth sim.Estimate

// known reports whether the worth has a value.
func (w Worth) known() bool { return !math.IsNaN(w.Value) }

func (w Worth) String() string {
	switch {
	case w.known() && math.IsInf(w.Hi-w.Lo, 0):
		return fmt.Sprintf("perhaps %+.0f", w.Value)
	case w.known():
		return Signed(sim.Estimate(w))
	case !math.IsInf(w.Lo, 0):
		return fmt.Sprintf("over +%g", w.Lo)
	case !math.IsInf(w.Hi, 0):
		return fmt.Sprintf("under %g", w.Hi)
	}
	return "unknown"
}

// Brief returns the worth to one decimal at most, without its margin.
func (w Worth) Brief() string {
	if !math.IsInf(w.Hi-w.Lo, 0) {
		return SignedBrief(sim.Estimate(w))
	}
	return w.String()
}

// clause returns ", worth +2.5 levels of weapon skill", or nothing if none was asked for.
func (w Worth) clause(field *fields.Field) string {
	switch {
	case field == nil:
		return ""
	case !w.known() && math.IsInf(w.Lo, 0) && math.IsInf(w.Hi, 0):
		return fmt.Sprintf(", which no level of %s would match", field.Title())
	}
	return fmt.Sprintf(", worth %s levels of %s", w, field.Title())
}
