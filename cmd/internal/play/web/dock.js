// Draws the table: the sheets, and below them the dock with the dice and the moves. Nothing in it changes size
// during a game, so that a thumb finds each thing where it was.
import { button, byID, die, fill, make } from "./dom.js";
import { amount, cost, withMinus } from "./messages.js";
import { expressMoves, keypad, yachtAdvice } from "./moves.js";
import { sheets } from "./sheets.js";

/** @import {Child} from "./dom.js" */
/** @import {Advice} from "./protocol.js" */
/** @import {Position} from "./table.js" */

/** @type {Position | undefined} */
let drawn;
/** A finger is down. Were its button replaced by fresh advice, the tap would be lost. */
let isPressing = false;
let isAdviceDue = false;

addEventListener("pointerdown", () => (isPressing = true));
for (const end of ["pointerup", "pointercancel"]) {
  // On a touch screen, the click comes a moment after.
  addEventListener(end, () => setTimeout(() => {
    isPressing = false;
    if (isAdviceDue && drawn) drawAdvice(drawn);
  }, 60));
}

/** @param {Position} position */
export function drawTable(position) {
  const isFresh = position !== drawn;
  drawn = position;
  keepingFocus(() => {
    byID("table-screen").dataset.game = position.view.name;
    fill(byID("status"), ...status(position));
    fill(byID("tray"), ...tray(position));
    byID("tray").classList.toggle("thrown", isFresh && position.view.awaits === "move");
    drawMoves(position);
  });
}

export function wipeTable() {
  drawn = undefined;
  for (const id of ["sheets", "status", "tray", "caption", "panel"]) fill(byID(id));
  Object.assign(byID("dock").dataset, { awaits: "page", advice: "none" });
}

/** @param {Position} position */
export function drawAdvice(position) {
  isAdviceDue = isPressing;
  if (!isPressing && position.showsAdvice) keepingFocus(() => drawMoves(position));
}

/**
 * The focus returns to the control that had it, or else to the dock, where the keys work.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  if (!(focused instanceof HTMLElement) || focused.isConnected) return;
  const again = byID("table-screen").querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? "")}"]:enabled`);
  (again instanceof HTMLElement ? again : byID("dock")).focus({ preventScroll: true });
}

/** @param {Position} position */
function drawMoves(position) {
  const { view, advice } = position;
  const columns = view.seats.map(({ name, sheet }, seat) => {
    const isToPlay = seat === view.seat && view.awaits !== "nothing";
    const played = view.log.filter((entry) => entry.seat === seat).at(-1)?.move;
    const decision = isToPlay && position.awaitsMove ? { moves: view.moves, best: position.best } : {};
    return { seat, name, sheet, isToPlay, played, ...decision };
  });
  fill(byID("sheets"), sheets(columns, position.inFront, (seat) => position.bringToFront(seat), (move) => position.play(move)));
  fill(byID("caption"), caption(position));
  fill(byID("panel"), ...panel(position));
  // Tests and benchmarks wait on these two.
  const isPagesTurn = position.awaitsDice ? position.entered.length === view.dice_wanted : !position.awaitsMove && view.awaits !== "nothing";
  byID("dock").dataset.awaits = isPagesTurn ? "page" : view.awaits;
  byID("dock").dataset.advice = !advice || !position.showsAdvice ? "none" : advice.settled ? "settled" : "first";
}

/** @param {Position} position */
function status(position) {
  const { view } = position;
  const who = view.awaits === "nothing"
    ? make("p", {}, make("b", {}, "Game over"))
    : make("p", { "data-seat": view.seat }, make("b", {}, view.seats[view.seat].name), make("span", {}, `turn ${view.turn}`));
  const mayHint = position.sitting.practice && view.awaits !== "nothing";
  const isHintDue = position.awaitsMove && !position.showsAdvice;
  return [
    who,
    position.isStuck && !position.awaitsDice && button({}, () => position.retry(), "Ask again"),
    position.maySkipRolls && button({ "data-key": "last", "aria-pressed": String(Boolean(position.sitting.lastDiceOnly[view.seat])) },
      () => position.toggleLastDiceOnly(), "Last dice only"),
    mayHint && button({ disabled: !isHintDue }, () => position.thinkAgain(true), "Hint"),
    button({ "data-key": "undo", disabled: !view.can_undo && position.entered.length === 0 }, () => position.undo(), "Undo"),
  ];
}

/**
 * @param {Position} position
 * @returns {Child[]}
 */
function tray(position) {
  const { view, entered, held, reroll } = position;
  if (view.awaits === "nothing") return [make("h2", {}, outcome(position))];
  if (view.awaits === "dice") {
    const wanted = Array.from({ length: view.dice_wanted }, (_, i) =>
      i < entered.length ? button({ "aria-label": `Remove ${entered[i]}` }, () => position.erase(i), die(entered[i])) : make("span", {}, die(0)));
    return [...view.dice.map((face) => make("span", { class: "held" }, die(face))), ...wanted];
  }
  if (!position.awaitsMove || !view.moves.some((move) => move.keep)) return view.dice.map((face) => make("span", {}, die(face)));
  const dice = view.dice.map((face, i) =>
    button({ class: held.has(i) && "held", "data-key": `die ${i}`, "aria-label": `Keep ${face}`, "aria-pressed": String(held.has(i)) },
      () => position.toggle([i]), die(face)));
  const label = `Roll ${view.dice.length - held.size}`;
  return [...dice, button({ class: "primary", disabled: !reroll }, () => reroll && position.play(reroll), label)];
}

/** @param {Position} position */
function outcome({ view }) {
  const winners = view.seats.filter((seat) => seat.won);
  if (view.seats.length === 1) return `Final score: ${withMinus(view.seats[0].sheet.total)}`;
  const names = winners.map((seat) => seat.name).join(" and ");
  return `${winners.length > 1 ? "A tie" : "Winner"}: ${names}, with ${withMinus(winners[0].sheet.total)}`;
}

/** @param {Position} position */
function caption(position) {
  const { view, advice } = position;
  if (view.awaits === "nothing") return view.heading;
  if (position.awaitsDice) {
    if (position.maySkipRolls && position.sitting.lastDiceOnly[view.seat]) return "Tap in the five dice that the turn ended with";
    return view.dice_wanted === 1 ? "Tap in the die that was rolled" : `Tap in the ${view.dice_wanted} dice that were rolled`;
  }
  if (!position.awaitsMove) return view.awaits === "dice" ? "Rolling…" : `${view.seats[view.seat].name} is choosing…`;
  const rolls = ["No rolls left", "1 roll left"][view.rolls_left] ?? `${view.rolls_left} rolls left`;
  const situation = view.name === "yacht" ? rolls : view.free ? "Free throw" : "";
  const yachtPrompt = view.rolls_left > 0 ? "Tap dice to keep, or a box" : "Tap a box";
  const prompt = view.name === "yacht" ? yachtPrompt : "Moves are under the die set aside";
  const rest = position.showsAdvice && (advice || !position.isStuck) ? standing(advice) : prompt;
  return situation ? `${situation} · ${rest}` : rest;
}

/** @param {Advice | undefined} advice */
function standing(advice) {
  if (!advice) return "Working out the best moves…";
  const isChance = advice.objective === "win";
  const measure = isChance ? "Chance to win" : "Expected score";
  if (advice.exact) return `${measure}, exact`;
  const margin = advice.moves[0].error_bound;
  return `${measure}, estimated${margin ? ` ± ${amount(margin, isChance)}` : ""}${advice.settled ? "" : "…"}`;
}

/**
 * @param {Position} position
 * @returns {Child[]}
 */
function panel(position) {
  const { view, doubted } = position;
  if (view.awaits === "nothing") return [make("div", { class: "ending" }, make("a", { href: "#review", class: "primary" }, "See the review"), make("a", { href: "#games" }, "Play again"))];
  if (doubted) {
    const { move, advised, advice } = doubted;
    return [make("div", { class: "paper tutor" },
      make("p", { role: "alert" }, make("b", {}, move.label), ` gives away ${cost(advised.loss, advice.objective === "win", advice.exact)}.`),
      button({ class: "primary" }, () => position.thinkAgain(false), "Try again"),
      button({}, () => position.thinkAgain(true), "Show best"),
      button({}, () => position.play(move), "Play it"))];
  }
  if (position.awaitsDice) return [keypad(position)];
  if (position.awaitsMove && view.name === "express") return [expressMoves(position)];
  if (position.best) return [yachtAdvice(position)];
  return [make("ol", { class: "log", "aria-label": "Latest moves" }, ...view.log.slice(-5).map(({ seat, dice, move }) =>
    make("li", { "data-seat": seat }, make("b", {}, view.seats[seat].name), make("span", { class: "dice" }, ...dice.map(die)), move.label)))];
}

/**
 * Says what has happened, for a screen reader.
 * @param {Position} position
 * @param {boolean} isAfterMove
 */
export function describe(position, isAfterMove) {
  const { view } = position;
  const last = view.log.at(-1);
  const news = isAfterMove && last ? `${view.seats[last.seat].name}: ${last.move.label}, total ${last.move.total}. ` : "";
  if (view.awaits === "nothing") return `${news}Game over. ${outcome(position)}.`;
  const name = view.seats[view.seat].name;
  if (view.awaits === "move") return `${news}${name}: dice ${view.dice.join(", ")}.`;
  return position.awaitsDice ? `${news}${name}: ${caption(position)}.` : news;
}

/** @param {Position} position */
export function describeAdvice({ best, advice }) {
  return best && advice ? `Best: ${best.label}, ${amount(advice.moves[0].value, advice.objective === "win")}.` : "";
}
