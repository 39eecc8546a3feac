package main

import (
	"context"
	"errors"

	"quickdraw/rules/all"
	"quickdraw/rules/typed"
	"quickdraw/scenarios"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

// A job is a scenario, loaded.
type job struct {
	file  scenarios.File
	study *balance.Study
}

// openAll returns the files that the arguments name, and the faults of those that name none.
func openAll(arguments []string) (files []scenarios.File, err error) {
	for _, argument := range arguments {
		found, fault := scenarios.Open(argument)
		if err = errors.Join(err, fault); fault == nil {
			files = append(files, found...)
		}
	}
	return files, err
}

// load returns the scenarios that are sound, and all the faults of the others.
func (f *studyFlags) load(ctx context.Context, files []scenarios.File) (jobs []job, err error) {
	if f.precision.value > 0 && f.method.value == string(sim.Exact) {
		return nil, badInputf("--precision is for simulation, and --method exact has no sampling error; drop one of them")
	}
	for _, file := range files {
		study, faults := scenarios.Load(ctx, file, all.Sets, f.sets...)
		if err = errors.Join(err, faults); faults == nil {
			f.apply(&study.Plan)
			jobs = append(jobs, job{file, study})
		}
	}
	tuneCollector(jobs)
	return jobs, err
}

func (f *studyFlags) loadAll(ctx context.Context, arguments []string) ([]job, error) {
	files, missing := openAll(arguments)
	jobs, faults := f.load(ctx, files)
	return jobs, errors.Join(missing, faults)
}

func (f *studyFlags) loadOne(ctx context.Context, argument string) (*balance.Study, error) {
	jobs, err := f.loadAll(ctx, []string{argument})
	if err != nil {
		return nil, err
	}
	if len(jobs) > 1 {
		return nil, badInputf("%s holds %d scenarios; name one of them", argument, len(jobs))
	}
	return jobs[0].study, nil
}

// caseIndex turns a case's number, as typed, into its index.
func caseIndex(study *balance.Study, text string) (int, error) {
	number, err := typed.Whole(text, 1, len(study.Cases))
	if err != nil {
		return 0, badInputf("no such case: %w", err)
	}
	return number - 1, nil
}
