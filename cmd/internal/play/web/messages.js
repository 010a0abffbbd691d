// Tells the player things: a failure in a banner, and the course of the game to a screen reader.
import { button, byID, fill, make } from "./dom.js";

/** The screen that the banner is about. */
let screen = "";

addEventListener("hashchange", () => {
  if (screen && screen !== location.hash) dismiss();
});

/** @param {unknown} failure an error or a sentence. A request that the page itself gave up is no failure. */
export function complain(failure) {
  if (failure instanceof DOMException && failure.name === "AbortError") return;
  const text = failure instanceof Error ? failure.message : String(failure);
  screen = location.hash;
  fill(byID("notice"), make("div", { class: "paper" }, make("p", {}, text), button({}, dismiss, "OK")));
}

export function dismiss() {
  fill(byID("notice"));
}

/** @param {string} text */
export function speak(text) {
  const spoken = byID("spoken");
  spoken.append(make("p", {}, text));
  if (spoken.children.length > 4) spoken.children[0].remove();
}

/**
 * Words a value of advice or of a review.
 * @param {number} value
 * @param {boolean} isChance
 */
export function amount(value, isChance) {
  if (!isChance) return withMinus(value.toFixed(1));
  // Rounding must not make a game look decided.
  if (value > 1e-9 && value < 0.0005) return "<0.1%";
  if (value < 1 - 1e-9 && value >= 0.9995) return ">99.9%";
  return `${(100 * value).toFixed(1)}%`;
}

/** @param {import("./protocol.js").Cost} given away */
export function cost({ loss, margin, is_chance, exact }) {
  const size = is_chance ? 100 * loss : loss;
  const unit = is_chance ? "percentage points of the chance to win" : "points";
  if (margin > 0) return `${size.toFixed(1)} ± ${(100 * margin).toFixed(1)} ${unit}`;
  return `${exact ? "" : "about "}${size.toFixed(1)} ${unit}`;
}

/** @param {number | string} points */
export function withMinus(points) {
  return String(points).replace("-", "−");
}
