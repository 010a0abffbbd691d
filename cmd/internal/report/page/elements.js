// Making elements. Users' text only ever goes into textContent, so it can never become markup.

// Moves a text's baseline so that the middle of its letters is at a given height.
const TO_BASELINE = 4;

function addHTML(parent, tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(element);
}

function addSVG(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.textContent = text;
  return parent.appendChild(element);
}

// The look of these lines is set by their class, which is "grid" or "axis".
function addHorizontalLine(svg, className, y, left, right) {
  addSVG(svg, "path", { class: className, d: `M${left} ${y}H${right}` });
}

function addVerticalLine(svg, className, x, top, bottom) {
  addSVG(svg, "path", { class: className, d: `M${x} ${top}V${bottom}` });
}

function addCentredText(svg, x, baseline, text) {
  return addSVG(svg, "text", { x, y: baseline, "text-anchor": "middle" }, text);
}

// Adds a text that ends at x, with the middle of its letters at y.
function addTextBefore(svg, x, y, text) {
  addSVG(svg, "text", { x, y: y + TO_BASELINE, "text-anchor": "end" }, text);
}

// Adds lines of text, one below the other, from a top edge down.
function addLinesOfText(svg, x, top, lines, attributes = {}) {
  lines.forEach((line, n) => {
    addSVG(svg, "text", { x, y: top + (n + 0.5) * LINE_HEIGHT + TO_BASELINE, ...attributes }, line);
  });
}

function addButton(parent, text, onClick) {
  const button = addHTML(parent, "button", text);
  button.type = "button";
  button.addEventListener("click", onClick);
  return button;
}

// Returns the path around a rectangle.
function outline(left, top, width, height) {
  return `M${left} ${top}h${width}v${height}h${-width}z`;
}

// With a viewBox, a drawing is scaled down to a narrower sheet of paper, and not cut.
function setSize(svg, width, height) {
  svg.setAttribute("width", width);
  svg.setAttribute("height", height);
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
}
