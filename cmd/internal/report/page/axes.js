// Scales, the titles of axes, and the rows that dot charts and heat maps share. Lengths are in pixels.

// The room left at each end of an axis, as a share of its data's range.
const X_PADDING = 0.01;
const VALUE_PADDING = 0.04;

// Returns a linear scale that fits some values between two pixels:
//   toPixel(value)  where a value is drawn
//   ticks           the round values to label
function makeScale(values, { fromPixel, toPixel, includeZero = false, padding }) {
  const numbers = values.filter(isPresent);
  if (includeZero) {
    numbers.push(0);
  }
  const { low, high } = paddedRange(numbers, padding);
  const length = toPixel - fromPixel;
  return {
    toPixel: (value) => fromPixel + ((value - low) / (high - low)) * length,
    ticks: roundTicks(low, high, Math.abs(length)),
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
function roundTicks(low, high, axisLength) {
  const PIXELS_PER_TICK = 60;
  const STEPS_ON_SHORT_AXIS = 3;
  const smallestStep = (high - low) / Math.max(STEPS_ON_SHORT_AXIS, axisLength / PIXELS_PER_TICK);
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

function addHorizontalAxisTitle(svg, x, baseline, title) {
  addSVG(svg, "text", { class: "label", x, y: baseline, "text-anchor": "middle" }, title);
}

function addVerticalAxisTitle(svg, axisLength, title) {
  const BASELINE_X = 11;
  const transform = `translate(${BASELINE_X} ${axisLength / 2}) rotate(-90)`;
  addSVG(svg, "text", { class: "label", transform, "text-anchor": "middle" }, title);
}

// Returns the height of the middle of the n-th row on show.
function rowMiddle(n, rowHeight) {
  return (n + 0.5) * rowHeight;
}

// Writes the names of some rows, given by index, down the left side. Returns where the data may begin.
function addRowNames(svg, chart, rows, chartWidth, rowHeight) {
  const MIN_NAME_WIDTH = 24;
  const MAX_SHARE_OF_CHART = 0.4;
  const TITLE_ROOM = 20;
  const GAP = 8;
  const SLACK = 1; // so that rounding cannot make the widest name too wide for its own room
  const names = rows.map((row) => chart.rows[row]);
  const widestName = Math.max(MIN_NAME_WIDTH, ...names.map(textWidth));
  const nameWidth = Math.min(widestName, chartWidth * MAX_SHARE_OF_CHART);
  const left = nameWidth + (TITLE_ROOM + GAP);
  names.forEach((name, n) => {
    addTextBefore(svg, left - GAP, rowMiddle(n, rowHeight), shorten(name, nameWidth + SLACK));
  });
  const axisLength = rows.length * rowHeight;
  if (textWidth(chart.rowLabel) < axisLength) {
    addVerticalAxisTitle(svg, axisLength, chart.rowLabel);
  }
  return left;
}
