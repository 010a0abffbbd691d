// Scales, the titles of axes, and the rows that dot charts and heat maps share. Lengths are in pixels.

// The room left at each end of an axis, as a share of its data's range.
const X_PADDING = 0.01;
const VALUE_PADDING = 0.04;

// Returns a linear scale that fits some values between two pixels:
//   toPixel(value)  where a value is drawn
//   ticks           the round values to label
function makeScale(values, { fromPixel, toPixel, includeZero = false, padding, minStep = 0 }) {
  const numbers = values.filter(isPresent);
  if (includeZero) {
    numbers.push(0);
  }
  const { low, high } = paddedRange(numbers, padding);
  const length = toPixel - fromPixel;
  return {
    toPixel: (value) => fromPixel + ((value - low) / (high - low)) * length,
    ticks: roundTicks(low, high, Math.abs(length), minStep),
  };
}

// A range that starts at 0 gets no room below, so that bars stand on the axis.
function paddedRange(numbers, padding) {
  // There may be too many numbers to pass as arguments.
  const lowest = numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
  const highest = numbers.reduce((a, b) => Math.max(a, b), numbers[0] ?? 1);
  const isOneValue = lowest === highest;
  const room = isOneValue ? Math.max(Math.abs(highest) / 10, 0.5) : (highest - lowest) * padding;
  const startsAtZero = lowest === 0 && highest > 0;
  return { low: startsAtZero ? 0 : lowest - room, high: highest + room };
}

// Returns the multiples of a step of 1, 2 or 5 times a power of ten, as many as an axis has room for.
function roundTicks(low, high, axisLength, minStep) {
  const PIXELS_PER_TICK = 52;
  const STEPS_ON_SHORT_AXIS = 2.5;
  const mostSteps = Math.max(STEPS_ON_SHORT_AXIS, axisLength / PIXELS_PER_TICK);
  const smallestStep = Math.max((high - low) / mostSteps, minStep);
  const powerOfTen = 10 ** Math.floor(Math.log10(smallestStep));
  const step = [1, 2, 5, 10].map((multiple) => multiple * powerOfTen).find((size) => size >= smallestStep);
  const ticks = [];
  for (let n = Math.ceil(low / step); n * step <= high; n++) {
    ticks.push(n * step);
  }
  return ticks;
}

function formatTick(value, asPercent) {
  const DIGITS = 8; // enough for any tick, and too few to show the error in n * step
  return formatNumber(value, asPercent, DIGITS);
}

// Adds a title in the middle of a chart's width, from a top edge down. Returns its bottom edge.
function addHorizontalAxisTitle(svg, top, left, width, title) {
  const fitsUnderAxis = textWidth(title) <= width - left;
  const middle = fitsUnderAxis ? (left + width) / 2 : width / 2;
  const lines = wrap(title, width);
  addLinesOfText(svg, middle, top, lines, { class: "label", "text-anchor": "middle" });
  return top + lines.length * LINE_HEIGHT;
}

// Adds the title of the vertical axis above it, where it takes no width. Returns its bottom edge.
function addVerticalAxisTitle(svg, width, title) {
  const lines = wrap(title ?? "", width);
  addLinesOfText(svg, 0, 0, lines, { class: "label" });
  return lines.length * LINE_HEIGHT;
}

// Writes the ticks of a horizontal axis below a height. Returns their bottom edge.
function addHorizontalTicks(svg, scale, top, asPercent) {
  const TICK_LENGTH = 5;
  for (const tick of scale.ticks) {
    const x = scale.toPixel(tick);
    addVerticalLine(svg, "axis", x, top, top + TICK_LENGTH);
    addLinesOfText(svg, x, top + TICK_LENGTH, [formatTick(tick, asPercent)], { "text-anchor": "middle" });
  }
  return top + TICK_LENGTH + LINE_HEIGHT;
}

const TICK_LABEL_GAP = 6;

// Adds a line across an area for each tick of its vertical axis, with the value before it.
function addValueGrid(svg, scale, area, asPercent) {
  for (const tick of scale.ticks) {
    const y = scale.toPixel(tick);
    addHorizontalLine(svg, "grid", y, area.left, area.right);
    addTextBefore(svg, area.left - TICK_LABEL_GAP, y, formatTick(tick, asPercent));
  }
  addHorizontalLine(svg, "axis", area.bottom, area.left, area.right);
}

// The most of a chart's width that the names of its rows may take, and the gap after them.
const NAMES_SHARE = 0.36;
const NAMES_GAP = 8;

// Wraps the names of some rows, given by index, to go down the left side. Returns each name's lines, and
// where the data may begin.
function wrapRowNames(chart, rows, chartWidth) {
  const names = rows.map((row) => wrap(chart.rows[row], chartWidth * NAMES_SHARE));
  return { names, left: largest(names.flat().map(textWidth)) + NAMES_GAP + 1 };
}

function addRowName(svg, lines, left, middle) {
  const top = middle - (lines.length * LINE_HEIGHT) / 2;
  addLinesOfText(svg, left - NAMES_GAP, top, lines, { "text-anchor": "end" });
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
