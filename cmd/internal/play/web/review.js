// The review of the game on the table: luck, skill, the chance of winning, and the costliest moves.
import { ask } from "./ask.js";
import { figure } from "./chart.js";
import { byID, die, fill, make } from "./dom.js";
import { saveButton } from "./games.js";
import { complain, cost, speak, withMinus } from "./messages.js";
import { loneSheet } from "./sheets.js";
import { sittings } from "./store.js";

/** @import {Mistake, Review, ReviewedPlayer} from "./protocol.js" */

let request = new AbortController();

export function closeReview() {
  request.abort();
}

export function openReview() {
  request.abort();
  request = new AbortController();
  const { signal } = request;
  const [{ game, summary }] = sittings();
  const bar = make("progress", { "aria-label": "Moves reviewed" });
  const head = make("div", { class: "paper" }, make("h2", {}, "Review"), make("p", {}, summary), bar, saveButton());
  fill(byID("review-screen"), head);
  ask({ review: { game } }, ({ progress, review }) => {
    if (signal.aborted) return;
    if (progress) bar.value = progress.done / progress.of;
    if (review) {
      bar.replaceWith(verdicts(review));
      byID("review-screen").append(...details(review));
      speak("The review is ready.");
    }
  }, signal).catch(complain).finally(() => bar.remove());
}

/**
 * @param {number} points
 */
function signed(points) {
  const rounded = Math.abs(points).toFixed(1);
  return Number(rounded) === 0 ? rounded : `${points < 0 ? "−" : "+"}${rounded}`;
}

/** @param {Review} review */
function verdicts({ players }) {
  const isFinished = players.every((player) => Math.abs(player.value - player.score) < 0.05);
  const rows = players.map((player, seat) =>
    make("tr", { "data-seat": seat },
      make("th", { scope: "row" }, player.name),
      make("td", {}, player.expected.toFixed(1)),
      make("td", { class: player.luck < 0 ? "bad" : "good" }, signed(player.luck)),
      make("td", { class: player.loss >= 0.05 && "bad" }, signed(-player.loss)),
      make("td", {}, make("b", {}, isFinished ? withMinus(player.score) : player.value.toFixed(1)))));
  const heads = ["Par", "Luck", "Skill", isFinished ? "Score" : "Heading for"].map((head) => make("th", { scope: "col" }, head));
  return make("div", {},
    make("table", { class: "verdicts" }, make("thead", {}, make("tr", {}, make("td"), ...heads)), make("tbody", {}, ...rows)),
    make("p", { class: "note" },
      "Par is what the best play scores on average. Luck is what the dice added or took. Skill is what the moves gave away, so 0 is perfect.",
      players.length > 1 && " Giving up points can be right if it helps to win, so moves are judged below by the chance of winning.",
      players.some((player) => !player.exact) && " These figures are estimates."));
}

/** @param {Review} review */
function details({ players, chances }) {
  const cards = players.map((player, seat) =>
    make("div", { class: "paper player", "data-seat": seat },
      make("h2", {}, player.name),
      player.chance_loss !== undefined && make("p", { class: "given-away" }, `In all, the moves gave away ${cost(player.chance_loss, true, player.exact)}.`),
      player.costliest.length === 0 && make("p", {}, "No move was found wanting."),
      ...player.costliest.map((mistake, rank) => mistakeCard(player, seat, mistake, rank === 0)),
      make("details", { open: !chances }, make("summary", {}, "Luck and skill, turn by turn"), figure(player.chart))));
  return chances ? [make("div", { class: "paper" }, figure(chances)), ...cards] : cards;
}

/**
 * @param {ReviewedPlayer} player
 * @param {number} seat
 * @param {Mistake} mistake
 * @param {boolean} isOpen
 */
function mistakeCard({ name, chance_loss }, seat, { turn, sheet, dice, played, best, loss, exact }, isOpen) {
  return make("details", { class: "mistake", open: isOpen },
    make("summary", {}, make("b", {}, `Turn ${turn}`), ` cost ${cost(loss, chance_loss !== undefined, exact)}`),
    make("div", {},
      make("p", { class: "dice" }, ...dice.map(die)),
      make("p", {}, make("mark", { class: "played" }, "Played"), ` ${played.label}`),
      make("p", {}, make("mark", { class: "best" }, "Best"), ` ${best.label}`)),
    loneSheet({ seat, name, sheet, played, best, isBeforeMove: true }));
}
