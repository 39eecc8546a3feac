package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"quickdraw/scenarios"
)

// benchmark times a whole command, in which FILE stands for a scenario of the given text.
func benchmark(b *testing.B, text, command string) {
	b.Helper()
	b.Chdir(b.TempDir())
	if err := os.WriteFile("bench.yaml", []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
	args := strings.Fields(strings.ReplaceAll(command, "FILE", "bench.yaml"))
	b.ReportAllocs()
	for b.Loop() {
		if code := execute(b.Context(), io.Discard, os.Stderr, args); code != 0 {
			b.Fatalf("sim %s: exit %d", command, code)
		}
	}
}

var oneCase = []struct{ name, text string }{
	{"starslinger", "{rules: starslinger, options: {later_initiative: reroll}, a: {level: 3, wis_mod: 1, dex_mod: 1, hp: 12, rate_of_fire: 1}, b: {level: 5, cha_mod: 1, hp: 18, rate_of_fire: 1}}"},
	{"starslinger-level-10", "{rules: starslinger, a: {level: 10, ac: 14}, b: {level: 10, ac: 14}}"},
	{"timelords", "{rules: timelords}"},
	{"twilight", "{rules: twilight, shooter: {aimed: true, call: head}}"},
	{"twilight-bursts", "{rules: twilight, shooter: {shots: 3, burst: 3}}"},
	{"twilight-pc", "{rules: twilight, shooter: {shots: 2}, target: {kind: pc}}"},
}

func BenchmarkSimulate(b *testing.B) {
	for _, c := range oneCase {
		b.Run(c.name, func(b *testing.B) {
			benchmark(b, c.text, "run FILE --no-report --workers 1 --trials 1e7")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/1e7, "ns/trial")
		})
	}
}

func BenchmarkExact(b *testing.B) {
	for _, c := range oneCase {
		b.Run(c.name, func(b *testing.B) { benchmark(b, c.text, "run FILE --no-report --workers 1 --method exact") })
	}
}

const tenThousandCases = "{rules: timelords, vary: {a.weapon_skill: 5..24, b.weapon_skill: 5..29, a.fast_draw: 5..24}}"

func BenchmarkSmallCases(b *testing.B) {
	for _, trials := range []string{"100", "1000", "10000"} {
		b.Run(trials, func(b *testing.B) { benchmark(b, tenThousandCases, "run FILE --no-report --trials "+trials) })
	}
}

func BenchmarkLoad(b *testing.B) { benchmark(b, tenThousandCases, "check FILE") }

func BenchmarkReport(b *testing.B) {
	b.Run("one-case", func(b *testing.B) { benchmark(b, "rules: timelords", "run FILE --trials 100") })
	b.Run("10000-cases", func(b *testing.B) { benchmark(b, tenThousandCases, "run FILE --trials 10") })
}

func BenchmarkReplay(b *testing.B) {
	b.Run("trial", func(b *testing.B) { benchmark(b, "rules: timelords", "replay FILE --trial 1e12") })
	b.Run("where-none", func(b *testing.B) { benchmark(b, "rules: timelords", "replay FILE --where unresolved") })
}

func BenchmarkVerify(b *testing.B) { benchmark(b, "", "verify holsters") }

// The bundled studies ask all five questions between them.
func BenchmarkBundled(b *testing.B) {
	for _, file := range scenarios.Bundled() {
		for _, method := range []string{"simulate", "exact"} {
			b.Run(filepath.Join(file.Name, method), func(b *testing.B) { benchmark(b, "", "run "+file.Name+" --method "+method) })
		}
	}
}
