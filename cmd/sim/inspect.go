package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"quickdraw/reports"
	"quickdraw/rules"
	"quickdraw/rules/all"
	"quickdraw/scenarios"
	"quickdraw/sim/balance"
)

func bundledNames() (names []string) {
	for _, file := range scenarios.Bundled() {
		names = append(names, file.Name)
	}
	return names
}

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "list",
		Short:   "List the bundled scenarios",
		Example: "  sim list",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			var rows [][]string
			for _, file := range scenarios.Bundled() {
				study, err := scenarios.Load(command.Context(), file, all.Sets)
				if err != nil {
					return err
				}
				rows = append(rows, []string{file.Name, study.Rules.Name, study.Name})
			}
			terminal := newTerminal(command.OutOrStdout())
			terminal.Columns([]string{"scenario", "rules", "question"}, rows)
			terminal.Say("")
			terminal.Say("sim run NAME runs one; sim init NAME copies it for you to edit.")
			return terminal.Err()
		},
	}
}

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "init NAME [FILE]",
		Short:     "Copy a bundled scenario to edit, never over an existing file",
		Example:   "  sim init holsters\n  sim init quick-draw my-duel.yaml",
		Args:      arguments(1, 2, "the name of a bundled scenario; sim list shows them"),
		ValidArgs: bundledNames(),
		RunE: func(command *cobra.Command, arguments []string) error {
			bundled, err := scenarios.FindBundled(arguments[0])
			if err != nil {
				return badInput{err}
			}
			path := bundled.Name
			if len(arguments) > 1 {
				path = arguments[1]
			}
			if filepath.Ext(path) == "" {
				path += ".yaml"
			}
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
			if errors.Is(err, fs.ErrExist) {
				return badInputf("%s already exists, and is left as it is; give another name, as in sim init %s my-copy.yaml", path, bundled.Name)
			} else if err != nil {
				return err
			}
			_, err = file.Write(bundled.Data)
			if err = errors.Join(err, file.Close()); err != nil {
				return errors.Join(err, os.Remove(path))
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "Wrote %s. Edit it, and then: sim run %s\n", path, quote(path))
			return err
		},
	}
}

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "check SCENARIO...",
		Short:   "Validate scenarios, and say how much they would run",
		Example: "  sim check my-duel.yaml\n  sim check my-scenarios/",
		Args:    arguments(1, math.MaxInt, "a scenario"),
	}
	flags := addStudyFlags(command)
	command.RunE = func(command *cobra.Command, arguments []string) error {
		jobs, faults := flags.loadAll(command.Context(), arguments)
		terminal := newTerminal(command.OutOrStdout())
		for _, j := range jobs {
			study, more := j.study, 0
			distinct := study.Distinct(command.Context())
			for _, question := range study.Questions {
				more += question.Effort(study)
			}
			terminal.Say("%s: ok. %s (%s distinct) of %s each, %s in all%s.", j.file.Path, balance.Plural(len(study.Cases), "case"), balance.Count(distinct),
				balance.Plural(study.Plan.Trials, "trial"), balance.Plural(int64(distinct)*study.Plan.Trials, "trial"),
				rules.Say(more == 0, "", "; its questions add about "+balance.Plural(more, "case")+", less those that repeat"))
		}
		return errors.Join(faults, terminal.Err())
	}
	return command
}

func rulesCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "rules [NAME]",
		Short:     "Show a rule set's fields, options and tables, and where each value comes from",
		Example:   "  sim rules\n  sim rules timelords",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: all.Sets.Names(),
		RunE: func(command *cobra.Command, arguments []string) error {
			terminal := newTerminal(command.OutOrStdout())
			if len(arguments) == 0 {
				var rows [][]string
				for _, set := range all.Sets {
					rows = append(rows, []string{set.Name, set.Title, set.Credit})
				}
				terminal.Columns([]string{"rules", "house rule", "by"}, rows)
				terminal.Say("")
				terminal.Say("sim rules NAME shows its fields, options, tables and measures. %s", reports.Origins)
				return terminal.Err()
			}
			set, err := all.Sets.Find(arguments[0])
			if err != nil {
				return badInput{err}
			}
			terminal.Rules(set)
			return terminal.Err()
		},
	}
}

// arguments checks how many a command has, and says what it wants.
func arguments(least, most int, wants string) cobra.PositionalArgs {
	return func(command *cobra.Command, given []string) error {
		if len(given) < least || len(given) > most {
			return fmt.Errorf("%s takes %s", command.CommandPath(), wants)
		}
		return nil
	}
}
