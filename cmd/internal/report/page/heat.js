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
  nameBaseline: 15,
  namesHeight: 18,
  turnedNameGap: 5,
  turnedNameMargin: 8,
  turnedNameWidth: 13,
  maxNameLength: 110,
  // The title, below the names.
  titleBaseline: 16,
  titleHeight: 24,
};

function drawHeat(svg, chart, width) {
  const rows = shownIndices(chart.rows, chart.rowOwners);
  const columns = shownIndices(chart.columns, chart.columnOwners);
  const rowHeight = rows.length > HEAT.maxThickRows ? HEAT.thinRowHeight : HEAT.rowHeight;
  const left = addRowNames(svg, chart, rows, width, rowHeight);
  const columnWidth = Math.min(HEAT.maxColumnWidth, (width - left) / Math.max(1, columns.length));
  const bottom = rows.length * rowHeight;

  const valueAt = (row, column) => chart.traces[row]?.y[column];
  const values = rows.flatMap((row) => columns.map((column) => valueAt(row, column))).filter(isPresent);
  const low = Math.min(...values);
  const high = Math.max(...values);
  const shadeOf = (value) => (high > low ? (value - low) / (high - low) : 0);

  const widestName = Math.max(0, ...columns.map((column) => textWidth(chart.columns[column])));
  const namesAreTurned = widestName >= columnWidth - HEAT.nameMargin;
  const columnsPerName = Math.ceil(HEAT.turnedNameWidth / columnWidth);
  columns.forEach((column, n) => {
    const x = left + (n + 0.5) * columnWidth;
    if (n % columnsPerName === 0) {
      addColumnName(svg, chart.columns[column], x, bottom, namesAreTurned);
    }
    rows.forEach((row, m) => {
      const value = valueAt(row, column);
      if (isPresent(value)) {
        const cell = { middleX: x, top: m * rowHeight, width: columnWidth, height: rowHeight };
        addCell(svg, chart, cell, value, shadeOf(value));
      }
    });
  });

  const turnedNamesHeight = HEAT.turnedNameMargin + Math.min(widestName, HEAT.maxNameLength);
  const belowNames = bottom + (namesAreTurned ? turnedNamesHeight : HEAT.namesHeight);
  const title = values.length > 0 ? `${chart.xLabel}; ${describeShades(chart, low, high)}` : chart.xLabel;
  addHorizontalAxisTitle(svg, width / 2, belowNames + HEAT.titleBaseline, title);

  function readAt(pointer) {
    const row = rows[Math.floor(pointer.y / rowHeight)];
    const column = columns[Math.floor((pointer.x - left) / columnWidth)];
    const value = valueAt(row, column);
    if (!isPresent(value)) {
      return null;
    }
    const place = `${chart.rowLabel} ${chart.rows[row]}, ${chart.xLabel} ${chart.columns[column]}`;
    return { title: `${place}: ${formatNumber(value, chart.percent)}`, values: [] };
  }
  return { height: belowNames + HEAT.titleHeight, traces: [], readAt };
}

function addColumnName(svg, name, x, gridBottom, isTurned) {
  const text = shorten(name, HEAT.maxNameLength);
  if (isTurned) {
    const transform = `translate(${x + TO_BASELINE} ${gridBottom + HEAT.turnedNameGap}) rotate(-90)`;
    addSVG(svg, "text", { transform, "text-anchor": "end" }, text);
  } else {
    addCentredText(svg, x, gridBottom + HEAT.nameBaseline, text);
  }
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
