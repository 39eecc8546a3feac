package main

import (
	"context"
	"io"
	"os"
	"testing"
)

// cancelOnWrite interrupts the command when it first prints.
type cancelOnWrite context.CancelFunc

func (cancel cancelOnWrite) Write(p []byte) (int, error) {
	cancel()
	return len(p), nil
}

func TestAnInterruptKeepsFinishedScenariosAndEarlierReports(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("quick.yaml", "{rules: timelords, trials: 100}")
	write("slow.yaml", "{rules: timelords, trials: 100}")
	if code := execute(t.Context(), io.Discard, os.Stderr, []string{"run", "slow.yaml"}); code != 0 {
		t.Fatalf("exit %d", code)
	}
	earlier, _ := os.ReadFile("out/slow/report.html")
	filesBefore, _ := os.ReadDir("out/slow")

	write("slow.yaml", "{rules: timelords, trials: 1e12}")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if code := execute(ctx, cancelOnWrite(cancel), io.Discard, []string{"run", "quick.yaml", "slow.yaml"}); code != exitInterrupted {
		t.Errorf("exit %d", code)
	}
	if _, err := os.Stat("out/quick/report.html"); err != nil {
		t.Error(err)
	}
	now, _ := os.ReadFile("out/slow/report.html")
	if filesAfter, _ := os.ReadDir("out/slow"); len(earlier) == 0 || string(now) != string(earlier) || len(filesAfter) != len(filesBefore) {
		t.Errorf("the earlier report changed; its folder has %v", filesAfter)
	}
}
