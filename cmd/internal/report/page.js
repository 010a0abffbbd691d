"use strict";
// Draws the charts at the width that the page has, so their text stays legible on a phone.
// Users' text only ever goes into textContent.
(() => {
  const COLOURS = 8;
  const charts = JSON.parse(document.getElementById("charts").textContent);
  const boxes = [...document.querySelectorAll("#toggles input")];
  const readout = document.getElementById("readout");
  const hidden = new Set();
  // Overlaying more traces than there are colours helps nobody, so the rest wait to be asked for.
  let overlayAll = false;
  // A scroll event comes a frame late, and must not end a reading that was taken after that scroll.
  let readAtScroll = 0;

  const visible = (owner) => !hidden.has(owner);
  const colour = (trace) => (trace.style === "exact" ? "var(--ink)" : `var(--c${trace.colour % COLOURS})`);
  const dashes = (trace) => (trace.style === "level" ? "6 4" : ["", "6 3", "2 3", "9 3 2 3"][Math.floor(trace.colour / COLOURS) % 4]);
  const present = (values) => values.filter((value) => value !== null && value !== undefined);

  function overlaid(chart) {
    const traces = chart.traces.filter((trace) => visible(trace.owner));
    const first = [...new Set(traces.map((trace) => trace.colour))].sort((a, b) => a - b).slice(0, COLOURS);
    return overlayAll ? traces : traces.filter((trace) => first.includes(trace.colour));
  }

  function add(parent, tag, attributes = {}, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = text;
    return parent.appendChild(element);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = "12px system-ui, sans-serif";
  const widthOf = (text) => ruler.measureText(text).width;

  function shorten(text, room) {
    const letters = [...text];
    for (let keep = letters.length - 1; widthOf(text) > room && keep > 2; keep--) {
      const tail = Math.floor(keep / 3);
      text = letters.slice(0, keep - tail).join("") + "…" + letters.slice(letters.length - tail).join("");
    }
    return text;
  }

  function format(value, percent, digits = 5) {
    return String(Number((percent ? value * 100 : value).toPrecision(digits))) + (percent ? "%" : "");
  }

  function scale(values, from, to, zero, room) {
    values = present(values).concat(zero ? [0] : []);
    let low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
    let high = values.reduce((a, b) => Math.max(a, b), values[0] ?? 1);
    const pad = (high - low) * room || Math.max(Math.abs(high) / 10, 0.5);
    [low, high] = [low === 0 && high > 0 ? 0 : low - pad, high + pad];
    const place = (value) => from + ((value - low) / (high - low)) * (to - from);
    const rough = (high - low) / Math.max(3, Math.abs(to - from) / 60);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough);
    place.ticks = [];
    for (let n = Math.ceil(low / step); n * step <= high; n++) place.ticks.push(n * step);
    return place;
  }

  function dot(parent, trace, x, y) {
    const shapes = ["m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m-3.5-3.5h7v7h-7z", "m0-4.5l4.5 8h-9z"];
    const hollow = trace.colour % 6 >= 3;
    add(parent, "path", { d: `M${x} ${y}${shapes[trace.colour % 3]}`, fill: hollow ? "none" : colour(trace), stroke: colour(trace), "stroke-width": hollow ? 1.6 : 0 });
  }

  function key(parent, chart, trace, text) {
    const svg = add(parent, "svg", { width: 20, height: 12 });
    if (chart.kind === "dots") dot(svg, trace, 10, 6);
    else add(svg, "path", { d: "M0 6h20", stroke: colour(trace), "stroke-width": { bars: 10, exact: 1 }[trace.style] ?? 2, "stroke-dasharray": dashes(trace) });
    parent.append(text);
  }

  function reading(chart, trace, i) {
    const interval = trace.low?.[i] === null || !trace.low ? "" : ` (${format(trace.low[i], chart.percent)} to ${format(trace.high[i], chart.percent)})`;
    return { trace, text: `${trace.name}: ${format(trace.y[i], chart.percent)}${interval}` };
  }

  // Each kind of chart returns its height, its legend, and what to read out at a place.
  function lines(svg, chart, width) {
    const traces = overlaid(chart);
    const height = Math.min(380, Math.max(260, width / 2));
    const [left, bottom, half] = [62, height - 42, (chart.width ?? 0) / 2];
    const x = scale(traces.flatMap((t) => [t.x[0] - half, t.x.at(-1) + half]), left, width - 14, false, 0.01);
    const y = scale(traces.flatMap((t) => [...t.y, ...(t.low ?? []), ...(t.high ?? [])]), bottom, 8, chart.zero, 0.04);
    for (const tick of y.ticks) {
      add(svg, "path", { class: "grid", d: `M${left} ${y(tick)}H${width - 14}` });
      add(svg, "text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, format(tick, chart.percent, 8));
    }
    for (const tick of x.ticks) {
      add(svg, "path", { class: "axis", d: `M${x(tick)} ${bottom}v5` });
      add(svg, "text", { x: x(tick), y: bottom + 18, "text-anchor": "middle" }, format(tick, false, 8));
    }
    add(svg, "path", { class: "axis", d: `M${left} ${bottom}H${width - 14}` });
    add(svg, "text", { class: "label", x: (left + width) / 2, y: height - 5, "text-anchor": "middle" }, chart.xLabel);
    add(svg, "text", { class: "label", transform: `translate(11 ${bottom / 2}) rotate(-90)`, "text-anchor": "middle" }, chart.valueLabel);
    for (const trace of traces) {
      const offsets = trace.style === "steps" || trace.style === "bars" ? [-half, half] : [0];
      const path = (values) => values.flatMap((value, i) => (value === null ? [] : offsets.map((offset) => `${x(trace.x[i] + offset)},${y(value)}`)));
      const fill = (low, high, opacity) => add(svg, "polygon", { points: [...path(high), ...path(low).reverse()].join(" "), fill: colour(trace), opacity });
      if (trace.low) fill(trace.low, trace.high, 0.2);
      if (trace.style === "bars") fill(trace.y.map(() => 0), trace.y, 0.6);
      else add(svg, "polyline", { points: path(trace.y).join(" "), fill: "none", stroke: colour(trace), "stroke-width": trace.style === "exact" ? 0.8 : 1.8, "stroke-dasharray": dashes(trace) });
      if (trace.style === "points" || trace.y.length === 1) trace.y.forEach((value, i) => dot(svg, trace, x(trace.x[i]), y(value)));
    }
    const cursor = add(svg, "path", { class: "axis" });
    const read = (px) => {
      const xs = traces[0]?.x ?? [];
      const i = xs.reduce((best, value, j) => (Math.abs(x(value) - px) < Math.abs(x(xs[best]) - px) ? j : best), 0);
      if (!xs.length) return null;
      cursor.setAttribute("d", `M${x(xs[i])} 8V${bottom}`);
      return { title: `${chart.xLabel} ${xs[i]}`, readings: traces.filter((t) => t.y[i] !== null).map((t) => reading(chart, t, i)) };
    };
    return { height, legend: traces, read };
  }

  const shownOf = (names, owners) => names.map((_, i) => i).filter((i) => !owners || visible(owners[i]));

  function labelRows(svg, chart, rows, width, pitch) {
    const left = Math.min(width * 0.4, Math.max(24, ...rows.map((row) => widthOf(chart.rows[row])))) + 28;
    rows.forEach((row, place) => add(svg, "text", { x: left - 8, y: (place + 0.5) * pitch + 4, "text-anchor": "end" }, shorten(chart.rows[row], left - 27)));
    if (rows.length * pitch > widthOf(chart.rowLabel)) {
      add(svg, "text", { class: "label", transform: `translate(11 ${(rows.length * pitch) / 2}) rotate(-90)`, "text-anchor": "middle" }, chart.rowLabel);
    }
    return left;
  }

  function dots(svg, chart, width) {
    const [traces, rows] = [overlaid(chart), shownOf(chart.rows, chart.rowOwners)];
    const pitch = 20 + 2 * Math.min(traces.length, 12);
    const [left, bottom] = [labelRows(svg, chart, rows, width, pitch), rows.length * pitch];
    const x = scale(traces.flatMap((t) => rows.flatMap((row) => [t.y[row], t.low?.[row], t.high?.[row]])), left + 4, width - 18, chart.zero, 0.04);
    for (const tick of x.ticks) {
      add(svg, "path", { class: tick === 0 ? "axis" : "grid", d: `M${x(tick)} 0V${bottom}` });
      add(svg, "text", { x: x(tick), y: bottom + 16, "text-anchor": "middle" }, format(tick, chart.percent, 8));
    }
    add(svg, "text", { class: "label", x: (left + width) / 2, y: bottom + 34, "text-anchor": "middle" }, chart.valueLabel);
    rows.forEach((row, place) => {
      add(svg, "path", { class: "grid", d: `M${left} ${(place + 0.5) * pitch}H${width - 18}` });
      traces.forEach((trace, n) => {
        const y = (place + 0.5 + ((2 * n - traces.length + 1) * 0.3) / traces.length) * pitch;
        if (present([trace.low?.[row]]).length) add(svg, "path", { d: `M${x(trace.low[row])} ${y}H${x(trace.high[row])}`, stroke: colour(trace), "stroke-width": 2 });
        if (trace.y[row] !== null) dot(svg, trace, x(trace.y[row]), y);
      });
    });
    const read = (_, py) => {
      const row = rows[Math.floor(py / pitch)];
      return row === undefined ? null : { title: chart.rows[row], readings: traces.filter((t) => t.y[row] !== null).map((t) => reading(chart, t, row)) };
    };
    return { height: bottom + 40, legend: traces, read };
  }

  function heat(svg, chart, width) {
    const [rows, columns] = [shownOf(chart.rows, chart.rowOwners), shownOf(chart.columns, chart.columnOwners)];
    const pitch = rows.length > 16 ? 18 : 28;
    const [left, bottom] = [labelRows(svg, chart, rows, width, pitch), rows.length * pitch];
    const cell = Math.min(110, (width - left) / Math.max(1, columns.length));
    const values = present(rows.flatMap((row) => columns.map((column) => chart.traces[row].y[column])));
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const upright = columns.every((column) => widthOf(chart.columns[column]) < cell - 4);
    const foot = upright ? 18 : 8 + Math.min(110, Math.max(...columns.map((column) => widthOf(chart.columns[column]))));
    columns.forEach((column, n) => {
      const x = left + (n + 0.5) * cell;
      const place = upright ? { x, y: bottom + 15, "text-anchor": "middle" } : { transform: `translate(${x + 4} ${bottom + 5}) rotate(-90)`, "text-anchor": "end" };
      if (n % Math.ceil(13 / cell) === 0) add(svg, "text", place, shorten(chart.columns[column], 110));
      rows.forEach((row, m) => {
        const value = chart.traces[row].y[column];
        if (value === null) return;
        const level = (value - low) / (high - low || 1);
        const fill = `rgb(${241 - 241 * level} ${247 - 173 * level} ${252 - 119 * level})`;
        add(svg, "rect", { x: x - cell / 2, y: m * pitch, width: Math.max(1, cell - 1), height: pitch - 1, fill });
        const text = (chart.percent ? value * 100 : value).toFixed(cell > 44 ? 1 : 0) + (chart.percent ? "%" : "");
        const style = `fill: ${level > 0.6 ? "#fff" : "#111"}`;
        if (widthOf(text) < cell - 2) add(svg, "text", { x, y: (m + 0.5) * pitch + 4, "text-anchor": "middle", style }, text);
      });
    });
    const range = values.length ? `; ${chart.valueLabel.toLowerCase()} from ${format(low, chart.percent, 3)} (light) to ${format(high, chart.percent, 3)} (dark)` : "";
    add(svg, "text", { class: "label", x: width / 2, y: bottom + foot + 16, "text-anchor": "middle" }, chart.xLabel + range);
    const read = (px, py) => {
      const [row, column] = [rows[Math.floor(py / pitch)], columns[Math.floor((px - left) / cell)]];
      const [value] = present([chart.traces[row]?.y[column]]);
      if (value === undefined) return null;
      return { title: `${chart.rowLabel} ${chart.rows[row]}, ${chart.xLabel} ${chart.columns[column]}: ${format(value, chart.percent)}`, readings: [] };
    };
    return { height: bottom + foot + 24, legend: [], read };
  }

  function show(chart, found, event) {
    readout.hidden = !found;
    if (!found) return;
    readAtScroll = scrollY;
    readout.replaceChildren(Object.assign(document.createElement("strong"), { textContent: found.title }));
    for (const { trace, text } of found.readings.slice(0, 16)) key(readout.appendChild(document.createElement("div")), chart, trace, text);
    readout.style.left = `${Math.max(4, Math.min(event.clientX + 14, innerWidth - readout.offsetWidth - 20))}px`;
    readout.style.top = `${Math.max(4, event.clientY - readout.offsetHeight - 14)}px`;
  }

  function draw(chart) {
    const figure = document.getElementById(chart.file);
    const [plot, legend] = [figure.querySelector(".plot"), figure.querySelector(".legend")];
    const width = plot.clientWidth;
    plot.replaceChildren();
    legend.replaceChildren();
    const svg = add(plot, "svg", { width, role: "img", "aria-label": chart.title });
    const drawn = { lines, dots, heat }[chart.kind](svg, chart, width);
    svg.setAttribute("height", drawn.height);
    for (const trace of drawn.legend.filter((t) => !t.unlisted)) key(legend.appendChild(document.createElement("span")), chart, trace, trace.name);
    if (drawn.legend.length && drawn.legend.length < chart.traces.filter((t) => visible(t.owner)).length) {
      const more = legend.appendChild(Object.assign(document.createElement("button"), { type: "button", textContent: "Overlay the rest" }));
      more.onclick = () => { overlayAll = true; refresh(); };
    }
    svg.onpointermove = svg.onpointerdown = (event) => {
      const corner = svg.getBoundingClientRect();
      show(chart, drawn.read(event.clientX - corner.left, event.clientY - corner.top), event);
    };
    svg.onpointerleave = (event) => { if (event.pointerType === "mouse") readout.hidden = true; };
  }

  function refresh() {
    hidden.clear();
    for (const box of boxes) if (!box.checked) hidden.add(Number(box.value));
    for (const row of document.querySelectorAll("[data-owner]")) row.hidden = !visible(Number(row.dataset.owner));
    charts.forEach(draw);
  }

  for (const box of boxes) {
    box.onchange = refresh;
    box.style.accentColor = colour({ colour: Number(box.dataset.colour) });
  }
  for (const [id, checked] of [["show-all", true], ["show-none", false]]) {
    document.getElementById(id)?.addEventListener("click", () => { boxes.forEach((box) => { box.checked = checked; }); refresh(); });
  }
  let drawnAt = innerWidth;
  addEventListener("resize", () => { if (innerWidth !== drawnAt) { drawnAt = innerWidth; refresh(); } });
  addEventListener("scroll", () => { if (scrollY !== readAtScroll) readout.hidden = true; });
  refresh();
})();
