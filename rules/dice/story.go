package dice

import (
	"fmt"
	"math/bits"
)

// A Passage is one part of a trial's story, such as a round.
type Passage struct {
	Heading string
	Lines   []string
}

// teller keeps the story of a replayed trial.
//
// A draw says only what the rule needs: that a check passed, or what a sum came
// to. The faces behind it are rolled from a spare stream until they agree with
// the draw. So they have their true distribution, and the trial is unchanged.
type teller struct {
	passages []Passage
	last     string
	spare    Stream
	used     int
}

// Replay makes r draw as Play does, and keep what the rules tell.
func (r *Roller) Replay(stream Stream) {
	*r = Roller{stream: stream, teller: &teller{spare: Seed(stream).Trials().Stream(0)}}
}

// Telling reports whether anyone is listening. A rule checks it before it spends
// time on words.
func (r *Roller) Telling() bool { return r.teller != nil }

// Begin starts a passage of the story. Like Tell, Last and Story, it may be
// called only while r is telling.
func (r *Roller) Begin(heading string) {
	r.teller.passages = append(r.teller.passages, Passage{Heading: heading})
}

// Tell adds a line to the story, formatted as by fmt.Sprintf.
func (r *Roller) Tell(format string, args ...any) {
	if len(r.teller.passages) == 0 {
		r.Begin("")
	}
	passage := &r.teller.passages[len(r.teller.passages)-1]
	passage.Lines = append(passage.Lines, fmt.Sprintf(format, args...))
}

// Last returns what the last roll showed: "14" for a die, "9 (3 + 4 + 2)" for a sum.
func (r *Roller) Last() string { return r.teller.last }

// Story returns all that has been told.
func (r *Roller) Story() []Passage { return r.teller.passages }

func (t *teller) word() uint64 {
	t.used++
	return t.spare.Word(At(t.used))
}

func (t *teller) face(sides int) int {
	face, _ := bits.Mul64(t.word(), uint64(sides))
	return int(face) + 1
}
