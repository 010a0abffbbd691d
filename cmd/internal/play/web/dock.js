// Draws the table: the sheets, and below them the dock with the dice and the moves. Nothing in it changes size
// during a game, so that a thumb finds each thing where it was.
import { button, byID, diceRow, die, fill, make } from "./dom.js";
import { cost } from "./messages.js";
import { expressMoves, keypad, yachtAdvice } from "./moves.js";
import { sheets } from "./sheets.js";
import { caption, outcome } from "./wording.js";

/** @import {Position} from "./table.js" */

/** @type {Position | undefined} */
let drawn;
/** A finger is down. Were its button replaced by fresh advice, the tap would be lost. */
let isPressing = false;
let isAdviceDue = false;

addEventListener("pointerdown", (press) => (isPressing = press.button === 0));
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
  isPressing = false;
  isAdviceDue = false;
  keepingFocus(() => {
    if (isFresh) fill(byID("sheets")); // Even sheets that look the same have the buttons of another position.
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
    return { seat, name, sheet, start: position.sitting.starts?.[seat], isToPlay, played, ...decision };
  });
  const pad = sheets(columns, position.inFront, (seat) => position.bringToFront(seat), (move) => position.play(move));
  // Laying out the sheets is most of what a tap costs.
  if (!pad.isEqualNode(byID("sheets").firstChild)) fill(byID("sheets"), pad);
  fill(byID("caption"), caption(position));
  fill(byID("panel"), panel(position));

  // Tests and benchmarks wait on these two.
  const { dataset } = byID("dock");
  const isWanted = (position.awaitsMove && !position.checked) ||
    (position.awaitsDice && position.entered.length < view.dice_wanted);
  dataset.awaits = isWanted || view.awaits === "nothing" ? view.awaits : "page";
  dataset.advice = "none";
  if (advice && position.showsAdvice) dataset.advice = advice.settled ? "settled" : "first";
}

/** @param {Position} position */
function status(position) {
  const { view } = position;
  const mayUndo = view.can_undo || position.entered.length > 0;
  const undo = button({ "data-key": "undo", disabled: !mayUndo }, () => position.undo(), "Undo");
  if (view.awaits === "nothing") return [make("p", {}, make("b", {}, "Game over")), undo];
  const mayHint = position.awaitsMove && !position.showsAdvice;
  const lastDice = { "data-key": "last dice", "aria-pressed": String(position.skipsRolls) };
  const isBestHidden = position.best && Boolean(position.best.stop) !== position.stops;
  const stop = { "data-key": "stop", "aria-pressed": String(position.stops), class: isBestHidden && "has-best" };
  return [
    make("p", { "data-seat": view.seat }, make("b", {}, view.seats[view.seat].name), ` turn ${view.turn}`),
    position.isStuck && !position.awaitsDice && button({}, () => position.retry(), "Ask again"),
    position.maySkipRolls && button(lastDice, () => position.toggleLastDiceOnly(), "Last dice only"),
    view.moves.some((move) => move.stop) && button(stop, () => position.toggleStop(), "and stop"),
    position.sitting.practice && button({ disabled: !mayHint }, () => position.thinkAgain(true), "Hint"),
    undo,
  ];
}

/** @param {Position} position */
function tray(position) {
  const { view, entered, held, reroll } = position;
  if (view.awaits === "nothing") return [make("h2", {}, outcome(view))];
  if (view.awaits === "dice") {
    return [
      ...view.dice.map((face) => make("span", { class: "held" }, die(face))),
      ...entered.map((face, i) => button({ "aria-label": `Remove ${face}` }, () => position.erase(i), die(face))),
      ...Array.from({ length: view.dice_wanted - entered.length }, () => make("span", {}, die(0))),
    ];
  }
  const mayKeep = position.awaitsMove && view.moves.some((move) => move.keep);
  if (!mayKeep) return view.dice.map((face) => make("span", {}, die(face)));
  const dice = view.dice.map((face, i) => {
    const state = { class: held.has(i) && "held", "aria-pressed": String(held.has(i)) };
    const name = { "data-key": `die ${i}`, "aria-label": `Keep ${face}` };
    return button({ ...name, ...state }, () => position.toggle([i]), die(face));
  });
  const loose = view.dice.length - held.size;
  const label = `Roll ${loose} ${loose === 1 ? "die" : "dice"}`;
  return [...dice, button({ class: "primary", disabled: !reroll }, () => reroll && position.play(reroll), label)];
}

/** @param {Position} position */
function panel(position) {
  const { view, doubted } = position;
  if (view.awaits === "nothing") {
    return make("div", { class: "ending" },
      make("a", { href: "#review", class: "primary" }, "See the review"),
      make("a", { href: "#games" }, "Play again"));
  }
  if (doubted) {
    const { move, objection } = doubted;
    return make("div", { class: "paper tutor" },
      make("p", { role: "alert" }, make("b", {}, move.label), ` gives away ${cost(objection)}.`),
      button({ class: "primary" }, () => position.thinkAgain(false), "Try again"),
      button({}, () => position.thinkAgain(true), "Show best"),
      button({}, () => position.play(move), "Play it"));
  }
  if (position.awaitsDice) return keypad(position);
  if (position.awaitsMove && view.name === "express") return expressMoves(position);
  if (position.best) return yachtAdvice(position);
  const lines = view.log.slice(-5).map(({ seat, dice, move }) =>
    make("li", {}, make("b", {}, view.seats[seat].name), diceRow(dice), move.label));
  return make("ol", { class: "log", "aria-label": "Latest moves" }, ...lines);
}
