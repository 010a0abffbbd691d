// The review of the game on the table: luck, skill, the chance of winning, and the costliest moves.
import { ask } from "./ask.js";
import { figure } from "./chart.js";
import { byID, diceRow, fill, make } from "./dom.js";
import { saveButton } from "./games.js";
import { amount, complain, cost, speak, withMinus } from "./messages.js";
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
  const results = make("div");
  const head = make("div", { class: "paper" }, make("h2", {}, "Review"), make("p", {}, summary), results, bar, saveButton());
  const cards = make("div", { class: "cards" });
  fill(byID("review-screen"), head, cards);
  ask({ review: { game } }, ({ progress, review }) => {
    if (signal.aborted) return;
    if (progress) bar.value = progress.done / progress.of;
    if (review) {
      fill(results, verdicts(review));
      fill(cards, ...details(review));
    }
    if (review?.judged) speak("The review is ready.");
  }, signal).catch(complain).finally(() => {
    bar.remove();
    results.querySelector(".checking")?.remove();
  });
}

/** @param {number} points */
function signed(points) {
  const rounded = Math.abs(points).toFixed(1);
  return Number(rounded) === 0 ? rounded : `${points < 0 ? "−" : "+"}${rounded}`;
}

/**
 * Splits each score into its parts. Against others, points that were given up are no measure of skill.
 * @param {Review} review
 */
function verdicts({ players, chances, finished, judged }) {
  const heads = ["Par", "Luck", chances ? "Moves" : "Skill", finished ? "Score" : "Outlook"];
  const rows = players.map((player, seat) =>
    make("tr", { "data-seat": seat },
      make("th", { scope: "row" }, player.name),
      make("td", {}, amount(player.expected, false)),
      make("td", { class: player.luck < 0 ? "bad" : "good" }, signed(player.luck)),
      make("td", { class: !chances && player.loss >= 0.05 && "bad" }, signed(-player.loss)),
      make("td", {}, make("b", {}, finished ? withMinus(player.score) : amount(player.value, false)))));
  const skills = players.map(({ name, given_away }, seat) =>
    given_away && make("p", { "data-seat": seat }, make("b", {}, name), " gave away ",
      make("span", { class: "given-away" }, cost(given_away)), "."));
  const unseen = players.filter((player) => player.keeps_unseen).map((player) => player.name);
  return make("div", { class: judged ? "verdicts judged" : "verdicts" },
    make("table", {},
      make("thead", {}, make("tr", {}, make("td"), ...heads.map((head) => make("th", { scope: "col" }, head)))),
      make("tbody", {}, ...rows)),
    make("p", { class: "note" },
      "Par is what the best play scores on average, and luck what the dice added or took. ",
      chances
        ? "Moves may give up points and be right, if that helps to win."
        : "Skill is what the moves cost, so 0 is perfect.",
      !finished && " The outlook is the final score to expect from here.",
      players.some((player) => !player.exact) && " Some figures are estimates.",
      unseen.length > 0 && ` Where rolls were not entered (${unseen.join(", ")}), poor keeps count as bad luck.`),
    chances && make("h3", {}, "Skill, summed over all moves"),
    ...(judged ? skills : [make("p", { class: "note checking" }, "Each move is being checked against the rivals' sheets…")]));
}

/** @param {Review} review */
function details({ players, chances, judged }) {
  const cards = (judged ? players : []).map((player, seat) =>
    make("div", { class: "paper player", "data-seat": seat },
      make("h2", {}, player.name),
      make("p", { class: "note" },
        player.costliest.length > 0 ? "The costliest moves, each on the sheet before it" : "No move was a clear mistake."),
      ...player.costliest.map((mistake, rank) => mistakeCard(player, seat, mistake, rank === 0)),
      make("details", { open: !chances }, make("summary", {}, "Points, turn by turn"), figure(player.chart))));
  return chances ? [make("div", { class: "paper" }, figure(chances)), ...cards] : cards;
}

/**
 * @param {ReviewedPlayer} player
 * @param {number} seat
 * @param {Mistake} mistake
 * @param {boolean} isOpen
 */
function mistakeCard({ name }, seat, { turn, sheet, dice, played, best, cost: given }, isOpen) {
  return make("details", { class: "mistake", open: isOpen },
    make("summary", {}, make("b", {}, `Turn ${turn}`), ` cost ${cost(given)}`),
    make("div", {},
      make("p", {}, diceRow(dice)),
      make("p", {}, make("mark", { class: "played" }, "Played"), ` ${played.label}`),
      make("p", {}, make("mark", { class: "best" }, "Best"), ` ${best.label}`)),
    loneSheet({ seat, name, sheet, start: sittings()[0].starts?.[seat], played, best, isBeforeMove: true }));
}
