package scenarios

import (
	"math"
	"slices"
	"strings"

	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
	"quickdraw/sim/balance"
)

func (l *loader) rank(item *node) balance.Question {
	q := &balance.Rank{Axes: l.axes(item.get("rank"), "rank"), By: l.by(item), Worth: l.wholeField(item.get("worth"), "worth")}
	if q.Axes == nil {
		return nil
	}
	return q
}

func (l *loader) tournament(item *node) balance.Question {
	subject := item.get("tournament")
	if !l.Rules.Duel {
		l.add(subject.at, "a tournament needs two fighters, and %s has no duel; use rank", l.Rules.Name)
		return nil
	}
	q := &balance.Tournament{Axes: l.axes(subject, "tournament"), By: l.by(item)}
	checked := map[*fields.Field]bool{}
	for _, axis := range q.Axes {
		for _, value := range axis.Values {
			for _, setting := range value.Settings {
				if checked[setting.Field] {
					continue
				}
				checked[setting.Field] = true
				if twin := l.Twin(setting.Field); twin == nil {
					l.add(subject.at, "a tournament's axes may set only the fields of %s, which %s then takes too; %s sets %s", l.Rules.Player, l.Rules.Opponent, axis.Name, setting.Field.Path)
				} else if l.Varies(twin) || slices.ContainsFunc(l.Overrides, func(s fields.Setting) bool { return s.Field.Overlaps(twin) }) {
					l.add(subject.at, "the tournament gives %s every option, so neither vary nor --set may set %s; remove it there", l.Rules.Opponent, twin.Path)
				}
			}
		}
	}
	if q.Axes == nil {
		return nil
	}
	return q
}

func (l *loader) price(item *node) balance.Question {
	q := &balance.Price{
		Axes: l.axes(item.get("price"), "price"), Choose: l.axes(item.get("choose"), "choose"),
		By: l.by(item), Worth: l.wholeField(item.get("worth"), "worth"),
	}
	if costs := item.get("costs"); costs != nil && l.isScalar(costs, "costs") {
		levels, err := typed.Decimal(costs.text, -balance.MaxLevels, balance.MaxLevels)
		if q.Costs = &levels; err != nil {
			l.add(costs.at, "costs: %v (it is in levels of the worth field, not in points)", err)
		} else if item.get("worth") == nil {
			l.add(costs.at, "costs is in levels of a field; say which with worth")
		}
	}
	for _, axis := range q.Axes {
		if slices.Contains(q.Choose, axis) {
			l.add(item.get("choose").at, "%s is what is priced, so it cannot be chosen too; choose another axis", axis.Name)
		}
	}
	if q.Axes == nil {
		return nil
	}
	// The opponent's tactics are his to choose, unless it is his option that is priced.
	if opponent := l.Form.Root.Child(l.Rules.Opponent); opponent != nil {
		his := func(axis *balance.Axis) bool { return axis.Sets(opponent) }
		q.Against = slices.ContainsFunc(q.Choose, his) && !slices.ContainsFunc(q.Axes, his)
		if q.Against && slices.ContainsFunc(q.Choose, func(axis *balance.Axis) bool { return axis.Sets(l.Form.Root.Child(l.Rules.Player)) }) {
			l.add(item.get("choose").at, "choose has tactics of both sides, who want opposite things; choose for one side, and leave the other's as a context")
		}
	}
	if len(l.Faults) == 0 && len(l.GroupBy(q.Axes...).Keys) < 2 {
		l.add(item.get("price").at, "price compares each value with the first, and there is only one; list the baseline and at least one more under vary")
	}
	return q
}

func (l *loader) solve(item *node) balance.Question {
	q := &balance.Solve{By: l.by(item), Reach: balance.Band{Lo: 0.5, Hi: 0.5}, From: math.MinInt32, To: math.MaxInt32}
	for _, name := range l.names(item.get("solve"), "solve") {
		if field := l.wholeField(name, "solve"); field != nil {
			q.Fields = append(q.Fields, field)
			from, to := l.within(field, item.get("within"))
			q.From, q.To = max(q.From, from), min(q.To, to)
		}
	}
	if q.From > q.To {
		l.add(item.at, "these fields have no values in common; give within, as in within: 1..10")
	}

	kind := l.Rules.Measures[q.By[0]].Kind
	switch reach := item.get("reach"); {
	case slices.ContainsFunc(q.By, func(m int) bool { return l.Rules.Measures[m].Kind.Proportion() != kind.Proportion() }):
		l.add(item.get("by").at, "one reach cannot suit both a rate and a mean; ask two questions")
	case reach == nil && !kind.Proportion():
		l.add(item.at, "solve needs a reach for %s, such as reach: 3", l.Rules.Measures[q.By[0]].Name)
	case reach == nil || !l.isScalar(reach, "reach"):
	case typed.Same(reach.text, "band") && kind.Proportion():
		q.Reach = l.Band
	case strings.Contains(typed.Plain(reach.text), ".."):
		q.Reach, _ = l.band(reach, "reach", kind)
	default:
		mark, err := level(reach.text, kind)
		if q.Reach = (balance.Band{Lo: mark, Hi: mark}); err != nil {
			l.add(reach.at, "reach: %v", err)
		}
	}
	return q
}

// within reads the values to try: by default, those near the present one.
func (l *loader) within(field *fields.Field, n *node) (from, to int) {
	if n == nil {
		const near = 20
		present := 0
		if len(l.Faults) == 0 {
			present, _ = l.Level(field, l.Sheet(l.Cases[l.Plainest(l.Cases)]))
		}
		return max(present-near, int(field.Least)), min(present+near, int(field.Most))
	}
	span, ok := typed.SplitSpan(n.text)
	if !ok || span.Step != "" {
		l.wrongShape(n, "within", "a range without a step, such as 1..30")
	} else if r := l.span(field, span, n); r.count > 0 {
		from = int(r.from.Num().Int64())
		return from, from + r.count - 1
	}
	return 0, 0
}

// doubted returns the fields whose other readings a sensitivity question tries.
func (l *loader) doubted(n *node) (leaves []*fields.Field) {
	if typed.Same(n.text, "all") {
		return l.Doubtful()
	}
	for _, name := range l.names(n, "sensitivity") {
		field := l.find(l.Form.Root, name)
		if field == nil {
			continue
		}
		found := []*fields.Field{field}
		if !field.IsLeaf() {
			found = slices.DeleteFunc(l.Doubtful(), func(f *fields.Field) bool { return !f.Within(field) })
		}
		switch {
		case len(found) == 0 || len(found[0].Alternatives()) == 0:
			l.add(name.at, "%s declares no other readings to try; put the values you doubt under vary instead", field.Path)
		case field.IsLeaf() && l.Varies(field):
			l.add(name.at, "%s is already varied; remove it from vary or from sensitivity", field.Path)
		}
		leaves = append(leaves, slices.DeleteFunc(found, func(f *fields.Field) bool { return slices.Contains(leaves, f) })...)
	}
	return leaves
}
