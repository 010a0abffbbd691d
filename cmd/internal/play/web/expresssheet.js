// One player's sheet in Can't Stop Express: the rows with their penalty zone, and the tracks of the fifth dice.
import { die, make } from "./dom.js";
import { withMinus } from "./messages.js";

/** @import {ExpressSheet, Move} from "./protocol.js" */
/** @import {Column} from "./sheets.js" */

/** @param {Column} column */
export function expressSheet(column) {
  const sheet = /** @type {ExpressSheet} */ (column.sheet.express);
  const zones = make("tr", {},
    make("th", { scope: "col" }, "Sum"),
    make("th", { scope: "col", colspan: sheet.safe_at - 1, class: "penalty" }, withMinus(-sheet.penalty)),
    make("th", { scope: "col" }, "0"),
    make("th", { scope: "col", colspan: sheet.full_at - sheet.safe_at }, "Points a mark"),
    make("th", { scope: "col" }, "Score"));
  const rows = sheet.rows.map((row) => {
    const kinds = boxKinds(sheet.full_at, row.marks, column, (move) =>
      move.sums?.filter((sum) => sum === row.sum).length ?? 0);
    const boxes = kinds.map((kind, i) =>
      make("td", { class: `box ${kind} ${i + 1 < sheet.safe_at ? "penalty" : ""}`, "aria-hidden": "true" },
        i >= sheet.safe_at && !kind && String(row.points)));
    return make("tr", {},
      make("th", { scope: "row" }, String(row.sum), make("span", { class: "unseen" }, `: ${row.marks} marks`)),
      ...boxes, make("td", { class: row.score < 0 ? "score bad" : "score" }, row.marks > 0 && withMinus(row.score)));
  });
  return make("div", { class: "express", "data-seat": column.seat },
    make("table", { "aria-label": `Sheet of ${column.name}` }, make("thead", {}, zones), make("tbody", {}, ...rows)),
    tracks(sheet, column));
}

/**
 * @param {ExpressSheet} sheet
 * @param {Column} column
 */
function tracks(sheet, column) {
  const faces = [...sheet.fifth];
  for (const face of column.isBeforeMove ? [column.played?.fifth, column.best?.fifth] : []) {
    if (face && !faces.some((track) => track.face === face)) faces.push({ face, marks: 0 });
  }
  while (faces.length < sheet.tracks) faces.push({ face: 0, marks: 0 });
  return make("div", { class: "tracks" }, ...faces.map(({ face, marks }) => {
    const kinds = boxKinds(sheet.track, marks, column, (move) => Number(move.fifth === face));
    const label = face ? `Fifth die ${face}: ${marks} of ${sheet.track} marks` : "Fifth die: not chosen";
    const boxes = kinds.map((kind) => make("span", { class: `box ${kind}` }));
    return make("div", { role: "img", "aria-label": label }, die(face), ...boxes);
  }));
}

/**
 * Says how each box of a row or a track looks. A move that is pointed out falls on the last marks
 * if the sheet has it already, and otherwise on the next ones.
 * @param {number} length
 * @param {number} marks
 * @param {Column} column
 * @param {(move: Move) => number} count how many marks a move makes here
 */
function boxKinds(length, marks, { played, best, isBeforeMove }, count) {
  const playedMarks = played ? count(played) : 0;
  const bestMarks = best ? count(best) : 0;
  const firstPlayed = isBeforeMove ? marks : marks - playedMarks;
  return Array.from({ length }, (_, i) =>
    [
      i < marks && "marked",
      i >= firstPlayed && i < firstPlayed + playedMarks && "marked played",
      i >= marks && i < marks + bestMarks && "best",
    ].filter(Boolean).join(" "));
}
