package chart

import (
	"bytes"
	"context"
	"image/png"
	"runtime"

	"golang.org/x/sync/errgroup"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
)

// pngDotsPerInch makes a picture 1,200 pixels wide.
const pngDotsPerInch = 120

// Files returns each chart as PNG, SVG and CSV, by file name, and any warnings.
func Files(ctx context.Context, charts []*Chart) (files map[string][]byte, warnings []string, err error) {
	// An SVG is laid out in the built-in font, so that it is the same on every machine; its viewer
	// supplies any other characters. A PNG can only show the characters that its font has.
	svgTypesetter := builtInTypesetter()
	pngTypesetter, leftOut, warnings := pngText(charts, svgTypesetter)

	pngs := make([][]byte, len(charts))
	svgs := make([][]byte, len(charts))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range charts {
		group.Go(func() error {
			err := ctx.Err()
			if err != nil {
				return err
			}
			pngs[i], err = newFigure(c.without(leftOut), pngTypesetter).png()
			if err != nil {
				return err
			}
			svgs[i], err = newFigure(c, svgTypesetter).svg()
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}

	files = map[string][]byte{}
	for i, c := range charts {
		files[c.File+".png"] = pngs[i]
		files[c.File+".svg"] = svgs[i]
		files[c.File+".csv"] = c.CSV()
	}
	return files, warnings, nil
}

func (f *figure) png() ([]byte, error) {
	canvas := vgimg.NewWith(vgimg.UseWH(f.width, f.height), vgimg.UseDPI(pngDotsPerInch)) // It starts white.
	f.draw(draw.New(canvas))
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&out, canvas.Image())
	return out.Bytes(), err
}
