// Reads the charts' values out, saves a chart, copies a command, and stacks tables that are too wide.
// The types are those of reading.go in package chart.
/** @typedef {{top: number, bottom: number, xs: number[], width: number}} Strip */
/** @typedef {{title: string, values: string[], roundness?: number}} Place */
/** @typedef {{names: string[], colours: string[], places: Place[]}} Readings */

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
const find = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));
/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
const findAll = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @type {(numbers: number[], wanted: number) => number} */
function indexOfNearest(numbers, wanted) {
  const distances = numbers.map((number) => Math.abs(number - wanted));
  return distances.indexOf(Math.min(...distances));
}

const readout = find(document, "#readout");
const cursor = document.createElementNS("http://www.w3.org/2000/svg", "path");
cursor.classList.add("cursor");

function hideReading() {
  readout.hidden = true;
  cursor.remove();
}

// Shows a place's values above and to the right of a point in the window, as far as the window allows.
// It returns them as a sentence.
/** @type {(readings: Readings, place: Place, x: number, y: number) => string} */
function showReading(readings, place, x, y) {
  const GAP = 14;
  const title = document.createElement("strong");
  title.textContent = place.title;
  readout.replaceChildren(title);
  place.values.forEach((value, i) => {
    if (value) {
      const line = /** @type {HTMLElement} */ (find(document, "#sample div").cloneNode(true));
      find(line, "circle").setAttribute("fill", readings.colours[i]);
      line.append(`${readings.names[i]}: ${value}`);
      readout.append(line);
    }
  });
  readout.hidden = false;
  readout.style.left = "0"; // Near the right edge, the box would be measured with its lines wrapped.
  const room = document.documentElement.clientWidth - readout.offsetWidth - GAP;
  readout.style.left = `${scrollX + clamp(x + GAP, 0, room)}px`;
  readout.style.top = `${scrollY + Math.max(y - readout.offsetHeight - GAP, 0)}px`;
  return [...readout.children].map((line) => line.textContent).join(". ");
}

// Lets a drawing be read by mouse, by touch and by keyboard.
/** @type {(plot: HTMLElement, readings: Readings[]) => void} */
function allowReading(plot, readings) {
  const svg = /** @type {SVGSVGElement} */ (plot.querySelector("svg"));
  /** @type {Strip[]} */
  const strips = JSON.parse(find(plot, "script").innerHTML);
  let row = 0;
  let column = 0;

  function moveCursor() {
    const { top, bottom, xs, width } = strips[row];
    cursor.setAttribute("d", `M${xs[column] - width / 2} ${top}h${width}V${bottom}h${-width}z`);
    svg.append(cursor);
  }

  /** @param {PointerEvent} event */
  function readAtPointer(event) {
    const box = svg.getBoundingClientRect();
    const zoom = box.width / svg.viewBox.baseVal.width;
    const x = (event.clientX - box.left) / zoom;
    const y = (event.clientY - box.top) / zoom;
    row = indexOfNearest(strips.map((strip) => clamp(y, strip.top, strip.bottom)), y);
    const { xs } = strips[row];
    const { places } = readings[row];
    // People ask about round scores, and a finger cannot hit one pixel.
    const reach = event.pointerType === "mouse" ? 3 : 10;
    const near = [...xs.keys()].filter((i) => Math.abs(xs[i] - x) <= reach);
    column = indexOfNearest(xs, x);
    for (const i of near) {
      if ((places[i].roundness ?? 0) > (places[column].roundness ?? 0)) {
        column = i;
      }
    }
    moveCursor();
    showReading(readings[row], places[column], event.clientX, event.clientY);
  }

  function readAtCursor() {
    moveCursor();
    cursor.scrollIntoView({ block: "nearest" });
    const box = cursor.getBoundingClientRect();
    const sentence = showReading(readings[row], readings[row].places[column], box.left + box.width / 2, box.top);
    find(document, "#spoken").textContent = sentence;
  }

  /** @param {KeyboardEvent} event */
  function moveByKey(event) {
    const step = event.shiftKey ? 10 : 1;
    const along = { ArrowLeft: -step, ArrowRight: step, Home: -Infinity, End: Infinity }[event.key];
    const down = { ArrowUp: -step, ArrowDown: step }[event.key];
    if (event.key === "Escape") {
      hideReading();
    }
    if (!(along || down) || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const { xs } = strips[row];
    if (along && xs.length > 1) {
      column = clamp(column + along, 0, xs.length - 1);
    } else {
      row = clamp(row + (down ?? along ?? 0), 0, strips.length - 1);
      column = indexOfNearest(strips[row].xs, xs[column]);
    }
    event.preventDefault();
    readAtCursor();
  }

  plot.addEventListener("pointermove", readAtPointer);
  plot.addEventListener("pointerdown", readAtPointer);
  // A finger leaves as soon as it is lifted, and its reading should stay.
  plot.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && hideReading());
  plot.addEventListener("pointercancel", hideReading);
  plot.addEventListener("keydown", moveByKey);
  // A click gives the focus too, but has its own reading. The Tab key is let go once the focus has come.
  plot.addEventListener("keyup", (event) => event.key === "Tab" && readAtCursor());
  plot.addEventListener("blur", () => svg.contains(cursor) && hideReading());
}

// Returns the address of the drawing on show, as a file: light, and with the titles that the page cuts off.
/** @param {HTMLElement} figure */
function pictureOf(figure) {
  hideReading();
  const [shown] = findAll(figure, ".plot").filter((plot) => plot.offsetWidth > 0);
  const text = new XMLSerializer().serializeToString(find(shown, "svg"));
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
}

/** @param {string} picture */
async function asPNG(picture) {
  const MAX_PIXELS = 16000; // Browsers refuse a canvas with a longer side.
  const image = new Image();
  image.src = picture;
  await image.decode();
  const zoom = Math.min(2, MAX_PIXELS / image.height);
  const canvas = document.createElement("canvas");
  canvas.width = image.width * zoom;
  canvas.height = image.height * zoom;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL();
}

/** @type {(name: string, address: string) => void} */
function download(name, address) {
  const link = document.createElement("a");
  link.download = name;
  link.href = address;
  link.click();
}

// The text is selected first, so that the reader can still copy it where the browser refuses to.
/** @param {HTMLElement} button */
async function copyTextBefore(button) {
  const text = /** @type {HTMLElement} */ (button.previousElementSibling);
  getSelection()?.selectAllChildren(text);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    button.textContent = "Selected: copy it yourself";
  }
}

// Stacks the tables that do not fit their box. See .stacked in the style.
function fitTables() {
  for (const box of findAll(document, ".scroll")) {
    box.classList.remove("stacked");
    box.classList.toggle("stacked", box.scrollWidth > box.clientWidth);
  }
}

for (const figure of findAll(document, "figure")) {
  /** @type {Readings[] | null} */
  const readings = JSON.parse(find(figure, ".readings").innerHTML);
  if (readings) {
    findAll(figure, ".plot").forEach((plot) => allowReading(plot, readings));
  }
  find(figure, ".save-svg").onclick = () => download(`${figure.id}.svg`, pictureOf(figure));
  find(figure, ".save-png").onclick = async () => download(`${figure.id}.png`, await asPNG(pictureOf(figure)));
}
for (const button of findAll(document, ".copy")) {
  button.onclick = () => copyTextBefore(button);
}
addEventListener("resize", fitTables);
matchMedia("print").addEventListener("change", fitTables);
fitTables();
