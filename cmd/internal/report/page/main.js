// Draws the charts and works the controls. Charts are drawn here, and not copied from the SVG files, so
// that they take the width that the page has, and their text stays legible on a phone.

// The charts' descriptions. Package chart's type Chart says what their fields mean.
const charts = JSON.parse(document.getElementById("charts").textContent);
const checkboxes = [...document.querySelectorAll("#toggles input")];

// Each of these takes an empty svg element, a description and a width. It draws the chart, and returns:
//   height       the height that it needs
//   traces       the traces that it drew, for the legend
//   readingRows  what the readout can show of it
const DRAW_BY_KIND = { lines: drawLines, panels: drawPanels, dots: drawDots, heat: drawHeat };

// About what a sheet of A4 or Letter has between its margins.
const PAPER_WIDTH = 680;

function drawChart(chart, width) {
  const BOTTOM_MARGIN = 2;
  const figure = document.getElementById(chart.file);
  const plot = figure.querySelector(".plot");
  plot.replaceChildren();
  // As an application, it gets the arrow keys from a screen reader.
  const svg = addSVG(plot, "svg", {
    role: "application",
    "aria-roledescription": "chart",
    "aria-label": `${chart.title}. The arrow keys read its values.`,
  });
  const drawn = DRAW_BY_KIND[chart.kind](svg, chart, width);
  setSize(svg, width, Math.ceil(drawn.height + BOTTOM_MARGIN));
  allowReading(svg, chart, drawn.readingRows);

  const legend = figure.querySelector(".legend");
  legend.replaceChildren();
  for (const trace of legendTraces(drawn.traces)) {
    addSampleWithText(addHTML(legend, "span"), chart, trace, trace.name);
  }
  const someAreLeftOut = drawn.traces.length > 0 && drawn.traces.length < unhiddenTraces(chart).length;
  figure.querySelector(".left-out").textContent = someAreLeftOut ? describeSelection(chart) : "";
  addActions(figure, chart, drawn.traces, someAreLeftOut);
}

// Says which strategies a chart draws, when those that are checked are too many.
function describeSelection(chart) {
  if (choices.hiddenOwners.size === 0) {
    return chart.selection;
  }
  const checked = checkboxes.length - choices.hiddenOwners.size;
  return `${THEME.colours} of the ${checked} chosen strategies are drawn.`;
}

function addActions(figure, chart, drawnTraces, someAreLeftOut) {
  const actions = figure.querySelector(".actions");
  actions.replaceChildren();
  const picture = () => standalonePicture(chart, figure, drawnTraces);
  addButton(actions, "Save as SVG", () => saveSVG(chart, picture())).className = "save-svg";
  addButton(actions, "Save as PNG", () => savePNG(chart, picture())).className = "save-png";
  if (someAreLeftOut) {
    addButton(actions, "Draw them all", () => {
      choices.overlayAll = true;
      redraw();
      figure.querySelector(".plot svg").focus(); // The button that had the focus is gone.
    });
  }
  addHTML(actions, "span", "Arrow keys read the values; Shift takes longer steps.").className = "keys";
}

// Brings the tables and the charts into line with the checkboxes, and with the page's width.
function redraw() {
  const unchecked = checkboxes.filter((checkbox) => !checkbox.checked);
  choices.hiddenOwners = new Set(unchecked.map((checkbox) => Number(checkbox.value)));
  for (const element of document.querySelectorAll("[data-owner]")) {
    element.hidden = !isShown(Number(element.dataset.owner));
  }
  fitTables();
  drawCharts(document.querySelector("main").clientWidth);
}

function drawCharts(width) {
  hideReading();
  for (const chart of charts) {
    drawChart(chart, width);
  }
}

function setAllCheckboxes(checked) {
  for (const checkbox of checkboxes) {
    checkbox.checked = checked;
  }
  redraw();
}

for (const checkbox of checkboxes) {
  checkbox.style.accentColor = paletteColour(Number(checkbox.dataset.colour));
  checkbox.addEventListener("change", redraw);
}
// A page with one strategy has no controls.
document.getElementById("show-all")?.addEventListener("click", () => setAllCheckboxes(true));
document.getElementById("show-none")?.addEventListener("click", () => setAllCheckboxes(false));

// The page's height changes with each drawing, and that needs no new one.
let drawnWidth = 0;
function redrawIfResized() {
  const width = document.querySelector("main").clientWidth;
  if (width !== drawnWidth) {
    drawnWidth = width;
    redraw();
  }
}
// An observer must not change the size of what it observes, so the drawing waits for the next frame.
new ResizeObserver(() => requestAnimationFrame(redrawIfResized)).observe(document.querySelector("main"));
addEventListener("scroll", followScroll);

addEventListener("beforeprint", () => {
  fitTables(PAPER_WIDTH);
  drawCharts(PAPER_WIDTH);
});
addEventListener("afterprint", () => {
  drawnWidth = 0;
  redrawIfResized();
});

redrawIfResized();
