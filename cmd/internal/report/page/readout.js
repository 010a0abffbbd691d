// The readout is the box that gives a chart's values, under the pointer or at the keyboard's cursor.
// What it shows is a reading:
//   title   where in the chart this is
//   values  a list of { trace, text }
//   cursor  the path that marks the place in the chart
//
// A chart's readings are in rows, from the top down. Each row has:
//   middle   its height in the chart
//   xs       the places of its readings, from left to right
//   read(i)  the reading at xs[i]

const READOUT = {
  maxValues: 16,
  gapToPointer: 14,
  gapToEdge: 4,
  gapToRightEdge: 20, // leaves room for a scroll bar
};

const readout = document.getElementById("readout");
// How far the page was scrolled when the reading was taken.
let scrollAtReading = 0;
// The element that marks the reading's place in its chart.
let cursorOnShow = null;
// If the reading was taken by keyboard, a function that shows it again beside its cursor.
let showAgain = null;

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
  cursorOnShow?.remove();
  showAgain = null;
}

// Lets a chart be read by mouse, by touch and by keyboard.
function allowReading(svg, chart, allRows) {
  const rows = allRows.filter((row) => row.xs.length > 0);
  if (rows.length === 0) {
    return;
  }
  const place = { row: 0, column: 0 };

  function takeReading() {
    hideReading();
    const reading = rows[place.row].read(place.column);
    cursorOnShow = addSVG(svg, "path", { class: "cursor", d: reading.cursor });
    return reading;
  }

  function readAtPointer(event) {
    const corner = svg.getBoundingClientRect();
    const middles = rows.map((row) => row.middle);
    place.row = indexOfNearest(middles, event.clientY - corner.top);
    place.column = indexOfNearest(rows[place.row].xs, event.clientX - corner.left);
    showReading(chart, takeReading(), event.clientX, event.clientY);
  }

  function readAtCursor() {
    const reading = takeReading();
    cursorOnShow.scrollIntoView({ block: "nearest" });
    showAgain = () => {
      const x = svg.getBoundingClientRect().left + rows[place.row].xs[place.column];
      showReading(chart, reading, x, cursorOnShow.getBoundingClientRect().top);
    };
    showAgain();
    const sentences = [reading.title, ...reading.values.map((value) => value.text)];
    document.getElementById("spoken").textContent = sentences.join(". ");
  }

  svg.setAttribute("tabindex", 0);
  svg.addEventListener("pointermove", readAtPointer);
  svg.addEventListener("pointerdown", readAtPointer);
  svg.addEventListener("pointerleave", (event) => {
    // A finger leaves as soon as it is lifted, and its reading should stay.
    if (event.pointerType === "mouse") {
      hideReading();
    }
  });
  // A click gives the focus too, but has its own reading. The Tab key is let go once the focus has come.
  svg.addEventListener("keyup", (event) => {
    if (event.key === "Tab") {
      readAtCursor();
    }
  });
  svg.addEventListener("blur", () => {
    if (cursorOnShow?.parentNode === svg) {
      hideReading();
    }
  });
  svg.addEventListener("keydown", (event) => {
    const isBrowserShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (event.key === "Escape") {
      hideReading();
    } else if (!isBrowserShortcut && moveByKey(place, rows, event)) {
      event.preventDefault();
      readAtCursor();
    }
  });
}

// Moves a place among the rows of readings, and returns whether the key is one that does so.
function moveByKey(place, rows, event) {
  const LONG_STEP = 10;
  const step = event.shiftKey ? LONG_STEP : 1;
  const move = {
    ArrowLeft: { along: -step },
    ArrowRight: { along: step },
    Home: { along: -Infinity },
    End: { along: Infinity },
    ArrowUp: { down: -step },
    ArrowDown: { down: step },
  }[event.key];
  if (!move) {
    return false;
  }
  const within = (index, list) => Math.min(Math.max(index, 0), list.length - 1);
  const xs = rows[place.row].xs;
  const hasOneColumn = xs.length === 1;
  if (move.along && !hasOneColumn) {
    place.column = within(place.column + move.along, xs);
  } else {
    place.row = within(place.row + (move.down ?? move.along), rows);
    place.column = indexOfNearest(rows[place.row].xs, xs[place.column]);
  }
  return true;
}

// A scroll ends a pointer's reading, and the keyboard's moves with its chart. A scroll event comes a frame
// late, and must not end a reading that was taken after that scroll.
function followScroll() {
  if (showAgain) {
    showAgain();
  } else if (scrollY !== scrollAtReading) {
    hideReading();
  }
}
