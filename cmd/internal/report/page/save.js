// Saving a chart as it is shown: with the strategies that are checked, in the page's width and theme.

const SAVE = {
  margin: 16,
  gap: 6,
  titleSize: 16,
  textSize: 12,
  lineSpacing: 1.35,
  pixelRatio: 2, // a PNG's pixels for each of the page's
  maxPixels: 16000, // Browsers refuse a canvas with a longer side.
  // What the page's style says of each element has to be written into the file.
  styles: ["fill", "stroke", "stroke-dasharray"],
  textStyles: ["fill", "font-size", "font-weight"],
};

// Returns a picture that stands on its own: the chart with its titles, its legend and its caption.
function standalonePicture(chart, figure, traces) {
  const shown = figure.querySelector(".plot svg");
  const width = Number(shown.getAttribute("width"));
  // Styles can only be read from an element that is in the page.
  const picture = addSVG(document.body, "svg", { "font-family": "system-ui, sans-serif" });
  addSVG(picture, "title", {}, chart.title);
  addSVG(picture, "rect", { class: "backing", width: "100%", height: "100%" });
  let top = SAVE.margin;

  function addParagraph(text, size, className, indent = 0) {
    const room = ((width - indent) * SAVE.textSize) / size;
    for (const line of wrap(text ?? "", className === "name" ? room / BOLD_WIDENING : room)) {
      const place = { x: SAVE.margin + indent, y: top + size };
      addSVG(picture, "text", { class: className, style: `font-size: ${size}px`, ...place }, line);
      top += size * SAVE.lineSpacing;
    }
  }

  addParagraph(chart.heading, SAVE.titleSize, "name");
  addParagraph(chart.title, SAVE.titleSize, chart.heading ? "" : "name");
  top += SAVE.gap;
  for (const trace of legendTraces(traces)) {
    addSample(picture, chart, trace, SAVE.margin, top + SAVE.textSize - TO_BASELINE);
    addParagraph(trace.name, SAVE.textSize, "", SAMPLE.width + SAVE.gap);
  }
  top += SAVE.gap;
  const plot = addSVG(picture, "g", { transform: `translate(${SAVE.margin} ${top})` });
  plot.append(...shown.cloneNode(true).children);
  plot.querySelector(".cursor")?.remove();
  top += Number(shown.getAttribute("height")) + SAVE.gap;
  addParagraph(figure.querySelector("figcaption").textContent, SAVE.textSize, "label");
  addParagraph(chart.source, SAVE.textSize, "label");

  const size = { width: Math.ceil(width + 2 * SAVE.margin), height: Math.ceil(top + SAVE.margin) };
  setSize(picture, size.width, size.height);
  writeStylesIn(picture);
  picture.remove();
  return { text: new XMLSerializer().serializeToString(picture), ...size };
}

function writeStylesIn(picture) {
  const elements = [...picture.querySelectorAll("text, path, rect, polyline, polygon")];
  // All are read before any is written, or the browser would work the styles out anew for each element.
  const styles = elements.map((element) => {
    const computed = getComputedStyle(element);
    const names = element.tagName === "text" ? SAVE.textStyles : SAVE.styles;
    return names.map((name) => [name, computed.getPropertyValue(name)]);
  });
  elements.forEach((element, i) => {
    element.removeAttribute("style");
    element.removeAttribute("class");
    for (const [name, value] of styles[i]) {
      element.setAttribute(name, value);
    }
  });
}

function saveSVG(chart, picture) {
  download(`${chart.file}.svg`, new Blob([picture.text], { type: "image/svg+xml" }));
}

async function savePNG(chart, picture) {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(picture.text)}`;
  await image.decode();
  const ratio = Math.min(SAVE.pixelRatio, SAVE.maxPixels / picture.height);
  const canvas = document.createElement("canvas");
  canvas.width = picture.width * ratio;
  canvas.height = picture.height * ratio;
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => download(`${chart.file}.png`, blob));
}

function download(fileName, blob) {
  const KEEP_MILLISECONDS = 60000; // A browser may read the blob only after the reader has chosen a folder.
  const link = document.createElement("a");
  link.download = fileName;
  link.href = URL.createObjectURL(blob);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}
