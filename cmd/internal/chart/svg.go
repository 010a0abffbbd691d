package chart

import (
	"fmt"
	"html"
	"math"
	"strings"
)

var anchorNames = map[anchor]string{atMiddle: "middle", atEnd: "end"}

// SVG returns the drawing as an svg element, which stands as a file or within a page. All text is escaped.
func (d *Drawing) SVG() string {
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="%[2]g" viewBox="0 0 %[1]g %[2]g" `+
		`font-family="Liberation Sans,Arial,sans-serif" font-size="%[3]d">`+"\n"+
		`<path d="M0 0H%[1]gV%[2]gH0" fill=%[4]q/>`+"\n", d.Width, math.Ceil(d.Height), fontSize, paperInk.light)
	for _, s := range d.shapes {
		s.writeSVG(&out)
	}
	for _, l := range d.labels {
		l.writeSVG(&out)
	}
	out.WriteString("</svg>\n")
	return out.String()
}

func toTenths(x float64) float64 { return math.Round(x*10) / 10 }

func (s *shape) writeSVG(out *strings.Builder) {
	if s.radius > 0 {
		fmt.Fprintf(out, `<circle cx="%g" cy="%g" r="%g"`, toTenths(s.points[0].x), toTenths(s.points[0].y), s.radius)
	} else {
		fmt.Fprintf(out, `<path d="%s"`, pathThrough(s.points))
	}
	if s.width > 0 {
		fmt.Fprintf(out, ` fill="none" stroke=%q stroke-width="%g"`, s.ink.light, s.width)
	} else {
		fmt.Fprintf(out, ` fill=%q`, s.ink.light)
	}
	if s.dashed {
		fmt.Fprintf(out, ` stroke-dasharray="%d %d"`, dashLength, dashGap)
	}
	if s.fade > 0 {
		fmt.Fprintf(out, ` opacity="%.2f"`, 1-s.fade)
	}
	out.WriteString("/>\n")
}

// pathThrough writes level and upright steps in their short forms, which halves the size of a histogram.
func pathThrough(points []point) []byte {
	var path []byte
	var last point
	for i, exact := range points {
		p := point{toTenths(exact.x), toTenths(exact.y)}
		switch {
		case i == 0:
			path = fmt.Appendf(path, "M%g %g", p.x, p.y)
		case p == last:
		case p.y == last.y:
			path = fmt.Appendf(path, "H%g", p.x)
		case p.x == last.x:
			path = fmt.Appendf(path, "V%g", p.y)
		default:
			path = fmt.Appendf(path, "L%g %g", p.x, p.y)
		}
		last = p
	}
	return path
}

func (l *label) writeSVG(out *strings.Builder) {
	x, y := toTenths(l.x), toTenths(l.y)
	fmt.Fprintf(out, `<text x="%g" y="%g" fill=%q`, x, y, l.ink.light)
	if l.anchor != atStart {
		fmt.Fprintf(out, ` text-anchor=%q`, anchorNames[l.anchor])
	}
	if l.size != fontSize {
		fmt.Fprintf(out, ` font-size="%g"`, l.size)
	}
	if l.turned {
		fmt.Fprintf(out, ` transform="rotate(-90 %g %g)"`, x, y)
	}
	fmt.Fprintf(out, ">%s</text>\n", html.EscapeString(printable(l.text)))
}
