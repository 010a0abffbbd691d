//go:build !js

package chart

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Files returns each chart as PNG, SVG and CSV, by file name, and any warnings.
// The site's program leaves this out, and with it the fonts.
func Files(ctx context.Context, charts []*Chart) (files map[string][]byte, warnings []string, err error) {
	found, leftOut, warnings, err := pngText(charts)
	if err != nil {
		return nil, nil, err
	}
	pngs := make([][]byte, len(charts))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range charts {
		group.Go(func() error {
			err := ctx.Err()
			if err != nil {
				return err
			}
			pngs[i], err = Draw(c.without(leftOut), Wide).png(found)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}

	files = map[string][]byte{}
	for i, c := range charts {
		files[c.File+".png"] = pngs[i]
		files[c.File+".svg"] = []byte(Draw(c, Wide).SVG())
		files[c.File+".csv"] = c.CSV()
	}
	return files, warnings, nil
}
