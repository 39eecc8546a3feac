package scenarios

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"quickdraw/rules/typed"
)

// A node is a YAML value with its aliases and merge keys resolved. A scalar keeps its
// text, because YAML's own typing would make 010 eight and lose the sign of +3.
type node struct {
	at      Position
	shape   shape
	text    string
	items   []*node
	entries []entry
	size    int  // of all that it holds, were every alias written out
	implied bool // by all, and not written by the user
}

type shape int

const (
	blank shape = iota
	scalar
	list
	mapping
	faulty // already reported
)

type entry struct {
	key, value *node
	merged     bool // it came by <<, so the mapping's own entries override it
}

// get returns the value of a key, or nil.
func (n *node) get(key string) *node {
	if i := slices.IndexFunc(n.entries, func(e entry) bool { return typed.Same(e.key.text, key) }); i >= 0 {
		return n.entries[i].value
	}
	return nil
}

// each returns the items of a list, or else the node alone.
func (n *node) each() []*node {
	if n.shape == list {
		return n.items
	}
	return []*node{n}
}

// String writes the node on one line.
func (n *node) String() string {
	parts := []string{}
	for _, item := range n.items {
		parts = append(parts, item.String())
	}
	for _, e := range n.entries {
		parts = append(parts, e.key.text+" "+e.value.String())
	}
	return n.text + strings.Join(parts, ", ")
}

// A resolver makes nodes of YAML's. An alias shares its anchor's node, so even a
// hostile nest of them is measured without being expanded.
type resolver struct {
	file     string
	faults   *Faults
	anchors  map[*yaml.Node]*node // nil while an anchor is being resolved
	merged   int
	tooLarge bool
}

func resolve(file string, root *yaml.Node, faults *Faults) *node {
	r := resolver{file: file, faults: faults, anchors: map[*yaml.Node]*node{}}
	if n := r.resolve(root); !r.tooLarge {
		return n
	}
	return nil
}

func (r *resolver) resolve(y *yaml.Node) *node {
	n := &node{at: Position{r.file, y.Line, y.Column}, size: 1}
	if y.Anchor != "" {
		r.anchors[y] = nil
		defer func() { r.anchors[y] = n }()
	}
	switch {
	case r.tooLarge:
	case y.Kind == yaml.AliasNode && r.anchors[y.Alias] == nil:
		r.refuse(n, "*%s is used inside itself; move the alias out of its own anchor", y.Value)
	case y.Kind == yaml.AliasNode:
		return r.anchors[y.Alias]
	case !strings.HasPrefix(y.ShortTag(), "!!"):
		r.refuse(n, "YAML takes %s for a tag; put text that begins with ! in quotes", typed.Clip(y.Tag))
	case y.Kind == yaml.SequenceNode:
		r.resolveList(y, n)
	case y.Kind == yaml.MappingNode:
		r.resolveMapping(y, n)
	case strings.ContainsRune(y.Value, utf8.RuneError):
		r.refuse(n, "%q has a character that is not UTF-8; save the file with the encoding UTF-8", typed.Clip(y.Value))
	case y.ShortTag() != "!!null":
		n.shape, n.text = scalar, unquote(y.Value)
		n.size += len(n.text) / 8 // so that a long text cannot be repeated for free
	}
	if n.size+r.merged > MaxValues && !r.tooLarge {
		r.tooLarge = true
		r.refuse(n, "with its aliases written out, this is past the limit of %d values; use fewer aliases", MaxValues)
	}
	return n
}

func (r *resolver) refuse(n *node, format string, args ...any) {
	n.shape = faulty
	r.faults.add(n.at, format, args...)
}

// unquote drops the curly quotes that a word processor puts for straight ones.
func unquote(text string) string {
	for _, quotes := range [][2]string{{"“", "”"}, {"‘", "’"}} {
		inner, opened := strings.CutPrefix(text, quotes[0])
		if inner, closed := strings.CutSuffix(inner, quotes[1]); opened && closed && !strings.Contains(inner, quotes[1]) {
			return inner
		}
	}
	return text
}

var digitGroup = regexp.MustCompile(`^\d{3}$`)

func (r *resolver) resolveList(y *yaml.Node, n *node) {
	n.shape = list
	var tight []int // the items that follow a comma without a space
	for i, item := range y.Content {
		n.items = append(n.items, r.resolve(item))
		n.size += n.items[i].size
		if i > 0 && item.Line == y.Content[i-1].Line && item.Column == y.Content[i-1].Column+len(y.Content[i-1].Value)+1 {
			tight = append(tight, i)
		}
	}
	// [10,000], [1,500] and [500, 12,500] may have thousands in them; [50,100] is two numbers.
	for _, i := range tight {
		before, group := y.Content[i-1].Value, y.Content[i].Value
		if _, notNumber := typed.Number(before); notNumber == nil && digitGroup.MatchString(group) && (group[0] == '0' || len(before) == 1 && before != "0" || len(tight) < len(y.Content)-1) {
			r.faults.add(Position{r.file, y.Content[i-1].Line, y.Content[i-1].Column},
				"in a list, the comma makes %s,%s two numbers; write %s%s, or put a space after the comma", before, group, before, group)
			n.shape = faulty
		}
	}
}

func (r *resolver) resolveMapping(y *yaml.Node, n *node) {
	n.shape = mapping
	seen := map[string]Position{}
	var sources []*node
	for i := 0; i < len(y.Content); i += 2 {
		e := entry{key: r.resolve(y.Content[i]), value: r.resolve(y.Content[i+1])}
		n.size += e.key.size + e.value.size
		folded := typed.Fold(e.key.text)
		switch first, twice := seen[folded]; {
		case e.key.shape == faulty:
		case e.key.shape != scalar:
			r.faults.add(e.key.at, "a key must be a name; check the brackets and colons here")
		case y.Content[i].ShortTag() == "!!merge":
			sources = append(sources, e.value.each()...)
		case e.value.shape == blank && strings.Contains(e.key.text, ":"):
			r.faults.add(e.key.at, "no space after the colon in %q; write %s", typed.Clip(e.key.text), typed.Clip(strings.Replace(e.key.text, ":", ": ", 1)))
		case twice:
			r.faults.add(e.key.at, "duplicate key %q, already given on line %d; keep one of them", typed.Clip(e.key.text), first.Line)
		default:
			seen[folded], n.entries = e.key.at, append(n.entries, e)
		}
	}
	for _, source := range sources {
		if source.shape != mapping && source.shape != faulty {
			r.faults.add(source.at, "<< merges only mappings; give it the alias of one, as in <<: *fighter")
		}
		if r.merged += len(source.entries); r.merged > MaxValues {
			return
		}
		for _, e := range source.entries {
			if _, overridden := seen[typed.Fold(e.key.text)]; !overridden {
				e.merged = true
				seen[typed.Fold(e.key.text)], n.entries = e.key.at, append(n.entries, e)
			}
		}
	}
}
