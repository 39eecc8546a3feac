package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"quickdraw/reports"
	"quickdraw/rules"
	"quickdraw/scenarios"
)

// defaultScenario is what a bare "sim run" runs.
const defaultScenario = "holsters"

// A runner is one "sim run".
type runner struct {
	*studyFlags
	out             string
	noReport, quiet bool
	format          *textFlag[string]

	stdout, stderr io.Writer
	batch          bool
}

func runCommand() *cobra.Command {
	var r runner
	command := &cobra.Command{
		Use:   "run [SCENARIO...]",
		Short: "Run scenario files, folders of them or bundled names",
		Long: `Run scenario files, folders of them or bundled names; with none, the bundled holsters.

It prints the findings and a table, and writes DIR/NAME/ with report.html, the charts,
results.csv, results.json and a CSV for each question. A batch adds DIR/index.html.`,
		Example: `  sim run
  sim run automatic-called-shot --method exact
  sim run my-duel.yaml --precision 0.1%
  sim run holsters --set tables.holsters.wristspring.draw=2
  sim run my-scenarios/ --out reports`,
		RunE: func(command *cobra.Command, arguments []string) error {
			r.stdout, r.stderr = command.OutOrStdout(), command.ErrOrStderr()
			return r.run(command.Context(), arguments)
		},
	}
	r.studyFlags = addStudyFlags(command, "workers", "method", "precision")
	r.format = addChoice(command, "format", "what to print", "table", "csv", "json")
	command.Flags().StringVar(&r.out, "out", "out", "the folder `DIR` for the files")
	command.Flags().BoolVar(&r.noReport, "no-report", false, "write no files")
	command.Flags().BoolVar(&r.quiet, "quiet", false, "show no progress bar and no file names")
	return command
}

func (r *runner) run(ctx context.Context, arguments []string) error {
	jobs, err := r.prepare(ctx, arguments)
	if err != nil {
		return err
	}
	var summaries []reports.Summary
	var failures []error
	bar := newProgress(r.stderr, len(jobs), r.quiet)
	printed := 0
	for _, j := range jobs {
		j.study.Plan.Progress = bar.begin(j.file.Name)
		report, summary, err := r.runOne(ctx, j)
		if bar.end(); ctx.Err() != nil {
			return ctx.Err()
		}
		if report != nil { // even if its files could not be saved
			err = errors.Join(err, r.print(report, printed), expectations(report))
			printed++
		}
		if summary != nil {
			summaries = append(summaries, *summary)
			r.note("Report: %s (with the charts and CSV files beside it)", filepath.Join(r.folder(j), reports.ReportName))
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", j.file.Path, err))
		}
	}
	if r.batch && r.format.value == "json" && printed > 0 {
		_, err := io.WriteString(r.stdout, "]\n")
		failures = append(failures, err)
	}
	if r.batch && len(summaries) > 0 {
		if err := reports.SaveIndex(ctx, r.out, summaries); err != nil {
			return errors.Join(append(failures, err)...)
		}
		r.note("Index of all reports: %s", filepath.Join(r.out, reports.IndexName))
	}
	return errors.Join(failures...)
}

// prepare loads every scenario and tries every folder, so that no fault waits until after a run.
func (r *runner) prepare(ctx context.Context, arguments []string) ([]job, error) {
	files, err := openAll(arguments)
	if len(arguments) == 0 {
		file, _ := scenarios.FindBundled(defaultScenario)
		files = append(files, file)
	}
	jobs, faults := r.load(ctx, files)
	if err = errors.Join(err, faults); err != nil {
		return nil, err
	}
	if r.batch = len(jobs) > 1; len(arguments) == 1 {
		info, err := os.Stat(arguments[0])
		r.batch = err == nil && info.IsDir() && filepath.Dir(jobs[0].file.Path) == filepath.Clean(arguments[0])
	}
	if len(jobs) > 1 && r.format.value == "csv" {
		return nil, badInputf("--format csv prints one table, and there are %d scenarios; run them one at a time, or use --format json", len(jobs))
	}
	named := map[string]string{reports.IndexName: "the index of reports"}
	for _, j := range jobs {
		name := strings.ToLower(j.file.Name) // as Windows and macOS see it
		if other, taken := named[name]; taken {
			return nil, badInputf("%s and %s have one base name, so they would share %s; rename one", other, j.file.Path, r.folder(j))
		}
		named[name] = j.file.Path
	}
	if r.noReport {
		return jobs, nil
	}
	if r.out == "" {
		return nil, badInputf("--out is empty; name a folder, or use --no-report")
	}
	for _, j := range jobs {
		if err := reports.CheckFolder(r.folder(j), j.study); err != nil {
			return nil, err
		}
	}
	if r.batch {
		return jobs, reports.CheckIndex(r.out)
	}
	return jobs, nil
}

func (r *runner) folder(j job) string { return filepath.Join(r.out, j.file.Name) }

// runOne returns as much as it got: the report, and its summary if its files were saved.
func (r *runner) runOne(ctx context.Context, j job) (*reports.Report, *reports.Summary, error) {
	results, err := j.study.Run(ctx)
	if err != nil {
		return nil, nil, err
	}
	report := &reports.Report{Results: results, Version: version, Command: r.commandFor(j), Text: j.file.Text()}
	if r.noReport {
		return report, nil, nil
	}
	summary, err := report.Save(ctx, r.folder(j))
	if err != nil {
		return report, nil, err
	}
	return report, &summary, nil
}

// print writes a report on standard output, after so many others.
func (r *runner) print(report *reports.Report, others int) error {
	switch r.format.value {
	case "csv":
		r.warn(report.Caveats)
		return report.WriteCSV(r.stdout)
	case "json":
		if r.batch {
			if _, err := io.WriteString(r.stdout, rules.Say(others == 0, "[", ",")); err != nil {
				return err
			}
		}
		return report.WriteJSON(r.stdout)
	}
	terminal := newTerminal(r.stdout)
	if others > 0 {
		terminal.Say("")
	}
	terminal.Report(report)
	return terminal.Err()
}

// warn says on standard error what a bare table of numbers cannot.
func (r *runner) warn(caveats []string) {
	for _, caveat := range caveats {
		_, _ = fmt.Fprintln(r.stderr, reports.Printable(caveat))
	}
}

// note says where files are, away from standard output if that is for a program.
func (r *runner) note(format string, path string) {
	w := r.stderr
	if r.format.value == "table" {
		w = r.stdout
	}
	if !r.quiet {
		_, _ = fmt.Fprintf(w, format+"\n", reports.Printable(path))
	}
}

func expectations(report *reports.Report) error {
	if len(report.Failures) == 0 {
		return nil
	}
	return failedCheck{errors.New(strings.Join(report.Broken(), "\n"))}
}
