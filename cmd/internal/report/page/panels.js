// Charts of the kind "panels". From the top down, a panel has its name, any callouts, the label of its
// mean, and its bars.

const PANELS = {
  margin: { left: 44, right: 18 },
  gapAbove: 8,
  // The panels share allBarsHeight for their bars, but each gets at least minBarsHeight.
  allBarsHeight: 260,
  minBarsHeight: 64,
};

function drawPanels(svg, chart, width) {
  const traces = tracesToDraw(chart);
  const tracesOf = (panel) => traces.filter((trace) => trace.owner === panel.owner);
  const panels = chart.panels.filter((panel) => tracesOf(panel).length > 0);
  const left = PANELS.margin.left;
  const right = width - PANELS.margin.right;
  const xScale = makeScale(chart.xRange, { fromPixel: left, toPixel: right, padding: 0 });
  const barsHeight = Math.max(PANELS.minBarsHeight, PANELS.allBarsHeight / panels.length);
  const callouts = panels.length > 0 ? (chart.callouts ?? []) : [];
  const calloutLayout = layOutCallouts(callouts, right - left, width);

  let bottom = addVerticalAxisTitle(svg, width, chart.valueLabel);
  const readingRows = [];
  for (const panel of panels) {
    const name = wrap(panel.name, (right - left) / BOLD_WIDENING);
    addLinesOfText(svg, left, bottom + PANELS.gapAbove, name, { class: "name" });
    const top = bottom + PANELS.gapAbove + name.length * LINE_HEIGHT + calloutLayout.height;
    bottom = top + LINE_HEIGHT + barsHeight;
    const area = { left, right, top, bottom };
    const yScale = makeScale([0, panel.top], { fromPixel: bottom, toPixel: top + LINE_HEIGHT, padding: 0 });
    const scales = { x: xScale, y: yScale };

    addValueGrid(svg, yScale, area, chart.percent);
    for (const trace of tracesOf(panel)) {
      addTrace(svg, trace, scales, chart.width / 2);
    }
    addCallouts(svg, callouts, calloutLayout.labels, scales, area);
    addMark(svg, panel.mean, xScale, area);
    readingRows.push(readingRowOf(chart, tracesOf(panel), xScale, area));
  }
  const belowTicks = addHorizontalTicks(svg, xScale, bottom, false);
  const belowTitle = addHorizontalAxisTitle(svg, belowTicks, left, width, chart.xLabel);
  addLinesOfText(svg, 0, belowTitle, calloutLayout.key);
  return { height: belowTitle + calloutLayout.key.length * LINE_HEIGHT, traces, readingRows };
}
