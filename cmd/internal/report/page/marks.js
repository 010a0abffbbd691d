// Labels that point at a place in a chart.

const MARKS = {
  labelGap: 4,
  // The height in which a callout's line slants from its label to above its place.
  calloutBend: 24,
  gapBetweenCallouts: 8,
  gapAbovePlace: 4,
  // With less room than this for each, callouts are lettered, and their labels listed below the chart.
  minCalloutWidth: 90,
};

// Adds a vertical line across an area, with its label at the top, on the side that has room.
function addMark(svg, mark, xScale, area) {
  const x = xScale.toPixel(mark.x);
  if (x < area.left || x > area.right) {
    return;
  }
  const width = textWidth(mark.label);
  const fitsOnRight = x + MARKS.labelGap + width <= area.right;
  const left = fitsOnRight ? x + MARKS.labelGap : Math.max(area.left, x - MARKS.labelGap - width);
  addVerticalLine(svg, "mark", x, area.top, area.bottom);
  addSVG(svg, "rect", { class: "backing", x: left, y: area.top, width, height: LINE_HEIGHT });
  addLinesOfText(svg, left, area.top, [mark.label]);
}

// Lays out callouts side by side in equal slots, in the order of their places. So they cannot overlap,
// and their lines cannot cross. Returns:
//   labels  the lines of each label
//   height  the room that the labels and their slanting lines take above the chart
//   key     the lines to list below the chart, if the labels are only letters
function layOutCallouts(callouts, areaWidth, chartWidth) {
  if (callouts.length === 0) {
    return { labels: [], height: 0, key: [] };
  }
  const slotWidth = areaWidth / callouts.length;
  let labels = callouts.map((callout) => wrap(callout.label, slotWidth - MARKS.gapBetweenCallouts));
  let key = [];
  if (slotWidth < MARKS.minCalloutWidth) {
    const letter = (i) => String.fromCharCode("A".charCodeAt(0) + i);
    labels = callouts.map((_, i) => [letter(i)]);
    key = callouts.flatMap((callout, i) => wrap(`${letter(i)} at ${callout.label.replaceAll("\n", " ")}`, chartWidth));
  }
  const height = LINE_HEIGHT * largest(labels.map((lines) => lines.length)) + MARKS.calloutBend;
  return { labels, height, key };
}

// Adds the callouts' labels above an area, and their lines down into it.
function addCallouts(svg, callouts, labels, scales, area) {
  const labelsBottom = area.top - MARKS.calloutBend;
  const slotWidth = (area.right - area.left) / callouts.length;
  callouts.forEach((callout, i) => {
    const middle = area.left + (i + 0.5) * slotWidth;
    const top = labelsBottom - labels[i].length * LINE_HEIGHT;
    addLinesOfText(svg, middle, top, labels[i], { class: "callout", "text-anchor": "middle" });
    const x = scales.x.toPixel(callout.x);
    const y = scales.y.toPixel(callout.y) - MARKS.gapAbovePlace;
    const d = `M${middle} ${labelsBottom + MARKS.gapAbovePlace}L${x} ${area.top}V${y}`;
    addSVG(svg, "path", { class: "axis", d, "stroke-width": 0.6 });
  });
}
