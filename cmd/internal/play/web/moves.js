// The buttons at the foot of the table: six faces for tapping in dice, or the moves with their advice.
import { button, diceRow, die, make } from "./dom.js";
import { amount } from "./messages.js";

/** @import {Advice, Move} from "./protocol.js" */
/** @import {Position} from "./table.js" */

const bestFew = 3;

/** @param {Position} position */
export function keypad(position) {
  return make("div", { class: "keypad" }, ...[1, 2, 3, 4, 5, 6].map((face) =>
    button({ "data-key": `face ${face}`, "aria-label": `Die ${face}` }, () => position.enter(face), die(face))));
}

/**
 * Yacht's other moves are made on the dice and on the sheet.
 * @param {Position} position
 */
export function yachtAdvice(position) {
  const advice = /** @type {Advice} */ (position.advice);
  const moves = advice.moves.slice(0, bestFew).flatMap(({ id }) => position.view.moves.filter((move) => move.id === id));
  return make("div", { class: "advice" }, ...moves.map((move) => {
    const face = move.keep?.length ? make("span", {}, "Keep ", diceRow(move.keep)) : make("span", {}, move.label);
    return moveButton(position, move, face);
  }));
}

/**
 * Each move stands under the die that it sets aside, and keeps its place whatever the advice.
 * @param {Position} position
 */
export function expressMoves(position) {
  const { dice } = position.view;
  const moves = position.view.moves.filter((move) => Boolean(move.stop) === position.stops);
  const columns = [...new Set(dice)].map((face) => {
    const buttons = moves.filter((move) => move.aside === face).map((move) =>
      moveButton(position, move, make("b", {}, move.sums?.join(move.ends ? "·" : " · "), move.ends && "⚑")));
    return make("div", { "data-dice": dice.filter((other) => other === face).length }, ...buttons);
  });
  return make("div", { class: "pairings" }, ...columns);
}

/**
 * @param {Position} position
 * @param {Move} move
 * @param {HTMLElement} face what the button shows of the move
 */
function moveButton(position, move, face) {
  const advice = position.showsAdvice ? position.advice : undefined;
  const rank = advice?.moves.findIndex(({ id }) => id === move.id) ?? -1;
  const value = advice ? amount(advice.moves[rank].value, advice.objective === "win") : "";
  const label = [move.label, move.ends && "the last move", value, rank === 0 && "best"].filter(Boolean).join(", ");
  const place = rank >= 0 && rank < bestFew && rank + 1;
  const attributes = { "data-key": `move ${move.text}`, "data-rank": place, "aria-label": label };
  return button(attributes, () => position.play(move), face, make("span", { class: "value" }, value));
}
