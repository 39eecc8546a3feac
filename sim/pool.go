package sim

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"quickdraw/rules"
)

const (
	// pieceTrials is the most trials that a worker takes at once: well under a millisecond's worth.
	pieceTrials = 1 << 14
	// firstCheck is where a precision is first checked; then at each doubling.
	firstCheck = 10_000
)

// A job is a case being simulated.
type job struct {
	source Source
	taken  atomic.Int64 // pieces of this stage

	mu     sync.Mutex
	tally  *tally
	played int64
	result *Result
}

// A stage plays the trials from one check of the precision to the next. Without a
// precision there is only one.
type stage struct {
	measures []rules.Measure
	plan     *Plan
	from, to int64
	share    float64 // of the whole run, for each trial
}

func simulateAll(ctx context.Context, measures []rules.Measure, cases []Source, plan Plan) ([]*Result, error) {
	jobs := make([]*job, len(cases))
	for i, source := range cases {
		jobs[i] = &job{source: source}
	}
	most := plan.mostTrials()
	s := stage{measures: measures, plan: &plan, share: 1 / float64(most) / float64(len(cases))}
	for open := slices.Clone(jobs); len(open) > 0; {
		if s.from, s.to = s.to, most; plan.Precision > 0 {
			s.to = min(max(2*s.from, firstCheck), most)
		}
		if s.run(ctx, open); ctx.Err() != nil {
			return nil, ctx.Err()
		}
		before := len(open)
		open = slices.DeleteFunc(open, func(j *job) bool { return j.result != nil })
		plan.report(float64(before-len(open)) * float64(most-s.to) * s.share)
	}
	results := make([]*Result, len(jobs))
	for i, j := range jobs {
		results[i] = j.result
	}
	return results, nil
}

// mostTrials returns the cap or, if that is less, the check at which even a rate of
// 50% is precise enough. No rate or score is wider than that one.
func (p *Plan) mostTrials() int64 {
	if p.Precision == 0 {
		return p.Trials
	}
	n := int64(firstCheck)
	for n < p.Trials && z*z/4/float64(n) > p.Precision*p.Precision {
		n *= 2
	}
	return min(n, p.Trials)
}

// run has each worker take whole jobs while there are any, so that a job's graph is
// found once, and then help with the jobs that others are still on.
func (s *stage) run(ctx context.Context, jobs []*job) {
	for _, j := range jobs {
		j.taken.Store(0)
	}
	var next atomic.Int64
	var workers sync.WaitGroup
	for range s.plan.PoolSize() {
		workers.Go(func() {
			p := new(player)
			for i := next.Add(1); i <= int64(len(jobs)) && ctx.Err() == nil; i = next.Add(1) {
				s.work(ctx, p, jobs[i-1])
			}
			for _, j := range jobs {
				if j.taken.Load() < s.pieces() && ctx.Err() == nil {
					s.work(ctx, p, j)
				}
			}
		})
	}
	workers.Wait()
}

// pieces returns how many a job is cut into. Each lies within one group.
func (s *stage) pieces() int64 {
	longest := inGroup(s.to, 0) - inGroup(s.from, groups-1)
	return groups * ((longest + pieceTrials - 1) / pieceTrials)
}

// work plays pieces of a job until none is left.
func (s *stage) work(ctx context.Context, p *player, j *job) {
	p.begin(s.measures, j.source, s.plan, s.to-s.from)
	var played, reported int64
	for piece := j.taken.Add(1) - 1; piece < s.pieces() && ctx.Err() == nil; piece = j.taken.Add(1) - 1 {
		group := int(piece % groups)
		skipped := inGroup(s.from, group) + piece/groups*pieceTrials
		count := max(0, min(inGroup(s.to, group)-skipped, pieceTrials))
		p.play(ctx, skipped*groups+int64(group), groups, int(count))
		if played += count; played-reported >= pieceTrials {
			s.plan.report(float64(played-reported) * s.share)
			reported = played
		}
	}
	s.plan.report(float64(played-reported) * s.share)
	if played > 0 && ctx.Err() == nil {
		s.collect(j, p.tally, played)
	}
}

// collect adds a worker's tally to its job's. The last one in judges the precision.
func (s *stage) collect(j *job, t *tally, played int64) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.tally == nil {
		j.tally = t
	} else {
		j.tally.merge(t)
	}
	if j.played += played; j.played < s.to {
		return
	}
	result := j.tally.result(s.measures, j.played)
	precise := s.plan.Precision > 0 && result.widest(s.measures) <= s.plan.Precision
	if precise || s.to == s.plan.mostTrials() {
		result.Capped = s.plan.Precision > 0 && !precise
		j.result, j.tally = result, nil
	}
}
