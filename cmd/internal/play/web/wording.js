// What the table says of a position, on the screen and to a screen reader.
import { amount, withMinus } from "./messages.js";

/** @import {Advice, View} from "./protocol.js" */
/** @import {Position} from "./table.js" */

/** @param {View} view of a game that is over */
export function outcome({ seats }) {
  if (seats.length === 1) return `Final score: ${withMinus(seats[0].sheet.total)}`;
  const winners = seats.filter((seat) => seat.won);
  const names = winners.map((seat) => seat.name).join(" and ");
  return `${winners.length > 1 ? "A tie" : "Winner"}: ${names}, with ${withMinus(winners[0].sheet.total)}`;
}

/**
 * The line under the dice says what to do, or what the advice measures.
 * @param {Position} position
 */
export function caption(position) {
  const { view, advice } = position;
  if (view.awaits === "nothing") return view.heading;
  if (position.skipsRolls) return "Tap in the five dice that the turn ended with";
  const wanted = view.dice_wanted === 1 ? "die" : `${view.dice_wanted} dice`;
  if (position.awaitsDice) return `Tap in the ${wanted} just rolled`;
  if (view.awaits === "dice") return "Rolling…";
  if (!position.awaitsMove) return `${view.seats[view.seat].name} is choosing…`;
  if (position.checked) return `The tutor is checking: ${position.checked.label}…`;
  const hasAdvice = position.showsAdvice && (advice?.settled || !position.isStuck);
  return [situation(view), hasAdvice ? standing(advice, view) : prompt(view)].filter(Boolean).join(" · ");
}

/** @param {View} view */
function situation(view) {
  if (view.name === "express") return view.free && "Free throw";
  return ["No rolls left", "1 roll left"][view.rolls_left] ?? `${view.rolls_left} rolls left`;
}

/** @param {View} view */
function prompt(view) {
  if (view.name === "express") return "Moves are under the die set aside";
  return view.rolls_left > 0 ? "Tap dice to keep, or a box" : "Tap a box";
}

/**
 * Says how good the figures are, and on a second line what they measure.
 * @param {Advice | undefined} advice
 * @param {View} view
 */
function standing(advice, view) {
  if (!advice) return "Working out the best moves…";
  const isChance = advice.objective === "win";
  const margin = advice.moves[0].error_bound;
  let quality = "Exact";
  if (!advice.exact) quality = advice.settled ? "Estimated" : "First estimate, still being refined…";
  if (margin) quality += ` ± ${amount(margin, isChance)}`;
  const hasRivals = view.seats.some((other, seat) => seat !== view.seat && !other.over);
  if (!isChance) return `${quality}\nExpected score`;
  return `${quality}\nChance to win${hasRivals ? " if rivals play only for their mean score" : ""}`;
}

/**
 * @param {Position} position
 * @param {boolean} isAfterMove
 */
export function describe(position, isAfterMove) {
  const { view } = position;
  const last = isAfterMove && view.log.at(-1);
  const news = last ? `${view.seats[last.seat].name}: ${last.move.label}, total ${last.move.total}. ` : "";
  if (view.awaits === "nothing") return `${news}Game over. ${outcome(view)}.`;
  const { name } = view.seats[view.seat];
  if (view.awaits === "move") return `${news}${name}: dice ${view.dice.join(", ")}. ${situation(view) || ""}`;
  return position.awaitsDice ? `${news}${name}: ${caption(position)}.` : news;
}

/** @param {Position} position */
export function describeAdvice({ best, advice }) {
  if (!best || !advice) return "";
  return `Best: ${best.label}, ${amount(advice.moves[0].value, advice.objective === "win")}.`;
}
