package main

import (
	"errors"
	"math"

	"github.com/spf13/cobra"

	"quickdraw/scenarios"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

func replayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "replay SCENARIO",
		Short: "Tell one trial roll by roll",
		Long:  "Tell one trial roll by roll: the very trial that a run with the same seed counts.",
		Example: `  sim replay holsters --case 5 --trial 1000
  sim replay quick-draw --where both_down`,
		Args: arguments(1, 1, "one scenario"),
	}
	flags := addStudyFlags(command)
	number := command.Flags().String("case", "1", "the case's number `N` in results.csv, from 1")
	trial := addFlag(command, "trial", "N", "the trial's number, from 1 (default 1)", scenarios.ParseTrials)
	where := command.Flags().String("where", "", "tell the first trial that has this `MEASURE`")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		study, err := flags.loadOne(command.Context(), arguments[0])
		if err != nil {
			return err
		}
		index, err := caseIndex(study, *number)
		if err != nil {
			return err
		}
		terminal, told := newTerminal(command.OutOrStdout()), max(trial.value, 1)
		if command.Flags().Changed("where") {
			measure, err := study.Rules.Measure(*where)
			if err != nil {
				return badInputf("--where: %w", err)
			}
			if trial.text != "" {
				return badInputf("--trial and --where both choose the trial; give one of them")
			}
			if told, err = sim.Find(command.Context(), study.Rules.Measures, study.Source(index), study.Plan, measure); err != nil {
				return err
			}
			if told == 0 {
				terminal.Say("None of the %s of %s has %s.", balance.Plural(study.Plan.Trials, "trial"), study.CaseName(index), study.Rules.Measures[measure].Name)
				return terminal.Err()
			}
		}
		terminal.Trial(study, index, sim.Replay(study.Rules.Measures, study.Source(index), study.Plan.Seed, told))
		return terminal.Err()
	}
	return command
}

func verifyCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "verify SCENARIO...",
		Short: "Run both engines and compare every measure",
		Long: `Simulate and solve every case, and compare every measure. Chance alone fails it
less than once in a million runs. A case too large to solve is skipped, not passed.`,
		Example: "  sim verify holsters\n  sim verify my-scenarios/ --trials 100000",
		Args:    arguments(1, math.MaxInt, "a scenario"),
	}
	flags := addStudyFlags(command, "workers")
	quiet := command.Flags().Bool("quiet", false, "show no progress bar")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		jobs, err := flags.loadAll(command.Context(), arguments)
		if err != nil {
			return err
		}
		terminal, bar := newTerminal(command.OutOrStdout()), newProgress(command.ErrOrStderr(), len(jobs), *quiet)
		var failed error
		for _, j := range jobs {
			j.study.Plan.Progress = bar.begin(j.file.Name)
			verification, err := j.study.Verify(command.Context(), balance.FalseAlarm/float64(len(jobs)))
			if bar.end(); err != nil {
				return err
			}
			if terminal.Verification(j.file.Path, j.study, verification); len(verification.Disagreements) > 0 {
				failed = failedCheck{errors.New("the engines disagree")}
			}
		}
		return errors.Join(failed, terminal.Err())
	}
	return command
}

func diffCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "diff SCENARIO CASE CASE",
		Short:   "Compare two cases on every measure, with paired intervals",
		Long:    "Compare two cases, by their numbers in results.csv, on every measure, with paired intervals.",
		Example: "  sim diff holsters 185 159",
		Args:    arguments(3, 3, "a scenario and the numbers of two cases"),
	}
	flags := addStudyFlags(command, "workers", "method", "precision")
	command.RunE = func(command *cobra.Command, arguments []string) error {
		study, err := flags.loadOne(command.Context(), arguments[0])
		if err != nil {
			return err
		}
		first, firstErr := caseIndex(study, arguments[1])
		second, secondErr := caseIndex(study, arguments[2])
		if err := errors.Join(firstErr, secondErr); err != nil {
			return err
		}
		bar := newProgress(command.ErrOrStderr(), 1, false)
		study.Plan.Progress = bar.begin(study.Name)
		comparison, err := study.Compare(command.Context(), first, second)
		if bar.end(); err != nil {
			return err
		}
		terminal := newTerminal(command.OutOrStdout())
		terminal.Comparison(study, first, second, comparison)
		return terminal.Err()
	}
	return command
}
