// Writing numbers, and fitting text into the room that it has.

const CHART_FONT = "12px system-ui, sans-serif";
const LINE_HEIGHT = 15;
const READING_DIGITS = 4;
// Bold text is up to this much wider than the text that is measured.
const BOLD_WIDENING = 1.15;

const measuringContext = document.createElement("canvas").getContext("2d");
measuringContext.font = CHART_FONT;

// Returns the width of a text in a chart, in pixels.
function textWidth(text) {
  return measuringContext.measureText(text).width;
}

// Breaks a text into lines that fit a width, and at its own line breaks. Nothing is left out.
function wrap(text, width) {
  const lines = [];
  for (const paragraph of text.split("\n")) {
    let rest = paragraph.trim();
    while (rest !== "") {
      const end = firstLineEnd(rest, width);
      lines.push(rest.slice(0, end).trim());
      rest = rest.slice(end).trim();
    }
  }
  return lines;
}

// A line ends at the last space that fits. Without one, as in Japanese, it ends at the last character
// that fits, and has at least one.
function firstLineEnd(text, width) {
  if (textWidth(text) <= width) {
    return text.length;
  }
  let end = 0;
  let lastSpace = 0;
  for (const character of text) {
    if (character === " ") {
      lastSpace = end;
    }
    if (end > 0 && textWidth(text.slice(0, end + character.length)) > width) {
      return lastSpace || end;
    }
    end += character.length;
  }
  return end;
}

// Returns the highest of some numbers, or 0. They may be too many to pass to Math.max as arguments.
function largest(numbers) {
  return numbers.reduce((a, b) => Math.max(a, b), 0);
}

// Writes a number, or a fraction as a percentage, with at most so many significant digits.
// Digits before the point are always kept.
function formatNumber(value, asPercent, digits = READING_DIGITS) {
  const withoutTrailingZeros = (number) =>
    String(Math.abs(number) >= 10 ** digits ? Math.round(number) : Number(number.toPrecision(digits)));
  return asPercent ? `${withoutTrailingZeros(value * 100)}%` : withoutTrailingZeros(value);
}

// A missing value is null in a chart's description, and undefined where its whole list is missing.
function isPresent(value) {
  return value !== null && value !== undefined;
}
