// Lays out the players' sheets, for the table and for the review.
import { button, make } from "./dom.js";
import { expressSheet } from "./expresssheet.js";
import { withMinus } from "./messages.js";
import { yachtSheet } from "./yachtsheet.js";

/** @import {Move, Seat, Sheet} from "./protocol.js" */

/**
 * A player's sheet, and what to point out on it.
 * @typedef {object} Column
 * @property {number} seat
 * @property {string} name
 * @property {Sheet} sheet
 * @property {Omit<Seat, "name">} [start] What was entered for a game under way. Go keeps only its totals.
 * @property {boolean} [isToPlay]
 * @property {Move[]} [moves] Those that a tap may make.
 * @property {Move} [played]
 * @property {boolean} [isBeforeMove] The sheet does not have the played move yet.
 * @property {Move} [best]
 */

/**
 * A phone has room for one of Express's sheets. It shows that of the seat in front, and a tab for each.
 * @param {Column[]} columns
 * @param {number} inFront
 * @param {(seat: number) => void} onTab
 * @param {(move: Move) => void} onMove
 */
export function sheets(columns, inFront, onTab, onMove) {
  if (columns[0].sheet.yacht) return yachtSheet(columns, onMove);
  const pages = columns.flatMap((column) => {
    const { seat, name, sheet } = column;
    const state = { class: column.isToPlay && "to-play", "aria-pressed": String(seat === inFront) };
    const tab = button({ "data-seat": seat, "data-key": `seat ${seat}`, ...state }, () => onTab(seat),
      make("span", { class: "name" }, name), " ", make("b", {}, withMinus(sheet.total)));
    return [tab, make("div", { class: seat === inFront ? "paper" : "paper behind" }, expressSheet(column))];
  });
  return make("div", { class: "pad", "data-seats": columns.length }, ...pages);
}

/** @param {Column} column */
export function loneSheet(column) {
  return column.sheet.yacht ? yachtSheet([column]) : expressSheet(column);
}
