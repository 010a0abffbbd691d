// Takes down, by taps, a sheet of a game that is under way. Go adds it up, and refuses one that cannot be.
import { chips, make } from "./dom.js";

/** @import {ExpressSheet, Seat, Sheet, YachtSheet} from "./protocol.js" */
/** @typedef {Omit<Seat, "name">} Start */

/**
 * @param {Sheet} empty
 * @param {Start} start is changed as the player taps
 */
export function sheetEditor(empty, start) {
  return empty.yacht ? boxEditor(empty.yacht, start) : empty.express && markEditor(empty.express, start);
}

/** @param {number} most */
function upTo(most) {
  return Array.from({ length: most + 1 }, (_, i) => i);
}

/**
 * @param {YachtSheet} sheet
 * @param {Start} start
 */
function boxEditor(sheet, start) {
  const filled = (start.filled ??= {});
  const boxes = sheet.boxes.map(({ name, label, possible }) =>
    picker(label, possible ?? [], filled[name], (points) => {
      if (points === undefined) delete filled[name];
      else filled[name] = points;
    }));
  const extras = sheet.extra_yacht_points > 0 &&
    picker(`Extra ${sheet.extra_yacht_points}s`, upTo(boxes.length - 1), start.extra_yachts,
      (count) => (start.extra_yachts = count));
  return make("div", { class: "boxes" }, ...boxes, extras);
}

/**
 * @param {string} label
 * @param {number[]} numbers
 * @param {number | undefined} picked
 * @param {(picked: number | undefined) => void} onPick
 */
function picker(label, numbers, picked, onPick) {
  const select = make("select", {}, make("option", { value: "" }, "–"),
    ...numbers.map((number) => make("option", { selected: number === picked }, String(number))));
  select.addEventListener("change", () => onPick(select.value === "" ? undefined : Number(select.value)));
  return make("label", {}, label, select);
}

/**
 * @param {ExpressSheet} sheet
 * @param {Start} start
 */
function markEditor(sheet, start) {
  const rows = (start.rows ??= sheet.rows.map(() => 0));
  const fifth = (start.fifth ??= [0, 0, 0, 0, 0, 0]);
  /** @param {number} most @returns {[number, string][]} */
  const counts = (most) => upTo(most).map((count) => [count, String(count)]);
  return make("div", { class: "marks" },
    make("p", { class: "note" }, "Tap the number of marks in each row, and on each fifth die."),
    ...sheet.rows.map(({ sum }, i) => chips(`Row ${sum}`, counts(sheet.full_at), rows[i],
      (marks) => (rows[i] = marks))),
    ...fifth.map((_, i) => chips(`Die ${i + 1}`, counts(sheet.track), fifth[i], (marks) => (fifth[i] = marks))));
}
