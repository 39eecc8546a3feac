package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"quickdraw/rules/dice"
	"quickdraw/rules/typed"
	"quickdraw/scenarios"
	"quickdraw/sim"
)

const (
	maxWorkers      = 1024
	finestPrecision = 1e-6 // takes about sim.MaxTrials
)

// A textFlag is read by the same code as a scenario's values, and remembers what was typed.
type textFlag[T any] struct {
	value T
	text  string
	kind  string
	parse func(string) (T, error)
}

func (f *textFlag[T]) String() string { return f.text }
func (f *textFlag[T]) Type() string   { return f.kind }

func (f *textFlag[T]) Set(text string) (err error) {
	f.text = text
	f.value, err = f.parse(text)
	return err
}

func addFlag[T any](command *cobra.Command, name, kind, help string, parse func(string) (T, error)) *textFlag[T] {
	flag := &textFlag[T]{kind: kind, parse: parse}
	command.Flags().Var(flag, name, help)
	return flag
}

// addChoice adds a flag that takes one of some words, the first by default.
func addChoice(command *cobra.Command, name, help string, words ...string) *textFlag[string] {
	flag := addFlag(command, name, strings.Join(words, "|"), help+" (default "+words[0]+")", func(text string) (string, error) {
		if word := typed.Fold(text); slices.Contains(words, word) {
			return word, nil
		}
		return "", typed.Unknown(name, text, words)
	})
	flag.value = words[0]
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	return flag
}

func parsePrecision(text string) (float64, error) {
	precision, err := typed.Rate(text)
	if err == nil && precision < finestPrecision {
		return 0, errors.New("that is finer than the limit of 0.0001%; --method exact has no sampling error at all")
	}
	return precision, err
}

// studyFlags are the flags that change a study.
type studyFlags struct {
	sets      []string
	trials    *textFlag[int64]
	seed      *textFlag[dice.Seed]
	workers   *textFlag[int]
	method    *textFlag[string]
	precision *textFlag[float64]
}

// addStudyFlags adds --set, --trials and --seed, and such of the others as are named.
func addStudyFlags(command *cobra.Command, others ...string) *studyFlags {
	on := func(name string) *cobra.Command {
		if slices.Contains(others, name) {
			return command
		}
		return &cobra.Command{}
	}
	f := &studyFlags{
		trials:    addFlag(command, "trials", "N", "trials for each case, in place of the scenario's; with --precision, the cap", scenarios.ParseTrials),
		seed:      addFlag(command, "seed", "N", "the seed, in place of the scenario's", scenarios.ParseSeed),
		workers:   addFlag(on("workers"), "workers", "N", "how many cores to use (default all); never changes a result", func(text string) (int, error) { return typed.Whole(text, 1, maxWorkers) }),
		method:    addChoice(on("method"), "method", "play seeded trials, or solve exactly", string(sim.Simulate), string(sim.Exact)),
		precision: addFlag(on("precision"), "precision", "RATE", "run each case until every rate is within this, such as 0.1%", parsePrecision),
	}
	command.Flags().StringArrayVar(&f.sets, "set", nil, "override one field, option or table cell, as `PATH=VALUE`; may be repeated")
	command.ValidArgsFunction = func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return bundledNames(), cobra.ShellCompDirectiveDefault
	}
	return f
}

func (f *studyFlags) apply(plan *sim.Plan) {
	plan.Method, plan.Precision, plan.Workers = sim.Method(f.method.value), f.precision.value, f.workers.value
	setsTrials := func(set string) bool { path, _, _ := strings.Cut(set, "="); return typed.Same(path, "trials") }
	if plan.Precision > 0 && !slices.ContainsFunc(f.sets, setsTrials) {
		plan.Trials = sim.MaxTrials
	}
	plan.Trials = cmp.Or(f.trials.value, plan.Trials)
	if f.seed.text != "" {
		plan.Seed = f.seed.value
	}
}

// commandFor returns the command line that gives a job's results again.
func (f *studyFlags) commandFor(j job) string {
	words, plan := []string{"sim", "run", quote(j.file.Path)}, j.study.Plan
	for _, set := range f.sets {
		words = append(words, "--set", quote(set))
	}
	if plan.Method == sim.Exact {
		return strings.Join(append(words, "--method exact"), " ")
	}
	if plan.Precision > 0 {
		words = append(words, "--precision", quote(f.precision.text))
	}
	if plan.Precision == 0 || f.trials.text != "" {
		words = append(words, fmt.Sprint("--trials ", plan.Trials))
	}
	return strings.Join(append(words, fmt.Sprint("--seed ", plan.Seed)), " ")
}

var safeWord = regexp.MustCompile(`^[\pL\d_./=:%+-]+$`)

// quote makes one word for a shell.
func quote(word string) string {
	if safeWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
