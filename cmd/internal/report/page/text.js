// Writing numbers, and fitting text into the room that it has.

const CHART_FONT = "12px system-ui, sans-serif";
const READING_DIGITS = 5;

const measuringContext = document.createElement("canvas").getContext("2d");
measuringContext.font = CHART_FONT;

// Returns the width of a text in a chart, in pixels.
function textWidth(text) {
  return measuringContext.measureText(text).width;
}

// Cuts a text to a width. It keeps the end as well as the start, since a sweep's names differ at their ends.
function shorten(text, width) {
  const MIN_KEPT = 3;
  const characters = [...text];
  let shortened = text;
  for (let kept = characters.length - 1; kept >= MIN_KEPT && textWidth(shortened) > width; kept--) {
    const fromEnd = Math.floor(kept / 3);
    const start = characters.slice(0, kept - fromEnd).join("");
    const end = characters.slice(characters.length - fromEnd).join("");
    shortened = `${start}…${end}`;
  }
  return shortened;
}

// Writes a number, or a fraction as a percentage, with at most so many significant digits.
function formatNumber(value, asPercent, digits = READING_DIGITS) {
  const withoutTrailingZeros = (number) => String(Number(number.toPrecision(digits)));
  return asPercent ? `${withoutTrailingZeros(value * 100)}%` : withoutTrailingZeros(value);
}

// A missing value is null in a chart's description, and undefined where its whole list is missing.
function isPresent(value) {
  return value !== null && value !== undefined;
}
