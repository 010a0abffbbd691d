// The readout is the box that gives a chart's values under the pointer. What it shows is a reading:
//   title   where in the chart this is
//   values  a list of { trace, text }

const READOUT = {
  maxValues: 16,
  gapToPointer: 14,
  gapToEdge: 4,
  gapToRightEdge: 20, // leaves room for a scroll bar
};

const readout = document.getElementById("readout");
// How far the page was scrolled when the reading was taken.
let scrollAtReading = 0;

// Returns the i-th value of each trace that has one, for a reading.
function describeValues(chart, traces, i) {
  const format = (value) => formatNumber(value, chart.percent);
  return traces
    .filter((trace) => isPresent(trace.y[i]))
    .map((trace) => {
      let text = `${trace.name}: ${format(trace.y[i])}`;
      if (isPresent(trace.low?.[i])) {
        text += ` (${format(trace.low[i])} to ${format(trace.high[i])})`;
      }
      return { trace, text };
    });
}

// Shows a reading above and to the right of a place in the window, as far as the window allows.
function showReading(chart, reading, x, y) {
  scrollAtReading = scrollY;
  readout.hidden = false;
  readout.replaceChildren();
  addHTML(readout, "strong", reading.title);
  for (const { trace, text } of reading.values.slice(0, READOUT.maxValues)) {
    addSampleWithText(addHTML(readout, "div"), chart, trace, text);
  }
  const furthestRight = innerWidth - readout.offsetWidth - READOUT.gapToRightEdge;
  const left = Math.min(x + READOUT.gapToPointer, furthestRight);
  readout.style.left = `${Math.max(READOUT.gapToEdge, left)}px`;
  // The height is measured only after that, since the box's place decides how its lines wrap.
  const top = y - readout.offsetHeight - READOUT.gapToPointer;
  readout.style.top = `${Math.max(READOUT.gapToEdge, top)}px`;
}

function hideReading() {
  readout.hidden = true;
}

// Makes a chart show readings for the mouse and for touch.
function followPointer(svg, chart, readAt) {
  function read(event) {
    const corner = svg.getBoundingClientRect();
    const reading = readAt({ x: event.clientX - corner.left, y: event.clientY - corner.top });
    if (reading) {
      showReading(chart, reading, event.clientX, event.clientY);
    } else {
      hideReading();
    }
  }
  svg.addEventListener("pointermove", read);
  svg.addEventListener("pointerdown", read);
  svg.addEventListener("pointerleave", (event) => {
    // A finger leaves as soon as it is lifted, and its reading should stay.
    if (event.pointerType === "mouse") {
      hideReading();
    }
  });
}

// A scroll event comes a frame late, and must not end a reading that was taken after that scroll.
function hideReadingIfScrolled() {
  if (scrollY !== scrollAtReading) {
    hideReading();
  }
}
