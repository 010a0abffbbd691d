// The table's keys, and its guard against double taps.
import { byID } from "./dom.js";
import { position } from "./table.js";

/** @import {Position} from "./table.js" */

const doubleTapTime = 350;
const doubleTapReach = 24;

export function listenAtTable() {
  /** @type {{tap: MouseEvent, scene?: object} | undefined} */
  let last;
  // The second half of a double tap would fall on whatever the first has brought up. A click by key has no detail.
  addEventListener("click", (tap) => {
    if (tap.detail === 0) return;
    const scene = position?.doubted ?? position;
    if (last && last.scene !== scene && isDouble(last.tap, tap)) {
      tap.stopPropagation();
      tap.preventDefault();
      return;
    }
    last = { tap, scene };
  }, { capture: true });

  addEventListener("keydown", (event) => {
    if (!position || byID("table-screen").hidden || event.altKey) return;
    const isShortcut = event.ctrlKey || event.metaKey;
    if (isShortcut && event.key !== "z") return;
    const action = actionOf(isShortcut ? "u" : event.key, position);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  });
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const isNear = Math.hypot(second.x - first.x, second.y - first.y) < doubleTapReach;
  return isNear && second.timeStamp - first.timeStamp < doubleTapTime;
}

/**
 * @param {string} key
 * @param {Position} at
 * @returns {(() => void) | false | undefined}
 */
function actionOf(key, at) {
  const { best, reroll } = at;
  if (/^[1-6]$/.test(key)) {
    return at.awaitsDice ? () => at.enter(Number(key)) : at.awaitsMove && (() => hold(Number(key), at));
  }
  switch (key.toLowerCase()) {
    case "u":
    case "backspace":
      return () => at.undo();
    case "r":
      return at.awaitsMove && reroll && (() => at.play(reroll));
    case "b":
      return best && (() => at.play(best));
    case "h":
      return at.awaitsMove && (() => at.thinkAgain(true));
    case "arrowdown":
    case "arrowright":
      return () => moveFocus(1);
    case "arrowup":
    case "arrowleft":
      return () => moveFocus(-1);
  }
}

/**
 * Holds one more die of a face. If all of them are held, it lets them go.
 * @param {number} face
 * @param {Position} at
 */
function hold(face, at) {
  const places = at.view.dice.flatMap((other, i) => (other === face ? [i] : []));
  const loose = places.filter((i) => !at.held.has(i));
  at.toggle(loose.length > 0 ? [loose[0]] : places);
}

/**
 * Goes round the moves in the dock and on the sheet.
 * @param {1 | -1} by
 */
function moveFocus(by) {
  const stops = [...byID("panel").querySelectorAll("button"), ...byID("sheets").querySelectorAll("button")];
  const from = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(from < 0 ? Math.min(by, 0) : (from + by) % stops.length)?.focus();
}
