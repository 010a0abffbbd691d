// Shows the charts that Go draws.
import { make } from "./dom.js";

/** @import {Chart} from "./protocol.js" */

/**
 * The style sheet chooses between the wide drawing and the narrow one.
 * @param {Chart} chart
 */
export function figure(chart) {
  const label = `${chart.title}. ${chart.caption}`;
  return make("figure", { role: "img", "aria-label": label }, parsed(chart.wide), parsed(chart.narrow));
}

/** @param {string} svg */
function parsed(svg) {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** @param {string} rules that turn the charts dark */
export function adoptDarkCharts(rules) {
  const style = new CSSStyleSheet({ media: "(prefers-color-scheme: dark)" });
  style.replaceSync(rules);
  document.adoptedStyleSheets = [style];
}
