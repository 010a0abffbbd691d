// Charts of the kind "dots".

const DOTS = {
  emptyRowHeight: 20,
  heightPerTrace: 2,
  maxTracesGivenHeight: 12,
  margin: { left: 4, right: 18, bottom: 40 },
  tickBaseline: 16, // below the last row
  titleBaseline: 34,
  intervalWidth: 2,
};

function drawDots(svg, chart, width) {
  const traces = tracesToDraw(chart);
  const rows = shownIndices(chart.rows, chart.rowOwners);
  const tracesGivenHeight = Math.min(traces.length, DOTS.maxTracesGivenHeight);
  const rowHeight = DOTS.emptyRowHeight + DOTS.heightPerTrace * tracesGivenHeight;
  const left = addRowNames(svg, chart, rows, width, rowHeight);
  const right = width - DOTS.margin.right;
  const bottom = rows.length * rowHeight;

  const valuesOf = (trace) => rows.flatMap((row) => [trace.y[row], trace.low?.[row], trace.high?.[row]]);
  const scale = makeScale(traces.flatMap(valuesOf), {
    fromPixel: left + DOTS.margin.left,
    toPixel: right,
    includeZero: chart.zero,
    padding: VALUE_PADDING,
  });
  for (const tick of scale.ticks) {
    const x = scale.toPixel(tick);
    addVerticalLine(svg, tick === 0 ? "axis" : "grid", x, 0, bottom);
    addCentredText(svg, x, bottom + DOTS.tickBaseline, formatTick(tick, chart.percent));
  }
  addHorizontalAxisTitle(svg, (left + width) / 2, bottom + DOTS.titleBaseline, chart.valueLabel);

  rows.forEach((row, n) => {
    addHorizontalLine(svg, "grid", rowMiddle(n, rowHeight), left, right);
    traces.forEach((trace, i) => {
      // Each trace has its own height within a row, so that equal values do not hide each other.
      const offset = ((2 * i - traces.length + 1) * THEME.dotSpread) / traces.length;
      addDot(svg, trace, row, scale, (n + 0.5 + offset) * rowHeight);
    });
  });

  function readAt(pointer) {
    const row = rows[Math.floor(pointer.y / rowHeight)];
    if (row === undefined) {
      return null;
    }
    return { title: chart.rows[row], values: describeValues(chart, traces, row) };
  }
  return { height: bottom + DOTS.margin.bottom, traces, readAt };
}

// Adds a trace's value in a row, and its interval if it has one.
function addDot(svg, trace, row, scale, y) {
  if (isPresent(trace.low?.[row])) {
    addSVG(svg, "path", {
      d: `M${scale.toPixel(trace.low[row])} ${y}H${scale.toPixel(trace.high[row])}`,
      stroke: traceColour(trace),
      "stroke-width": DOTS.intervalWidth,
    });
  }
  if (isPresent(trace.y[row])) {
    addMarker(svg, trace, scale.toPixel(trace.y[row]), y);
  }
}
