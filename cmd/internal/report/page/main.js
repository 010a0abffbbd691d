// Draws the charts and works the controls. Charts are drawn here, and not copied from the SVG files, so
// that they take the width that the page has, and their text stays legible on a phone.

// The charts' descriptions. Package chart's type Chart says what their fields mean.
const charts = JSON.parse(document.getElementById("charts").textContent);
const checkboxes = [...document.querySelectorAll("#toggles input")];

// Each of these takes an empty svg element, a description and a width. It draws the chart, and returns:
//   height            the height that it needs
//   traces            the traces that it drew, for the legend
//   readAt({ x, y })  the reading at a place in the svg, or null
const DRAW_BY_KIND = { lines: drawLines, dots: drawDots, heat: drawHeat };

function drawChart(chart) {
  const figure = document.getElementById(chart.file);
  const plot = figure.querySelector(".plot");
  const width = plot.clientWidth;
  plot.replaceChildren();
  const svg = addSVG(plot, "svg", { width, role: "img", "aria-label": chart.title });
  const drawn = DRAW_BY_KIND[chart.kind](svg, chart, width);
  svg.setAttribute("height", drawn.height);
  drawLegend(figure.querySelector(".legend"), chart, drawn.traces);
  followPointer(svg, chart, drawn.readAt);
}

function drawLegend(legend, chart, drawnTraces) {
  legend.replaceChildren();
  for (const trace of drawnTraces) {
    if (!trace.unlisted) {
      addSampleWithText(addHTML(legend, "span"), chart, trace, trace.name);
    }
  }
  const someAreLeftOut = drawnTraces.length > 0 && drawnTraces.length < unhiddenTraces(chart).length;
  if (someAreLeftOut) {
    const button = addHTML(legend, "button", "Overlay the rest");
    button.type = "button";
    button.addEventListener("click", () => {
      choices.overlayAll = true;
      redraw();
    });
  }
}

// Brings the tables and the charts into line with the checkboxes.
function redraw() {
  const unchecked = checkboxes.filter((checkbox) => !checkbox.checked);
  choices.hiddenOwners = new Set(unchecked.map((checkbox) => Number(checkbox.value)));
  for (const element of document.querySelectorAll("[data-owner]")) {
    element.hidden = !isShown(Number(element.dataset.owner));
  }
  charts.forEach(drawChart);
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

// A phone changes the window's height as it scrolls, and that needs no new drawing.
let drawnWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== drawnWidth) {
    drawnWidth = innerWidth;
    redraw();
  }
});
addEventListener("scroll", hideReadingIfScrolled);

redraw();
