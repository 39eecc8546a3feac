package dice

// A sub-rule with more paths or results than this is not worth tabulating, and is
// played draw by draw. That depends only on the rule, so trials still repeat.
const (
	maxTablePaths   = 1 << 21
	maxTableResults = 1 << 15
)

// A Table turns a sub-rule of several draws, such as one shot, into a single
// draw. The sub-rule is enumerated once for each key, on first use, so its result
// must depend only on the key and its draws. A Table is not safe for concurrent use.
type Table[K, V comparable] struct {
	rule func(*Roller, K) V
	// Most tables have a key or two, which are quicker to compare than to hash.
	first  []keyed[K, V]
	others map[K]*results[V]
}

const firstKeys = 2

type keyed[K, V comparable] struct {
	key     K
	results *results[V] // nil for a key that is too large to tabulate
}

type results[V comparable] struct {
	values []V
	odds   *Odds
}

// Tabulate returns the table of a sub-rule.
func Tabulate[K, V comparable](rule func(*Roller, K) V) *Table[K, V] {
	return &Table[K, V]{rule: rule, others: map[K]*results[V]{}}
}

// Roll returns a result of the sub-rule, with the same chances as calling it.
func (t *Table[K, V]) Roll(r *Roller, key K) V {
	found := t.find(key)
	if found == nil {
		return t.rule(r, key)
	}
	value := found.values[r.Draw(found.odds)]
	if r.Telling() {
		t.tell(r.teller, key, value)
	}
	return value
}

func (t *Table[K, V]) find(key K) *results[V] {
	for i := range t.first {
		if t.first[i].key == key {
			return t.first[i].results
		}
	}
	found, known := t.others[key]
	if known {
		return found
	}
	if found = t.tabulate(key); len(t.first) < firstKeys {
		t.first = append(t.first, keyed[K, V]{key, found})
	} else {
		t.others[key] = found
	}
	return found
}

func (t *Table[K, V]) tabulate(key K) *results[V] {
	var values []V
	var chances []float64
	index, paths := map[V]int{}, 0
	complete := Enumerate(func(r *Roller) V { return t.rule(r, key) }, func(value V, chance float64) bool {
		i, seen := index[value]
		if !seen {
			i = len(values)
			index[value] = i
			values, chances = append(values, value), append(chances, 0)
		}
		chances[i] += chance
		paths++
		return paths <= maxTablePaths && len(values) <= maxTableResults
	})
	if !complete {
		return nil
	}
	return &results[V]{values, newOdds(chances)}
}

// tell finds dice with which the sub-rule gives value, and has it tell those.
func (t *Table[K, V]) tell(listener *teller, key K, value V) {
	var r Roller
	for {
		stream := Stream(listener.word())
		if r.Play(stream); t.rule(&r, key) == value {
			t.rule(&Roller{stream: stream, teller: listener}, key)
			return
		}
	}
}
