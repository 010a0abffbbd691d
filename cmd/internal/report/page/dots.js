// Charts of the kind "dots".

const DOTS = {
  emptyRowHeight: 20,
  heightPerTrace: 2,
  maxTracesGivenHeight: 12,
  gapBetweenNames: 8,
  margin: 20,
  intervalWidth: 2,
  // A chart narrower than this has no room for notes beside its rows.
  minWidthForColumns: 560,
};

function drawDots(svg, chart, width) {
  const traces = tracesToDraw(chart);
  const rows = shownIndices(chart.rows, chart.rowOwners);
  const dotsHeight = DOTS.emptyRowHeight + DOTS.heightPerTrace * Math.min(traces.length, DOTS.maxTracesGivenHeight);
  const top = addVerticalAxisTitle(svg, width, chart.rowLabel);
  const addRowText = chart.rowNotes && width < DOTS.minWidthForColumns ? addTextAboveRows : addTextBesideRows;
  const { left, right, bands } = addRowText(svg, chart, rows, { width, top, dotsHeight });
  const bottom = bands.at(-1)?.bottom ?? top;

  const valuesOf = (trace) => rows.flatMap((row) => [trace.y[row], trace.low?.[row], trace.high?.[row]]);
  const scale = makeScale(traces.flatMap(valuesOf), {
    fromPixel: left,
    toPixel: right,
    includeZero: chart.zero,
    padding: VALUE_PADDING,
  });
  const readingRows = rows.map((row, n) => {
    const band = bands[n];
    const height = band.bottom - band.top;
    const middle = band.top + height / 2;
    for (const tick of scale.ticks) {
      addVerticalLine(svg, tick === 0 ? "axis" : "grid", scale.toPixel(tick), band.top, band.bottom);
    }
    addHorizontalLine(svg, "grid", middle, left, right);
    traces.forEach((trace, i) => {
      // Each trace has its own height within a row, so that equal values do not hide each other.
      const offset = ((2 * i - traces.length + 1) * THEME.dotSpread) / traces.length;
      addDot(svg, trace, row, scale, middle + offset * height);
    });
    const read = () => ({
      title: chart.rows[row].replaceAll("\n", " "),
      values: describeValues(chart, traces, row),
      cursor: outline(left, band.top, right - left, height),
    });
    return { middle, xs: [(left + right) / 2], read };
  });
  const belowTicks = addHorizontalTicks(svg, scale, bottom, chart.percent);
  return { height: addHorizontalAxisTitle(svg, belowTicks, left, width, chart.valueLabel), traces, readingRows };
}

// The next two functions write each row's name and note. They return the room that is left for the dots:
// its left and right edges, and for each row a band with a top and a bottom.

function addTextBesideRows(svg, chart, rows, { width, top, dotsHeight }) {
  const { names, left } = wrapRowNames(chart, rows, width);
  const notes = rows.map((row) => chart.rowNotes?.[row] ?? "");
  const right = width - DOTS.margin - largest(notes.map(textWidth));
  const namesHeight = LINE_HEIGHT * largest(names.map((lines) => lines.length));
  const rowHeight = Math.max(dotsHeight, namesHeight + DOTS.gapBetweenNames);
  const bands = rows.map((_, n) => {
    const middle = top + (n + 0.5) * rowHeight;
    addRowName(svg, names[n], left, middle);
    addSVG(svg, "text", { class: "row-note", x: right + NAMES_GAP, y: middle + TO_BASELINE }, notes[n]);
    return { top: middle - rowHeight / 2, bottom: middle + rowHeight / 2 };
  });
  return { left, right, bands };
}

function addTextAboveRows(svg, chart, rows, { width, top, dotsHeight }) {
  let bottom = top;
  const bands = rows.map((row) => {
    const note = chart.rowNotes[row];
    const nameWidth = width - BOLD_WIDENING * textWidth(note) - NAMES_GAP;
    const name = wrap(chart.rows[row].replaceAll("\n", ", "), nameWidth);
    addLinesOfText(svg, 0, bottom, name);
    addLinesOfText(svg, width, bottom, [note], { class: "row-note name", "text-anchor": "end" });
    const bandTop = bottom + name.length * LINE_HEIGHT;
    bottom = bandTop + dotsHeight;
    return { top: bandTop, bottom };
  });
  return { left: DOTS.margin, right: width - DOTS.margin, bands };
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
