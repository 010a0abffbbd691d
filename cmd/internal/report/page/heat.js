// Charts of the kind "heat". A cell's shade runs from 0, for the lowest value on show, to 1.

const HEAT = {
  rowHeight: 28,
  thinRowHeight: 18,
  maxThickRows: 16,
  maxColumnWidth: 110,
  cellGap: 1,
  cellTextMargin: 2,
  decimalAboveWidth: 44, // A column that is wider has room for a decimal.
  // The names of the columns, below the grid. They are turned on their side unless all fit.
  nameMargin: 4,
  turnedNameWidth: 13,
};

function drawHeat(svg, chart, width) {
  const rows = shownIndices(chart.rows, chart.rowOwners);
  const columns = shownIndices(chart.columns, chart.columnOwners);
  const { names, left } = wrapRowNames(chart, rows, width);
  const rowHeight = Math.max(
    rows.length > HEAT.maxThickRows ? HEAT.thinRowHeight : HEAT.rowHeight,
    LINE_HEIGHT * largest(names.map((lines) => lines.length)),
  );
  const columnWidth = Math.min(HEAT.maxColumnWidth, (width - left) / Math.max(1, columns.length));
  const top = addVerticalAxisTitle(svg, width, chart.rowLabel);
  const bottom = top + rows.length * rowHeight;
  const cellAt = (m, n) => ({
    middleX: left + (n + 0.5) * columnWidth,
    top: top + m * rowHeight,
    width: columnWidth,
    height: rowHeight,
  });

  const valueAt = (row, column) => chart.traces[row].y[column];
  const values = rows.flatMap((row) => columns.map((column) => valueAt(row, column))).filter(isPresent);
  const low = Math.min(...values);
  const high = Math.max(...values);
  const shadeOf = (value) => (high > low ? (value - low) / (high - low) : 0);

  rows.forEach((row, m) => {
    addRowName(svg, names[m], left, top + (m + 0.5) * rowHeight);
    columns.forEach((column, n) => {
      const value = valueAt(row, column);
      if (isPresent(value)) {
        addCell(svg, chart, cellAt(m, n), value, shadeOf(value));
      }
    });
  });
  const columnNames = columns.map((column) => chart.columns[column]);
  const belowNames = addColumnNames(svg, columnNames, left, columnWidth, bottom + HEAT.nameMargin);
  const title = values.length > 0 ? `${chart.xLabel}; ${describeShades(chart, low, high)}` : chart.xLabel;

  const readingRows = rows.map((row, m) => ({
    middle: top + (m + 0.5) * rowHeight,
    xs: columns.map((_, n) => cellAt(m, n).middleX),
    read(n) {
      const value = valueAt(row, columns[n]);
      const cell = cellAt(m, n);
      const place = `${chart.rowLabel} ${chart.rows[row]}, ${chart.xLabel.toLowerCase()} ${columnNames[n]}`;
      return {
        title: `${place}: ${isPresent(value) ? formatNumber(value, chart.percent) : "none"}`,
        values: [],
        cursor: outline(cell.middleX - cell.width / 2, cell.top, cell.width, cell.height),
      };
    },
  }));
  const height = addHorizontalAxisTitle(svg, belowNames + HEAT.nameMargin, 0, width, title);
  return { height, traces: [], readingRows };
}

// Writes the columns' names from a top edge down, and returns their bottom edge.
function addColumnNames(svg, names, left, columnWidth, top) {
  const widest = largest(names.map(textWidth));
  const areTurned = widest >= columnWidth - HEAT.nameMargin;
  const columnsPerName = Math.ceil(HEAT.turnedNameWidth / columnWidth);
  for (let n = 0; n < names.length; n += columnsPerName) {
    const x = left + (n + 0.5) * columnWidth;
    if (areTurned) {
      const transform = `translate(${x + TO_BASELINE} ${top}) rotate(-90)`;
      addSVG(svg, "text", { transform, "text-anchor": "end" }, names[n]);
    } else {
      addLinesOfText(svg, x, top, [names[n]], { "text-anchor": "middle" });
    }
  }
  return top + (areTurned ? widest : LINE_HEIGHT);
}

// Shades a cell, and writes its value there if it fits.
function addCell(svg, chart, cell, value, shade) {
  addSVG(svg, "rect", {
    x: cell.middleX - cell.width / 2,
    y: cell.top,
    width: Math.max(1, cell.width - HEAT.cellGap),
    height: cell.height - HEAT.cellGap,
    fill: heatColour(shade),
  });
  const decimals = cell.width > HEAT.decimalAboveWidth ? 1 : 0;
  const text = chart.percent ? `${(value * 100).toFixed(decimals)}%` : value.toFixed(decimals);
  if (textWidth(text) < cell.width - HEAT.cellTextMargin) {
    const element = addCentredText(svg, cell.middleX, cell.top + cell.height / 2 + TO_BASELINE, text);
    // The cells are the same on a dark page, so their text does not follow the page's colour.
    element.setAttribute("style", `fill: ${shade > THEME.whiteTextAbove ? "#fff" : "#111"}`);
  }
}

function heatColour(shade) {
  const channels = THEME.heatLowest.map((from, i) => from + (THEME.heatHighest[i] - from) * shade);
  return `rgb(${channels.join(" ")})`;
}

function describeShades(chart, low, high) {
  const DIGITS = 3;
  const from = formatNumber(low, chart.percent, DIGITS);
  const to = formatNumber(high, chart.percent, DIGITS);
  return `${chart.valueLabel.toLowerCase()} from ${from} (light) to ${to} (dark)`;
}
