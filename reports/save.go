package reports

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"

	"quickdraw/reports/charts"
	"quickdraw/sim/balance"
)

// The files that every run writes, and the one that a batch adds.
const (
	csvName    = "results.csv"
	jsonName   = "results.json"
	ReportName = "report.html"
	IndexName  = "index.html"
)

const matrixSuffix = "-matrix.csv"

func fileNames(study *balance.Study) []string {
	names := []string{csvName, jsonName, ReportName}
	for i, name := range questionNames(study.Questions) {
		if names = append(names, name+".csv"); study.Questions[i].Kind() == "tournament" {
			names = append(names, name+matrixSuffix)
		}
	}
	return names
}

// CheckFolder reports, before a run, whatever would keep its files from being saved.
func CheckFolder(path string, study *balance.Study) error { return check(path, fileNames(study)...) }

// CheckIndex does the same for a batch's index.
func CheckIndex(path string) error { return check(path, IndexName) }

func check(path string, names ...string) error {
	f, err := openFolder(path, names...)
	if err == nil {
		f.close()
	}
	return err
}

// A picture is a chart, and once it is drawn its PNG.
type picture struct {
	charts.Chart
	name string
	png  []byte
}

// Save writes the report's files in a folder, and returns its entry for an index. If ctx
// ends first, the folder is left as it was. If only the pictures fail, the numbers are saved.
func (r *Report) Save(ctx context.Context, path string) (Summary, error) {
	f, err := openFolder(path, fileNames(r.Study)...)
	if err != nil {
		return Summary{}, err
	}
	defer f.close()
	tables := r.answerTables()
	if err := r.stageNumbers(ctx, f, tables); err != nil {
		return Summary{}, err
	}
	pictures := r.pictures()
	err = draw(ctx, f, pictures)
	if err == nil {
		err = f.stage(ctx, ReportName, func(w io.Writer) error { return r.writeHTML(w, pictures, tables) })
	}
	if ctx.Err() != nil {
		return Summary{}, ctx.Err()
	}
	if err = errors.Join(err, f.commit()); err != nil {
		return Summary{}, err
	}
	return r.summary(path, pictures), nil
}

func (r *Report) stageNumbers(ctx context.Context, f *folder, tables []*table) error {
	files := map[string]func(io.Writer) error{csvName: r.WriteCSV, jsonName: r.WriteJSON}
	for i, t := range tables {
		files[t.name+".csv"] = t.writeCSV
		if tourney, ok := r.Answers[i].(*balance.Tourney); ok {
			files[t.name+matrixSuffix] = r.matrixTable(tourney).writeCSV
		}
	}
	var writers errgroup.Group
	for name, write := range files {
		writers.Go(func() error { return f.stage(ctx, name, write) })
	}
	return writers.Wait()
}

func draw(ctx context.Context, f *folder, pictures []*picture) error {
	var painters errgroup.Group
	painters.SetLimit(runtime.GOMAXPROCS(0))
	for _, p := range pictures {
		for f.foreign(p.name + ".png") {
			p.name += "-new"
		}
		painters.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			var png bytes.Buffer
			err := p.WritePNG(&png)
			p.png = png.Bytes()
			return cmp.Or(err, f.stage(ctx, p.name+".png", func(w io.Writer) error { _, err := w.Write(p.png); return err }))
		})
	}
	return painters.Wait()
}

// SaveIndex writes the page that leads to a batch's reports, which are in folders beside it.
func SaveIndex(ctx context.Context, path string, summaries []Summary) error {
	f, err := openFolder(path, IndexName)
	if err != nil {
		return err
	}
	defer f.close()
	if err := f.stage(ctx, IndexName, func(w io.Writer) error { return pages().ExecuteTemplate(w, "index", summaries) }); err != nil {
		return err
	}
	return f.commit()
}
