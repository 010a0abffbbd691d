// Charts of the kind "lines".

const LINES = {
  minHeight: 260,
  maxHeight: 380,
  margin: { left: 62, right: 14, top: 8, bottom: 42 },
  tickLength: 5,
  valueLabelGap: 6, // from the values to the grid
  tickBaseline: 18, // below the horizontal axis
  titleBaseline: 5, // above the chart's bottom edge
  lineWidth: 1.8,
  exactLineWidth: 0.8,
  barOpacity: 0.6,
};

function drawLines(svg, chart, width) {
  const traces = tracesToDraw(chart);
  const height = Math.min(Math.max(width / 2, LINES.minHeight), LINES.maxHeight);
  const area = {
    left: LINES.margin.left,
    right: width - LINES.margin.right,
    top: LINES.margin.top,
    bottom: height - LINES.margin.bottom,
  };
  const halfBar = (chart.width ?? 0) / 2;
  const xEnds = traces.flatMap((trace) => [trace.x[0] - halfBar, trace.x.at(-1) + halfBar]);
  const values = traces.flatMap((trace) => [...trace.y, ...(trace.low ?? []), ...(trace.high ?? [])]);
  const scales = {
    x: makeScale(xEnds, { fromPixel: area.left, toPixel: area.right, padding: X_PADDING }),
    y: makeScale(values, {
      fromPixel: area.bottom,
      toPixel: area.top,
      includeZero: chart.zero,
      padding: VALUE_PADDING,
    }),
  };

  addLineAxes(svg, chart, area, scales);
  addHorizontalAxisTitle(svg, (area.left + width) / 2, height - LINES.titleBaseline, chart.xLabel);
  addVerticalAxisTitle(svg, area.bottom, chart.valueLabel);
  for (const trace of traces) {
    addLine(svg, trace, scales, halfBar);
  }

  // Reading a place also moves a vertical line there. All of a chart's traces have the same x.
  const cursor = addSVG(svg, "path", { class: "axis" });
  function readAt(pointer) {
    if (traces.length === 0) {
      return null;
    }
    const xs = traces[0].x;
    const i = indexOfNearest(xs.map(scales.x.toPixel), pointer.x);
    cursor.setAttribute("d", `M${scales.x.toPixel(xs[i])} ${area.top}V${area.bottom}`);
    return { title: `${chart.xLabel} ${xs[i]}`, values: describeValues(chart, traces, i) };
  }
  return { height, traces, readAt };
}

function addLineAxes(svg, chart, area, scales) {
  for (const tick of scales.y.ticks) {
    const y = scales.y.toPixel(tick);
    addHorizontalLine(svg, "grid", y, area.left, area.right);
    addTextBefore(svg, area.left - LINES.valueLabelGap, y, formatTick(tick, chart.percent));
  }
  for (const tick of scales.x.ticks) {
    const x = scales.x.toPixel(tick);
    addSVG(svg, "path", { class: "axis", d: `M${x} ${area.bottom}v${LINES.tickLength}` });
    addCentredText(svg, x, area.bottom + LINES.tickBaseline, formatTick(tick, false));
  }
  addHorizontalLine(svg, "axis", area.bottom, area.left, area.right);
}

function addLine(svg, trace, scales, halfBar) {
  const hasBars = trace.style === "steps" || trace.style === "bars";
  const offsets = hasBars ? [-halfBar, halfBar] : [0];

  // Returns the corners of a line through some values, or along the tops of their bars.
  function corners(values) {
    return values.flatMap((value, i) => {
      if (!isPresent(value)) {
        return [];
      }
      return offsets.map((offset) => `${scales.x.toPixel(trace.x[i] + offset)},${scales.y.toPixel(value)}`);
    });
  }
  function fillBetween(bottom, top, opacity) {
    const outline = [...corners(top), ...corners(bottom).reverse()];
    addSVG(svg, "polygon", { points: outline.join(" "), fill: traceColour(trace), opacity });
  }

  if (trace.low) {
    fillBetween(trace.low, trace.high, THEME.bandOpacity);
  }
  if (trace.style === "bars") {
    fillBetween(trace.y.map(() => 0), trace.y, LINES.barOpacity);
  } else {
    addSVG(svg, "polyline", {
      points: corners(trace.y).join(" "),
      fill: "none",
      stroke: traceColour(trace),
      "stroke-width": trace.style === "exact" ? LINES.exactLineWidth : LINES.lineWidth,
      "stroke-dasharray": traceDashes(trace),
    });
  }
  const invisibleWithoutMarker = trace.y.length === 1;
  if (trace.style === "points" || invisibleWithoutMarker) {
    trace.y.forEach((value, i) => {
      addMarker(svg, trace, scales.x.toPixel(trace.x[i]), scales.y.toPixel(value));
    });
  }
}

function indexOfNearest(numbers, target) {
  let nearest = 0;
  numbers.forEach((number, i) => {
    if (Math.abs(number - target) < Math.abs(numbers[nearest] - target)) {
      nearest = i;
    }
  });
  return nearest;
}
