// Package scenarios reads scenario files into validated studies, and holds the
// bundled ones. It takes a file as people type it, or names every fault in it.
package scenarios

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/rules/fields"
	"quickdraw/rules/typed"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// The limits of one scenario, all far above real use. Past one, it is refused at once.
const (
	MaxBytes         = 1 << 20
	MaxValues        = 1_000_000 // with every alias written out
	MaxCases         = 1_000_000 // before exclusions
	MaxQuestionCases = 5_000_000 // that one question runs besides the scenario's own
	MaxRows          = 500       // in one table
	MaxExclusions    = 1000
	MaxAxes          = 100
	MaxQuestions     = 100
)

// DefaultTrials are run of each case unless the scenario says otherwise.
const DefaultTrials = 1_000_000

// topKeys are a scenario's own keys. The rest are its rule set's.
var topKeys = []string{"name", "about", "rules", "vary", "exclude", "trials", "seed", "band", "expect", "ask"}

// fileOnlyKeys are those of them that --set cannot give. Each has a reader of its own.
var fileOnlyKeys = []string{"rules", "vary", "exclude", "expect", "ask"}

// A loader gathers a study, and every fault on the way.
type loader struct {
	Faults
	*balance.Study
	catalog    rules.Catalog
	otherForms []*fields.Form // by rule set, once a stray field needs them

	where    map[*fields.Field]Position // the last place where a field was given, outside vary
	valueAt  map[*balance.Value]Position
	added    []addedRow
	named    map[string]bool // the words given as values
	fixed    []*balance.Axis // those that --set removed, or left with one variant
	misspelt bool            // an axis could not be read, so what refers to one is not judged
	excluded int             // values listed under exclude
}

// Load reads a scenario. Each of sets is a PATH=VALUE that overrides the file.
// Unless ctx ends, its error is a [Faults].
func Load(ctx context.Context, file File, catalog rules.Catalog, sets ...string) (*balance.Study, error) {
	l := &loader{
		Study:   &balance.Study{Name: file.Name, Plan: sim.Plan{Trials: DefaultTrials, Seed: 1}, Band: balance.Band{Lo: 0.45, Hi: 0.55}},
		catalog: catalog,
		where:   map[*fields.Field]Position{}, valueAt: map[*balance.Value]Position{}, named: map[string]bool{},
	}
	root := l.document(file)
	if root == nil || !l.chooseRules(root) {
		return nil, l.err()
	}
	overrides := l.parseSets(sets)

	given := l.readTop(root.entries)
	isPick := func(e entry) bool { return namesVariants(root.get("vary"), e.key.text) }
	picks := slices.DeleteFunc(slices.Clone(overrides), func(e entry) bool { return !isPick(e) })
	overrides = l.readTop(slices.DeleteFunc(overrides, isPick))
	l.addRows(l.Form.Root, slices.Concat(given, overrides))
	l.Given = l.settings(l.Form.Root, given, l.where)
	l.Overrides = l.settings(l.Form.Root, overrides, l.where)
	l.Given = append(l.Given, l.Overrides...)
	l.Base = l.Form.Defaults.With(l.Given...)

	l.readVary(root.get("vary"))
	exclusions := append(l.readExclude(root.get("exclude")), l.readPicks(picks)...)
	l.checkAddedRows()
	l.readExpect(root.get("expect"))
	l.expand(exclusions, cmp.Or(root.get("exclude"), root).at, len(sets) > 0)
	if len(l.Faults) == 0 {
		l.checkCases(ctx, root.at)
	} else {
		l.checkBase(root.at)
	}
	l.readAsk(root.get("ask"))
	if err := cmp.Or(ctx.Err(), l.err()); err != nil {
		return nil, err
	}
	return l.Study, nil
}

func (l *loader) document(file File) *node {
	if len(file.Data) > MaxBytes {
		l.add(Position{file.Path, 1, 1}, "the file is past the limit of 1 MiB; use ranges in vary, or split it")
		return nil
	}
	document := parse(file.Path, file.Text(), &l.Faults)
	if document == nil {
		return nil
	}
	root := resolve(file.Path, document, &l.Faults)
	if root != nil && root.shape != mapping {
		l.wrongShape(root, "a scenario", "keys and values, such as rules: "+l.catalog[0].Name)
		return nil
	}
	return root
}

func (l *loader) chooseRules(root *node) bool {
	name := root.get("rules")
	if name == nil {
		for _, e := range root.entries {
			if _, slip := typed.Mistakes(e.key.text, []string{"rules"}); slip || typed.Same(e.key.text, "ruleset") {
				l.add(e.key.at, `unknown key %q; did you mean "rules"?`, e.key.text)
				return false
			}
		}
		l.add(root.at, "the key rules is missing; add a line such as rules: %s (one of %s)", l.catalog[0].Name, strings.Join(l.catalog.Names(), ", "))
		return false
	}
	if !l.isScalar(name, "rules") {
		return false
	}
	var err error
	if l.Rules, err = l.catalog.Find(name.text); !l.ok(name.at, err) {
		return false
	}
	l.Form = l.Rules.NewForm()
	return true
}

// parseSets makes entries of PATH=VALUE flags, so that they get the checks of a file.
func (l *loader) parseSets(sets []string) []entry {
	var entries []entry
	for _, set := range sets {
		at := Position{File: "--set " + typed.Clip(set)}
		path, text, found := strings.Cut(set, "=")
		path, text = strings.TrimSpace(path), strings.TrimSpace(text)
		if !found || path == "" || text == "" {
			l.add(at, "write it as PATH=VALUE, such as trials=1000")
			continue
		}
		if slices.Contains(fileOnlyKeys, typed.Fold(path)) {
			l.add(at, "%s can be given only in the file", path)
			continue
		}
		if slices.ContainsFunc(entries, func(e entry) bool { return typed.Same(e.key.text, path) }) {
			l.add(at, "%s is given twice; keep one of them", path)
			continue
		}
		value := &node{at: at, shape: scalar, text: unquote(text)}
		if strings.IndexAny(text, `{["'`) == 0 {
			var faults Faults
			if document := parse(at.File, text, &faults); document != nil {
				value = resolve(at.File, document, &faults)
			}
			if len(faults) > 0 {
				l.add(at, "%s", faults[0].Message)
				continue
			}
		}
		entries = append(entries, entry{key: &node{at: at, shape: scalar, text: path}, value: value})
	}
	return entries
}

// readTop takes the scenario's own single values, and returns the entries that are the rule set's.
func (l *loader) readTop(entries []entry) (rest []entry) {
	for _, e := range entries {
		key := typed.Fold(e.key.text)
		var err error
		switch key {
		case "name":
			if e.value.shape != blank && l.isScalar(e.value, key) {
				l.Name = cmp.Or(strings.TrimSpace(e.value.text), l.Name)
			}
		case "about":
			if e.value.shape != blank && l.isScalar(e.value, key) {
				l.About = strings.TrimSpace(e.value.text)
			}
		case "trials":
			if l.isScalar(e.value, key) {
				l.Plan.Trials, err = ParseTrials(e.value.text)
			}
		case "seed":
			if l.isScalar(e.value, key) {
				l.Plan.Seed, err = ParseSeed(e.value.text)
			}
		case "band":
			l.Band, _ = l.band(e.value, key, rules.Rate)
		default:
			if !slices.Contains(fileOnlyKeys, key) {
				rest = append(rest, e)
			}
		}
		if err != nil {
			l.add(e.value.at, "%s: %v", key, err)
		}
	}
	return rest
}

// ParseTrials reads a number of trials, for a file or a flag.
func ParseTrials(text string) (int64, error) { return typed.Whole(text, 1, sim.MaxTrials) }

// ParseSeed reads a seed, for a file or a flag.
func ParseSeed(text string) (dice.Seed, error) {
	seed, err := typed.Whole[uint64](text, 0, math.MaxUint64)
	return dice.Seed(seed), err
}

// checkCases reports each way in which the fields of some case conflict, once.
func (l *loader) checkCases(ctx context.Context, fallback Position) {
	reported := map[string]bool{}
	for i, err := range l.Conflicts(ctx) {
		conflict, ok := errors.AsType[*fields.Conflict](err)
		if !ok || reported[conflict.Message] {
			continue
		}
		reported[conflict.Message] = true
		at := cmp.Or(l.blame(conflict, l.Cases[i]), fallback)
		if len(l.Axes) == 0 {
			l.add(at, "%v", conflict)
		} else {
			l.add(at, "%v. This is in %s; exclude can drop such cases", conflict, l.CaseName(i))
		}
	}
}

// checkBase stands in for checkCases when other faults leave no cases. It reports a conflict
// only if none of those faults, and no axis, could have a bearing on it.
func (l *loader) checkBase(fallback Position) {
	_, err := l.Rules.Prepare(l.Base)
	conflict, ok := errors.AsType[*fields.Conflict](err)
	if !ok || l.misspelt {
		return
	}
	for _, path := range conflict.Paths {
		field, err := l.Form.Root.Find(path)
		if err != nil || l.Varies(field) || strings.Contains(l.Error(), field.Name) {
			return
		}
	}
	l.add(cmp.Or(l.blame(conflict, nil), fallback), "%v", conflict)
}

// blame returns where the likeliest of a conflict's fields was given for a case.
func (l *loader) blame(conflict *fields.Conflict, c balance.Selection) Position {
	for _, path := range conflict.Paths {
		field, err := l.Form.Root.Find(path)
		if err != nil {
			continue
		}
		within := func(s fields.Setting) bool { return s.Field.Within(field) }
		for _, value := range c {
			if slices.ContainsFunc(value.Settings, within) {
				return l.valueAt[value]
			}
		}
		for _, setting := range slices.Backward(l.Given) {
			if within(setting) {
				return l.where[setting.Field]
			}
		}
	}
	return Position{}
}
