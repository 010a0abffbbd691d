// Which traces, rows and columns are shown, and how a trace looks.

// What the reader has chosen. The owner of a trace, row or column is the index of its strategy.
const choices = {
  hiddenOwners: new Set(),
  // Whether to draw more strategies together than there are colours.
  overlayAll: false,
};

function isShown(owner) {
  return !choices.hiddenOwners.has(owner);
}

// Returns the indices of the rows or columns to draw. Without owners, that is all of them.
function shownIndices(names, owners) {
  return [...names.keys()].filter((i) => !owners || isShown(owners[i]));
}

function unhiddenTraces(chart) {
  return chart.traces.filter((trace) => isShown(trace.owner));
}

// Returns the traces to draw. As in the pictures, only as many strategies are drawn as there are colours.
// But here, hiding one makes room for the next.
function tracesToDraw(chart) {
  const traces = unhiddenTraces(chart);
  if (choices.overlayAll) {
    return traces;
  }
  const coloursInUse = [...new Set(traces.map((trace) => trace.colour))];
  const firstColours = coloursInUse.sort((a, b) => a - b).slice(0, THEME.colours);
  return traces.filter((trace) => trace.owner === THEME.noOwner || firstColours.includes(trace.colour));
}

function paletteColour(place) {
  return `var(--c${place % THEME.colours})`;
}

function traceColour(trace) {
  return trace.style === "exact" ? "var(--text)" : paletteColour(trace.colour);
}

const REFERENCE_DASHES = "6 4";
// Each time that the colours repeat, lines get the next of these dashes.
const DASHES_BY_ROUND = ["", "6 3", "2 3", "9 3 2 3"];

function traceDashes(trace) {
  if (trace.style === "level") {
    return REFERENCE_DASHES;
  }
  const round = Math.floor(trace.colour / THEME.colours);
  return DASHES_BY_ROUND[round % DASHES_BY_ROUND.length];
}

// Paths that start from a marker's middle. They are used filled, and then hollow.
const MARKER_SHAPES = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", // circle
  "m-3.5-3.5h7v7h-7z", // square
  "m0-4.5l4.5 8h-9z", // triangle
];

function addMarker(svg, trace, x, y) {
  const OUTLINE_WIDTH = 1.6;
  const shape = MARKER_SHAPES[trace.colour % MARKER_SHAPES.length];
  const isHollow = Math.floor(trace.colour / MARKER_SHAPES.length) % 2 === 1;
  addSVG(svg, "path", {
    d: `M${x} ${y}${shape}`,
    fill: isHollow ? "none" : traceColour(trace),
    stroke: traceColour(trace),
    "stroke-width": isHollow ? OUTLINE_WIDTH : 0,
  });
}

const SAMPLE = { width: 20, height: 12 };

// Adds a small sample of a trace, as in a legend.
function addSample(svg, chart, trace, left, middle) {
  const THICKNESS = { bars: 10, exact: 1, other: 2 };
  if (chart.kind === "dots") {
    addMarker(svg, trace, left + SAMPLE.width / 2, middle);
  } else {
    addSVG(svg, "path", {
      d: `M${left} ${middle}h${SAMPLE.width}`,
      stroke: traceColour(trace),
      "stroke-width": THICKNESS[trace.style] ?? THICKNESS.other,
      "stroke-dasharray": traceDashes(trace),
    });
  }
}

function addSampleWithText(parent, chart, trace, text) {
  addSample(addSVG(parent, "svg", SAMPLE), chart, trace, 0, SAMPLE.height / 2);
  parent.append(text);
}

// Returns those of the drawn traces that the legend lists. Traces of one name look alike, and share an entry.
function legendTraces(traces) {
  const listed = traces.filter((trace) => !trace.unlisted);
  return listed.filter((trace, i) => listed.findIndex((other) => other.name === trace.name) === i);
}
