package reports_test

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quickdraw/internal/trying"
	"quickdraw/reports"
	"quickdraw/scenarios"
)

func report(t *testing.T, text string) *reports.Report {
	t.Helper()
	return &reports.Report{Results: trying.Simulate(t, text, "trials=50"), Text: text, Command: "sim run test.yaml"}
}

func save(t *testing.T, text string) (folder string) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "test")
	if _, err := report(t, text).Save(t.Context(), folder); err != nil {
		t.Fatal(err)
	}
	return folder
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// pictures checks that each PNG has ink, and none in its margins, and returns their names.
func pictures(t *testing.T, folder string) (names []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, "*.png"))
	for _, path := range paths {
		picture, err := png.Decode(strings.NewReader(read(t, path)))
		if err != nil {
			t.Fatal(err)
		}
		const margin = 25
		bounds, inked := picture.Bounds(), false
		for y := 0; y < bounds.Max.Y; y += 3 {
			for x := 0; x < bounds.Max.X; x += 3 {
				if r, g, b, _ := picture.At(x, y).RGBA(); r+g+b < 3*0xffff {
					if inked = true; min(x, y, bounds.Max.X-x, bounds.Max.Y-y) < margin {
						t.Fatalf("%s runs into its margin at %d, %d", filepath.Base(path), x, y)
					}
				}
			}
		}
		if !inked {
			t.Errorf("%s is blank", filepath.Base(path))
		}
		names = append(names, strings.TrimSuffix(filepath.Base(path), ".png"))
	}
	slices.Sort(names)
	return names
}

const hostile = `
name: "<script>document.title='x'</script> à l'aube 決闘 \e[31m"
about: "</p><img src=x>"
rules: timelords
a: {name: "<b>Kid</b>"}
vary:
  "=axis":
    "=1+1": {}
    "@SUM(A1) ../../up and a name so long that no chart could possibly find the room for all of it, however wide": {a.holster: flap}
    "-2+3": {a.holster: swivel}
  options.range_modifier: [-1]
ask: [{rank: "=axis"}]
`

func TestChartsSuitTheShape(t *testing.T) {
	for text, want := range map[string]string{
		"{rules: timelords}": "outcomes rounds",
		"{rules: twilight, shooter: {range: extreme, call: eye}}":                                                                                              "damage outcomes",
		"{rules: timelords, vary: {a.holster: all}}":                                                                                                           "options",
		"{rules: twilight, shooter: {range: extreme, call: eye}, vary: {shooter.skill: 0..3}}":                                                                 "lines",
		"{rules: starslinger, vary: {a.level: all, a.class: all}, exclude: [{a.level: 4..5, a.class: pilot}]}":                                                 "heat-map lines",
		"{rules: timelords, vary: {a.weapon_skill: 1..50, a.location: all, a.aim_at: all}}":                                                                    "heat-map",
		"{rules: timelords, vary: {a.holster: all, a.location: all, a.greased: all}, ask: [{rank: [a.holster, a.location, a.greased]}]}":                       "heat-map rank",
		"{rules: timelords, vary: {a.holster: [flap]}, ask: [{rank: a.holster}, {tournament: a.holster}, {solve: a.body_points}]}":                             "outcomes rank rounds solve tournament tournament-matrix",
		"{rules: timelords, vary: {a.ready: all, b.ready: all}, exclude: [{a.ready: no, b.ready: yes}, {a.ready: yes, b.ready: no}], ask: [{price: a.ready}]}": "heat-map",
		hostile: "rank",
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			if got := strings.Join(pictures(t, save(t, text)), " "); got != want {
				t.Errorf("%s draws %s", text, got)
			}
		})
	}
}

func TestBundledStudiesWriteTheirFiles(t *testing.T) {
	columns := map[string][]string{
		"rank": {"rank", "verdict", "dominated_by"}, "tournament": {"score", "share"}, "price": {"by", "choice", "gain", "worth"},
		"solve": {"value"}, "sensitivity": {"conclusion", "reading", "status"},
	}
	for _, file := range scenarios.Bundled() {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			folder := save(t, file.Text())
			var results struct {
				Findings  []struct{ Text string }
				Questions []struct{ Kind, File string }
			}
			if err := json.Unmarshal([]byte(read(t, folder, "results.json")), &results); err != nil || len(results.Questions) == 0 || len(pictures(t, folder)) == 0 {
				t.Fatalf("%+v, %v", results, err)
			}
			for _, finding := range results.Findings {
				if strings.Contains(finding.Text, "NaN") || strings.Contains(finding.Text, "Inf") || strings.Contains(finding.Text, "%!") {
					t.Error(finding.Text)
				}
			}
			for _, question := range results.Questions {
				rows, err := csv.NewReader(strings.NewReader(read(t, folder, question.File))).ReadAll()
				if err != nil || len(rows) < 2 || slices.ContainsFunc(columns[question.Kind], func(name string) bool { return !slices.Contains(rows[0], name) }) {
					t.Errorf("%s: %v, %v", question.File, rows[0], err)
				}
			}
		})
	}
}

func TestUsersTextStaysText(t *testing.T) {
	folder := save(t, hostile)
	rows, err := csv.NewReader(strings.NewReader(read(t, folder, "results.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	if got := [][]string{rows[0][1:3], rows[1][1:3], rows[3][1:3]}; !reflect.DeepEqual(got, [][]string{{"'=axis", "options.range_modifier"}, {"'=1+1", "-1"}, {"'-2+3", "-1"}}) {
		t.Errorf("results.csv has %q", got)
	}
	page := read(t, folder, "report.html")
	for _, markup := range []string{"<script", "<img src=x", "<b>"} {
		if strings.Contains(page, markup) {
			t.Errorf("the page has the user's %s", markup)
		}
	}
	var shown strings.Builder
	if (&reports.Terminal{Out: &shown, Width: 80}).Report(report(t, hostile)); strings.Contains(shown.String(), "\x1b") {
		t.Error("the user's escape code reached the terminal")
	}
}

func TestTheResolvedScenarioLoadsAgain(t *testing.T) {
	for _, text := range []string{
		"{rules: timelords, a: {holster: mine, armor: {head: 2}}, tables: {holsters: {mine: {draw: 3}}}}",
		"{rules: starslinger, a: {level: 4, class: pilot}}",
		"{rules: twilight, shooter: {call: eye, aimed: true}}",
	} {
		var written strings.Builder
		var results struct{ Scenario json.RawMessage }
		original := report(t, text)
		if err := errors.Join(original.WriteJSON(&written), json.Unmarshal([]byte(written.String()), &results)); err != nil {
			t.Fatal(err)
		}
		if again := report(t, string(results.Scenario)); !reflect.DeepEqual(again.Results.Results, original.Results.Results) {
			t.Errorf("%s resolves to something else: %s", text, results.Scenario)
		}
	}
}

func TestAnInterruptedSaveChangesNothing(t *testing.T) {
	folder := save(t, "rules: timelords")
	before := read(t, folder, "results.csv")
	entries, _ := os.ReadDir(folder)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := report(t, "rules: twilight").Save(ctx, folder); err == nil {
		t.Error("no error")
	}
	if after, _ := os.ReadDir(folder); read(t, folder, "results.csv") != before || len(after) != len(entries) {
		t.Errorf("the folder now has %v", after)
	}
}
