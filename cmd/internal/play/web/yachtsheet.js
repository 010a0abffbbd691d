// Yacht's score sheet, with a column for each player. Its two halves lie side by side on a phone.
import { button, die, make } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @import {Move, YachtSheet} from "./protocol.js" */
/** @import {Column} from "./sheets.js" */

/**
 * @param {Column[]} columns
 * @param {(move: Move) => void} [onMove]
 */
export function yachtSheet(columns, onMove) {
  const sheets = columns.map((column) => /** @type {YachtSheet} */ (column.sheet.yacht));
  const rules = sheets[0];

  /**
   * @param {Child[]} label
   * @param {(sheet: YachtSheet, column: Column) => Child} content
   * @param {string} [kind]
   */
  const row = (label, content, kind) =>
    make("tr", { class: kind }, make("th", { scope: "row" }, ...label),
      ...columns.map((column, i) => make("td", marking(column), content(sheets[i], column))));

  const boxRows = rules.boxes.map(({ label, upper }, i) =>
    row([upper && make("span", { "aria-hidden": "true" }, die(i + 1)), make("span", {}, label)],
      (sheet, column) => entry(sheet.boxes[i], column, onMove)));
  const upperRows = boxRows.filter((_, i) => rules.boxes[i].upper);
  const lowerRows = boxRows.filter((_, i) => !rules.boxes[i].upper);
  if (rules.bonus > 0) {
    upperRows.push(
      row([`Sum /${rules.bonus_at}`], (sheet) => String(sheet.upper), "sum"),
      row(["Bonus"], (sheet) => sheet.bonus_earned && String(sheet.bonus), "sum"));
  }
  if (rules.extra_yacht_points > 0) {
    const label = `Extra ${rules.extra_yacht_points}s`;
    lowerRows.push(row([label], (sheet, { start }) => {
      const count = sheet.extra_yachts + (start?.extra_yachts ?? 0);
      return count > 0 && `${count}×`;
    }, "sum"));
  }
  lowerRows.push(row(["Total"], (_, column) => String(column.sheet.total), "sum total"));

  return make("div", { class: "paper yacht", "data-seats": columns.length },
    half("Upper boxes", columns, upperRows), half("Lower boxes", columns, lowerRows));
}

/** @param {Column} column */
function marking(column) {
  return { "data-seat": column.seat, class: column.isToPlay && "to-play" };
}

/**
 * @param {string} label
 * @param {Column[]} columns
 * @param {HTMLElement[]} rows
 */
function half(label, columns, rows) {
  const short = columns.map(({ name }) => initials(name));
  // Names that begin alike are told apart by their seats.
  const distinct = short.map((letters, i) =>
    (short.indexOf(letters) === short.lastIndexOf(letters) ? letters : [...letters].slice(0, 2).join("") + (i + 1)));
  const names = columns.map((column, i) =>
    make("th", { scope: "col", title: column.name, ...marking(column) },
      make("span", { class: "name" }, column.name),
      make("span", { class: "initials", "aria-hidden": "true" }, distinct[i])));
  return make("table", { "aria-label": label },
    make("thead", {}, make("tr", {}, make("td"), ...names)), make("tbody", {}, ...rows));
}

/**
 * Shortens "Player 2" to "P2", and "Maria" to "Mar".
 * @param {string} name
 */
function initials(name) {
  const words = name.trim().split(/\s+/).map((word) => [...word]);
  return (words.length > 1 ? words.map((word) => word[0]) : words[0]).slice(0, 3).join("");
}

/**
 * @param {YachtSheet["boxes"][number]} box
 * @param {Column} column
 * @param {(move: Move) => void} [onMove]
 */
function entry(box, column, onMove) {
  const { played, best } = column;
  const move = column.moves?.find((legal) => legal.box === box.name);
  if (move && onMove) {
    const kind = box.name === best?.box ? "best" : move.points === 0 && "zero";
    const attributes = { class: kind, "data-key": move.text, "aria-label": move.label };
    return button(attributes, () => onMove(move), String(move.points));
  }
  if (box.name === played?.box) return make("mark", { class: "played" }, String(played.points));
  if (box.name === best?.box) return make("mark", { class: "best" }, String(best.points));
  return !box.open && String(box.points ?? column.start?.filled?.[box.name] ?? "✓");
}
