package scenarios

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

var (
	// Text pasted from a page or a word processor has spaces and list dashes that YAML
	// does not know, and editors leave tabs on lines that say nothing.
	oddSpace  = regexp.MustCompile(`\p{Zs}`)
	oddBullet = regexp.MustCompile(`(?m)^( *)[–—−•] `)
	idleTabs  = regexp.MustCompile(`(?m)^[ \t]+(#|$)`)
	lineEnd   = regexp.MustCompile(`\r\n?`)

	yamlError     = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	unknownAnchor = regexp.MustCompile(`unknown anchor '(.*)'`)
	tabIndent     = regexp.MustCompile(`^ *\t`)
	tightColon    = regexp.MustCompile(`^[ -]*[\pL\d_.-]+:[^\s/]`)
	secondColon   = regexp.MustCompile(`^[^:#{\[]*: +[^\s"'{\[#][^#]*?:( |$)`)
)

// parse reads the one YAML document of a file.
func parse(file, text string, faults *Faults) *yaml.Node {
	text = oddSpace.ReplaceAllString(lineEnd.ReplaceAllString(text, "\n"), " ")
	text = idleTabs.ReplaceAllStringFunc(oddBullet.ReplaceAllString(text, "$1- "), func(idle string) string { return strings.ReplaceAll(idle, "\t", " ") })

	var first *yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && first == nil:
			faults.add(Position{file, 1, 1}, "the file is empty; a scenario needs at least a rules line (sim init copies an example)")
			return nil
		case errors.Is(err, io.EOF):
			return first
		case err != nil:
			explain(file, text, err, faults)
			return nil
		case document.Content[0].Tag == "!!null": // a stray ---
		case first != nil:
			faults.add(Position{file, document.Line, document.Column}, "a second YAML document begins here; put each scenario in a file of its own")
			return first
		default:
			first = document.Content[0]
		}
	}
}

// explain says what a syntax error usually means. The library gives no column, and often
// the line where it gave up, so the usual slips are looked for in the text.
func explain(file, text string, err error, faults *Faults) {
	lines, before := strings.Split(text, "\n"), len(*faults)
	isJSON := strings.HasPrefix(strings.TrimSpace(text), "{")
	alias := unknownAnchor.FindStringSubmatch(err.Error())
	for i, line := range lines {
		// The column is that of the last character of the text before it.
		slip := func(before, message string) {
			faults.add(Position{file, i + 1, utf8.RuneCountInString(before)}, "%s", message)
		}
		switch {
		case alias != nil:
			if before, _, found := strings.Cut(line, "*"+alias[1]); found {
				slip(before+"*", "*"+alias[1]+" has no anchor; mark a value above it with &"+alias[1])
			}
		case tabIndent.MatchString(line) && !isJSON:
			slip(tabIndent.FindString(line), "a tab is used as indentation; indent with spaces")
		case strings.HasPrefix(line, "```"):
			slip("`", "a Markdown code fence was pasted with the scenario; delete this line")
		case tightColon.MatchString(line):
			slip(tightColon.FindString(line), "no space after the colon; write key: value")
		case secondColon.MatchString(line) && strings.Contains(err.Error(), "mapping values"):
			slip(strings.TrimRight(secondColon.FindString(line), " "), "a second colon on one line; put text with a colon in quotes, and several fields in {braces}")
		}
	}
	if len(*faults) > before {
		return
	}
	at, problem := Position{file, 1, 1}, err.Error()
	if parts := yamlError.FindStringSubmatch(problem); parts != nil {
		line, _ := strconv.Atoi(parts[1])
		at.Line, problem = min(max(line, 1), len(lines)), parts[2]
		at.Column += len(lines[at.Line-1]) - len(strings.TrimLeft(lines[at.Line-1], " "))
	}
	faults.add(at, "not valid YAML, here or just below: %s; check the indentation, brackets and quotes, and that the file is saved as UTF-8 text", problem)
}
