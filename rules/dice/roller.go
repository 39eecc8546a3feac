// Package dice is dice notation, distributions, and the one roller that every rule uses.
//
// A rule asks a [Roller] for draws and cannot tell where they come from. The
// simulator gives it a trial's random words, the exact solver has it follow every
// path in turn, and replay gives it a trial's words and listens to what it tells.
package dice

// A Roller makes draws, at random or along a given path. It is not safe for
// concurrent use.
type Roller struct {
	stream    Stream
	draws     int
	following bool
	path      []int
	beyond    *Odds
	teller    *teller
}

// Play makes r draw at random from a stream.
func (r *Roller) Play(stream Stream) {
	r.stream, r.draws, r.following, r.beyond, r.teller = stream, 0, false, nil, nil
}

// Follow makes r give the outcomes in path, and after them always outcome 0.
func (r *Roller) Follow(path []int) {
	r.path, r.draws, r.following, r.beyond, r.teller = path, 0, true, nil, nil
}

// Beyond returns the odds of the first draw past the end of the path, or nil if
// the path was enough.
func (r *Roller) Beyond() *Odds { return r.beyond }

// Draws returns how many draws r has made.
func (r *Roller) Draws() int { return r.draws }

// Draw returns one outcome of the odds. At random it uses exactly one word.
func (r *Roller) Draw(odds *Odds) int {
	r.draws++
	if !r.following {
		return odds.Pick(r.stream.Word(At(r.draws - 1)))
	}
	if r.draws <= len(r.path) {
		return r.path[r.draws-1]
	}
	if r.beyond == nil {
		r.beyond = odds
	}
	return 0
}

// Enumerate runs a rule over every path of its draws, in a fixed order, and gives
// visit each result with its chance. It reports false as soon as visit does.
func Enumerate[V any](rule func(*Roller) V, visit func(result V, chance float64) bool) bool {
	var r Roller
	var walk func(path []int, chance float64) bool
	walk = func(path []int, chance float64) bool {
		r.Follow(path)
		result := rule(&r)
		next := r.Beyond()
		if next == nil {
			return visit(result, chance)
		}
		path = append(path, 0)
		for outcome, share := range next.chances {
			path[len(path)-1] = outcome
			if !walk(path, chance*share) {
				return false
			}
		}
		return true
	}
	return walk(make([]int, 0, 8), 1)
}
