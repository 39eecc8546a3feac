package rules

// MaxMeasures is the most measures that a rule set can have.
const MaxMeasures = 16

// An Outcome is what one trial counts towards each measure, in the rule set's order.
type Outcome [MaxMeasures]int32

// Count returns what a [Rate] counts for a trial: 1 if it happened.
func Count(happened bool) int32 {
	if happened {
		return 1
	}
	return 0
}

// A Kind says what a measure counts in a trial.
type Kind int

// The kinds of measure.
const (
	Rate  Kind = iota // 0 or 1
	Score             // half points: 0, 1 or 2
	Mean              // a whole amount, 0 or more
	Time              // the mean of the game's clock; the engines count it
)

// Proportion reports whether the measure lies from 0 to 1.
func (k Kind) Proportion() bool { return k == Rate || k == Score }

// A Measure is one thing that a run reports.
type Measure struct {
	Name  string // in scenarios and result files
	Label string // in sentences and on axes
	Help  string
	Kind  Kind
	// Banded is true if 50% is an even match, so that the balance band applies.
	Banded bool
}

// A Slice is one of the exclusive ways in which a trial can end, for a stacked bar.
// Its share is the sum of the measures in Plus less those in Minus, or if Plus is
// empty, 1 less those in Minus.
type Slice struct {
	Label       string
	Plus, Minus []int
	Tone        Tone
}

// A Tone says whom a slice favours: above zero the first side, below zero the second.
type Tone int

// The tones, from the first side's best to its worst.
const (
	Best Tone = 3 - iota
	Good
	Fair
	Neutral
	Mixed
	Bad
)
