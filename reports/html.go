package reports

import (
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"html/template"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"quickdraw/rules"
	"quickdraw/rules/dice"
	"quickdraw/sim"
	"quickdraw/sim/balance"
)

//go:embed pages.tmpl
var pagesText string

var pages = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(pagesText)) })

// A page shows this many rows of a table and lines of a story; more would only stall a browser.
const mostRows, mostLines = 3000, 200

type reportPage struct {
	*Report
	Method, Credit, Origins string
	Images                  []image
	Tables                  []pageTable
	TrialTitle              string
	Story                   []dice.Passage
	StoryCut                bool
}

type image struct {
	Source template.URL
	Alt    string
}

type pageTable struct {
	Title, File, Note string
	Body              template.HTML
}

func (p *picture) image() image {
	return image{template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(p.png)), p.Title}
}

func (r *Report) writeHTML(w io.Writer, pictures []*picture, tables []*table) error {
	page := reportPage{Report: r, Method: method(r.Study), Credit: credit(r.Rules), Origins: Origins}
	for _, p := range pictures {
		page.Images = append(page.Images, p.image())
	}
	for _, t := range append(slices.Clone(tables), r.casesView()) {
		page.Tables = append(page.Tables, t.onPage())
	}

	index := r.Plainest(r.Cases)
	trial := sim.Replay(r.Rules.Measures, r.Source(index), r.Plan.Seed, 1)
	page.TrialTitle = balance.Capital(trialTitle(r.Study, index, trial))
	lines := 0
	for i, passage := range trial.Story {
		if lines += len(passage.Lines); lines <= mostLines || i == 0 || i == len(trial.Story)-1 {
			page.Story = append(page.Story, passage)
		}
	}
	page.StoryCut = len(page.Story) < len(trial.Story)
	return pages().ExecuteTemplate(w, "report", page)
}

// onPage writes the rows itself, escaping each text, since a template takes
// microseconds over every cell.
func (t *table) onPage() pageTable {
	rows := indexes(0, min(t.rows, mostRows))
	columns := t.filled(rows)
	var body strings.Builder
	line := func(tag string, text func(viewColumn) string) {
		body.WriteString("<tr>")
		for _, column := range columns {
			escaped := strings.ReplaceAll(html.EscapeString(text(column)), "_", rules.Say(tag == "th", "_<wbr>", "_"))
			body.WriteString("<" + tag + rules.Say(column.numeric, ` class="number">`, ">") + escaped + "</" + tag + ">")
		}
		body.WriteString("</tr>\n")
	}
	body.WriteString("<thead>")
	line("th", func(column viewColumn) string { return column.heading })
	body.WriteString("</thead><tbody>")
	for _, row := range rows {
		line("td", func(column viewColumn) string { return column.text(row) })
	}
	body.WriteString("</tbody>")

	page := pageTable{Title: t.title, File: t.name + ".csv", Body: template.HTML(body.String())}
	if len(rows) < t.rows {
		page.Note = fmt.Sprintf("These are the first %s of %s.", balance.Count(len(rows)), balance.Plural(t.rows, "row"))
	}
	return page
}

// A Summary is one report's entry in a batch's index.
type Summary struct {
	Name, Headline string
	Link           string
	Failed         bool
	Image          image
}

func (r *Report) summary(path string, pictures []*picture) Summary {
	return Summary{
		Name: r.Name, Headline: r.Findings[0], Failed: len(r.Failures) > 0,
		Link: "./" + url.PathEscape(filepath.Base(path)) + "/" + ReportName, Image: pictures[0].image(),
	}
}
