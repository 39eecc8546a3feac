package balance

import (
	"context"
	"fmt"
	"math"
	"slices"

	"quickdraw/rules"
	"quickdraw/rules/fields"
	"quickdraw/sim"
)

// MaxLevels is how far from the baseline a worth is sought.
const MaxLevels = 30

// A Worth is the number of levels that the baseline would need to do as well,
// interpolated between whole levels; negative for an option that does worse. If no
// level within reach does as well, its Value is NaN and its interval is open.
type Worth sim.Estimate

// Known reports whether the worth has a value.
func (w Worth) Known() bool { return !math.IsNaN(w.Value) }

func (w Worth) String() string {
	switch {
	case w.Known():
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
	if w.Known() {
		return SignedBrief(sim.Estimate(w))
	}
	return w.String()
}

// clause returns ", worth +2.5 levels of weapon skill", or nothing if none was asked for.
func (w Worth) clause(field *fields.Field) string {
	switch {
	case field == nil:
		return ""
	case math.IsInf(w.Lo, 0) && math.IsInf(w.Hi, 0):
		return fmt.Sprintf(", which no level of %s would match", field.Title())
	}
	return fmt.Sprintf(", worth %s levels of %s", w, field.Title())
}

// A ladder is a baseline at other levels of a field, climbed until it passes each target.
type ladder struct {
	tactics []Selection // the baseline's; at each level it takes its best
	measure int
	targets []*sim.Result
	worths  []*Worth // by target, to fill in

	level int
	rungs [2][]*sim.Result // up and down, each from the baseline's own level
	ended [2]bool
}

var directions = [2]int{+1, -1}

func (ld *ladder) add(target *sim.Result, worth *Worth) {
	ld.targets, ld.worths = append(ld.targets, target), append(ld.worths, worth)
}

// appraise fills in the ladders' worths. They climb together, so the pool stays busy.
func (l *lab) appraise(ctx context.Context, field *fields.Field, ladders []*ladder) error {
	if field == nil {
		return nil
	}
	for _, ld := range ladders {
		var found bool
		ld.level, found = l.levelOf(field, l.sheet(experiment{selection: ld.tactics[0]}))
		ld.ended = [2]bool{!found, !found}
	}
	for distance := 0; distance <= MaxLevels; distance++ {
		if err := l.climb(ctx, field, ladders, distance); err != nil {
			return err
		}
	}
	for _, ld := range ladders {
		for i, target := range ld.targets {
			*ld.worths[i] = ld.worth(target)
		}
	}
	return nil
}

// levelOf returns the field's number. If the rules derive it, as hit points from a
// class, that is the number which gives the same case.
func (l *lab) levelOf(field *fields.Field, sheet fields.Sheet) (int, bool) {
	if number, ok := sheet.Get(field).Number(); ok {
		return int(number), true
	}
	derived, _ := l.Rules.Prepare(sheet)
	const furthest = 2000
	for distance := range furthest {
		for _, direction := range directions {
			if setting, ok := field.Whole(distance * direction); ok {
				if explicit, err := l.Rules.Prepare(sheet.With(setting)); err == nil && explicit.Key == derived.Key {
					return distance * direction, true
				}
			}
		}
	}
	return 0, false
}

// climb adds the rung at a distance to each side of each ladder that still needs one.
func (l *lab) climb(ctx context.Context, field *fields.Field, ladders []*ladder, distance int) error {
	type side struct {
		*ladder
		index int
	}
	var sides []side
	var experiments []experiment
	for _, ld := range ladders {
		for i, direction := range directions {
			setting, ok := field.Whole(ld.level + distance*direction)
			if ld.ended[i] = ld.ended[i] || !ok || distance > 1 && !ld.needs(i); ld.ended[i] {
				continue
			}
			sides = append(sides, side{ld, i})
			for _, tactic := range ld.tactics {
				experiments = append(experiments, experiment{tactic, []fields.Setting{setting}})
			}
		}
	}
	results, err := l.run(ctx, len(experiments), func(i int) experiment { return experiments[i] })
	if err != nil {
		return err
	}
	for _, s := range sides {
		if top := best(s.measure, results[:len(s.tactics)]); top >= 0 {
			s.rungs[s.index] = append(s.rungs[s.index], results[top])
		} else {
			s.ended[s.index] = true
		}
		results = results[len(s.tactics):]
	}
	return nil
}

// best returns the index of the first result with the highest measure, or -1 if all are nil.
func best(measure int, results []*sim.Result) int {
	top := -1
	for i, result := range results {
		if result != nil && (top < 0 || result.Estimates[measure].Value > results[top].Estimates[measure].Value+sim.Tolerance) {
			top = i
		}
	}
	return top
}

// toward returns how far a result has come from the baseline in the target's direction.
func (ld *ladder) toward(target, result *sim.Result) float64 {
	base := ld.rungs[0][0].Estimates[ld.measure].Value
	return math.Copysign(1, target.Estimates[ld.measure].Value-base) * (result.Estimates[ld.measure].Value - base)
}

// passing returns the first rung of a side that does as well as the target, or -1.
func (ld *ladder) passing(side int, target *sim.Result) int {
	return slices.IndexFunc(ld.rungs[side], func(rung *sim.Result) bool {
		return ld.toward(target, rung) >= ld.toward(target, target)-sim.Tolerance
	})
}

// needs reports whether some target is unpassed, and the side is not surely leading away from it.
func (ld *ladder) needs(side int) bool {
	rungs := ld.rungs[side]
	last := rungs[len(rungs)-1]
	noise := sim.Difference(ld.measure, last, rungs[0]).HalfWidth() + sim.Tolerance
	return slices.ContainsFunc(ld.targets, func(target *sim.Result) bool {
		return ld.passing(0, target) < 0 && ld.passing(1, target) < 0 && ld.toward(target, last) >= -noise
	})
}

func (ld *ladder) worth(target *sim.Result) Worth {
	unknown := Worth{Value: math.NaN(), Lo: math.Inf(-1), Hi: math.Inf(+1)}
	if len(ld.rungs[0]) == 0 {
		return unknown
	}
	gain := sim.Difference(ld.measure, target, ld.rungs[0][0])
	if math.Abs(gain.Value) <= 2*sim.Tolerance {
		return Worth{}
	}
	up, down := ld.passing(0, target), ld.passing(1, target)
	side := int(rules.Count(up < 0 || down >= 0 && down < up))
	sign := math.Copysign(1, gain.Value)
	if up < 0 && down < 0 {
		for _, rungs := range ld.rungs {
			switch climbed := float64(len(rungs) - 1); {
			case ld.toward(target, rungs[len(rungs)-1]) <= sim.Tolerance:
			case sign > 0:
				unknown.Lo = climbed
			default:
				unknown.Hi = -climbed
			}
		}
		return unknown
	}

	passed := ld.passing(side, target)
	before, after := ld.rungs[side][passed-1], ld.rungs[side][passed]
	rise := ld.toward(target, after) - ld.toward(target, before)
	part := (ld.toward(target, target) - ld.toward(target, before)) / rise
	if target == after {
		return Worth(sim.Exactly(sign * float64(passed)))
	}
	// The doubt in the worth is that in the gap to the line between the rungs, over its slope.
	gap := sim.Sum(ld.measure, sim.Term{Result: target, Weight: 1},
		sim.Term{Result: before, Weight: part - 1}, sim.Term{Result: after, Weight: -part})
	return Worth(sim.Around(sign*(float64(passed-1)+part), gap.HalfWidth()/math.Abs(rise)))
}
