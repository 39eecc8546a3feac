package scenarios_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"testing"

	"quickdraw/internal/trying"
)

// The reference values come from a separate dynamic program, checked by a second one.
func TestReferenceCases(t *testing.T) {
	data, err := os.ReadFile("testdata/reference.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	number := 0
	for line := range bytes.Lines(data) {
		number++
		var reference struct {
			Scenario json.RawMessage
			Expected map[string]float64
		}
		if err := json.Unmarshal(line, &reference); err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			t.Parallel()
			exact := trying.Solve(t, string(reference.Scenario))
			simulated := trying.Simulate(t, string(reference.Scenario), "trials=100000")
			if len(reference.Expected) != len(exact.Rules.Measures) {
				t.Fatalf("measures are %v, want those of %v", exact.Rules.MeasureNames(), reference.Expected)
			}
			for m, measure := range exact.Rules.Measures {
				want, known := reference.Expected[measure.Name]
				if got := exact.Results[0].Estimates[m].Value; !known || math.Abs(got-want) > 1e-9 {
					t.Errorf("exact %s = %.12f, want %.12f in %s", measure.Name, got, want, reference.Scenario)
				}
				// 2.3 half-widths are 4.5 standard errors: rare even among 1,300 comparisons.
				if got := simulated.Results[0].Estimates[m]; math.Abs(got.Value-want) > 2.3*got.HalfWidth() {
					t.Errorf("simulated %s = %v, want %.12f in %s", measure.Name, got, want, reference.Scenario)
				}
			}
		})
	}
	if number != 124 {
		t.Errorf("read %d reference cases, want 124", number)
	}
}
