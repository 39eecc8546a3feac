package scenarios

import (
	"maps"
	"slices"

	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
	"quickdraw/sim/balance"
)

// questionKeys are the kinds of question, and the other keys that each takes.
var questionKeys = map[string][]string{
	"rank":        {"by", "worth"},
	"tournament":  {"by"},
	"price":       {"by", "choose", "worth", "costs"},
	"solve":       {"by", "within", "reach"},
	"sensitivity": {},
}

func (l *loader) readAsk(n *node) {
	var doubts []*node // asked last, since they ask the others again
	for _, item := range l.itemsOf(n, "ask", MaxQuestions) {
		switch l.kindOf(item) {
		case "rank":
			l.ask(item, l.rank(item))
		case "tournament":
			l.ask(item, l.tournament(item))
		case "price":
			l.ask(item, l.price(item))
		case "solve":
			l.ask(item, l.solve(item))
		case "sensitivity":
			doubts = append(doubts, item)
		}
	}
	others := slices.Clone(l.Questions)
	for _, item := range doubts {
		l.ask(item, l.NewSensitivity(l.doubted(item.get("sensitivity")), others))
	}
}

// ask adds a question, unless it is nil because --set took away what it asked about.
func (l *loader) ask(item *node, question balance.Question) {
	if question == nil || len(l.Faults) > 0 {
		return
	}
	if effort := question.Effort(l.Study); effort > MaxQuestionCases {
		l.add(item.at, "this question needs %s, past the limit of %s; give it fewer options or contexts", balance.Plural(effort, "case"), balance.Count(MaxQuestionCases))
	}
	l.Questions = append(l.Questions, question)
}

// kindOf checks a question's keys, and returns its kind or "".
func (l *loader) kindOf(item *node) string {
	kinds := slices.Sorted(maps.Keys(questionKeys))
	if item.shape != mapping || len(item.entries) == 0 {
		l.wrongShape(item, "each question", "a kind and its subject, such as rank: a.holster")
		return ""
	}
	i := slices.IndexFunc(item.entries, func(e entry) bool { return slices.Contains(kinds, typed.Fold(e.key.text)) })
	if i < 0 {
		l.ok(item.entries[0].key.at, typed.Unknown("question", item.entries[0].key.text, kinds))
		return ""
	}
	kind := typed.Fold(item.entries[i].key.text)
	for _, e := range item.entries {
		switch key := typed.Fold(e.key.text); {
		case key == kind || slices.Contains(questionKeys[kind], key):
		case slices.Contains(kinds, key):
			l.add(e.key.at, "%s and %s are two questions; begin each with a dash", kind, key)
		default:
			l.add(e.key.at, "%s: %v", kind, typed.Unknown("key", e.key.text, questionKeys[kind]))
		}
	}
	return kind
}

// names returns the scalars of a node that is one name or a list of them.
func (l *loader) names(n *node, what string) []*node {
	if n == nil {
		return nil
	}
	if n.shape == list && len(n.items) == 0 {
		l.add(n.at, "%s has an empty list; name at least one", what)
	}
	return slices.DeleteFunc(slices.Clone(n.each()), func(item *node) bool { return !l.isScalar(item, what) })
}

// axes reads the axes that a question names, less those that --set removed.
func (l *loader) axes(n *node, what string) (axes []*balance.Axis) {
	for _, name := range l.names(n, what) {
		field, _ := l.Form.Root.Find(name.text)
		switch axis := l.axisNamed(l.Axes, name.text); {
		case l.axisNamed(l.fixed, name.text) != nil:
		case slices.Contains(axes, axis):
			l.add(name.at, "%s names %s twice; keep one of them", what, axis.Name)
		case axis != nil:
			axes = append(axes, axis)
		case l.misspelt:
		case field != nil:
			l.add(name.at, "%s needs %s to be varied; list its values under vary", what, field.Path)
		default:
			var known []string
			for _, axis := range l.Axes {
				known = append(known, axis.Name)
			}
			l.add(name.at, "%s: %v", what, typed.Unknown("axis of vary", name.text, known))
		}
	}
	return axes
}

func (l *loader) by(item *node) (measures []int) {
	for _, name := range l.names(item.get("by"), "by") {
		measure, err := l.Rules.Measure(name.text)
		if slices.Contains(measures, measure) && err == nil {
			l.add(name.at, "by names %s twice; keep one of them", name.text)
		} else if l.ok(name.at, err) {
			measures = append(measures, measure)
		}
	}
	if measures == nil {
		return []int{l.Rules.Headline}
	}
	return measures
}

// wholeField reads the path of a field that holds a whole number.
func (l *loader) wholeField(n *node, what string) *fields.Field {
	if n == nil || !l.isScalar(n, what) {
		return nil
	}
	field := l.find(l.Form.Root, n)
	if field != nil && field.Kind != fields.Whole {
		l.add(n.at, "%s needs a field that holds a whole number, and %s does not; sim rules %s lists the fields", what, field.Path, l.Rules.Name)
		return nil
	}
	return field
}
