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
