// Charts of the kind "lines", and the lines and bars that panels have too.

const LINES = {
  minHeight: 220,
  maxHeight: 340,
  margin: { left: 54, right: 18, top: 8 },
  lineWidth: 1.8,
  exactLineWidth: 0.9,
};

function drawLines(svg, chart, width) {
  const traces = tracesToDraw(chart);
  const top = addVerticalAxisTitle(svg, width, chart.valueLabel) + LINES.margin.top;
  const area = {
    left: LINES.margin.left,
    right: width - LINES.margin.right,
    top,
    bottom: top + Math.min(Math.max(width / 2, LINES.minHeight), LINES.maxHeight),
  };
  const halfBar = (chart.width ?? 0) / 2;
  const xEnds = traces.flatMap((trace) => [trace.x[0] - halfBar, trace.x.at(-1) + halfBar]);
  const values = traces.flatMap((trace) => [...trace.y, ...(trace.low ?? []), ...(trace.high ?? [])]);
  const marks = chart.marks ?? [];
  const headroom = marks.length > 0 ? THEME.markHeadroom * (area.bottom - area.top) : 0;
  const scales = {
    x: makeScale(xEnds, { fromPixel: area.left, toPixel: area.right, padding: X_PADDING, minStep: chart.minXStep }),
    y: makeScale(values, {
      fromPixel: area.bottom,
      toPixel: area.top + headroom,
      includeZero: chart.zero,
      padding: VALUE_PADDING,
    }),
  };

  addValueGrid(svg, scales.y, area, chart.percent);
  const belowTicks = addHorizontalTicks(svg, scales.x, area.bottom, false);
  for (const trace of traces) {
    addTrace(svg, trace, scales, halfBar);
  }
  for (const mark of marks) {
    addMark(svg, mark, scales.x, area);
  }
  return {
    height: addHorizontalAxisTitle(svg, belowTicks, area.left, width, chart.xLabel),
    traces,
    readingRows: traces.length > 0 ? [readingRowOf(chart, traces, scales.x, area)] : [],
  };
}

// Returns the readings along some traces, which must have the same x.
function readingRowOf(chart, traces, xScale, area) {
  const xs = traces[0].x ?? [];
  const halfSpan = (chart.binSpan ?? 0) / 2;
  const describe = (x) => (halfSpan > 0 ? `${x - halfSpan} to ${x + halfSpan}` : x);
  return {
    middle: (area.top + area.bottom) / 2,
    xs: xs.map(xScale.toPixel),
    read: (i) => ({
      title: `${chart.xLabel} ${describe(xs[i])}`,
      values: describeValues(chart, traces, i),
      cursor: `M${xScale.toPixel(xs[i])} ${area.top}V${area.bottom}`,
    }),
  };
}

function addTrace(svg, trace, scales, halfBar) {
  if (trace.style === "bars") {
    addBars(svg, trace, scales, halfBar);
    return;
  }
  const corners = (values) =>
    values.flatMap((value, i) =>
      isPresent(value) ? [[scales.x.toPixel(trace.x[i]), scales.y.toPixel(value)]] : [],
    );
  const stroke = {
    stroke: traceColour(trace),
    "stroke-width": trace.style === "exact" ? LINES.exactLineWidth : LINES.lineWidth,
  };
  const hasMarkers = trace.style === "points" && trace.y.length <= THEME.maxMarkers;
  if (trace.low) {
    const lows = corners(trace.low);
    const highs = corners(trace.high);
    if (hasMarkers) {
      addSVG(svg, "path", { d: lows.map((low, i) => `M${low}L${highs[i]}`).join(""), ...stroke });
    } else {
      const points = [...highs, ...lows.reverse()].join(" ");
      addSVG(svg, "polygon", { points, fill: traceColour(trace), opacity: THEME.bandOpacity });
    }
  }
  const points = corners(trace.y);
  addSVG(svg, "polyline", {
    points: points.join(" "),
    fill: "none",
    "stroke-dasharray": traceDashes(trace),
    ...stroke,
  });
  const invisibleWithoutMarker = points.length === 1;
  if (hasMarkers || invisibleWithoutMarker) {
    for (const [x, y] of points) {
      addMarker(svg, trace, x, y);
    }
  }
}

// Adds all of a trace's bars as one shape, since separate ones would show seams where they touch.
function addBars(svg, trace, scales, halfBar) {
  let barWidth = scales.x.toPixel(2 * halfBar) - scales.x.toPixel(0);
  if (barWidth >= THEME.minBarWidthForGap) {
    barWidth -= THEME.barGap;
  }
  const bottom = scales.y.toPixel(0);
  const bars = trace.y.map((value, i) => {
    const top = scales.y.toPixel(value);
    return outline(scales.x.toPixel(trace.x[i]) - barWidth / 2, top, barWidth, bottom - top);
  });
  addSVG(svg, "path", { class: "bars", d: bars.join(""), fill: traceColour(trace), opacity: THEME.barsOpacity });
}
