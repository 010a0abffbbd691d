// Keeps the game on the table, and those before it, through a reload.
import { complain } from "./messages.js";

/**
 * A written game, and how it is being played.
 * @typedef {object} Sitting
 * @property {string} game
 * @property {string} summary Its line in the list of games.
 * @property {boolean[]} lastDiceOnly For each seat, whether only the last dice of a turn are tapped in.
 * @property {Omit<import("./protocol.js").Seat, "name">[]} [starts] The sheets that were entered for a game under way.
 * @property {Practice} [practice] Absent while a real game is followed.
 */

/**
 * @typedef {object} Practice
 * @property {string[]} players The built-in player at each seat, or "" for a person.
 * @property {number} seed
 * @property {number} tolerance The most that a move may give away before the tutor speaks, or 0 for no tutor.
 * @property {number} pause The milliseconds for which a built-in player's dice or move are shown.
 */

/** @typedef {{sittings: Sitting[], time: number}} Stored The game on the table is first. */

const key = "fivedice games 1";
export const mostGames = 20;

let stored = load();
// Where storage is refused, the tab's history holds the games, since it too outlasts a reload.
let isRefused = stored === history.state;

/** @returns {Stored} The newer of what the browser holds and what this tab's history does. */
function load() {
  /** @type {Stored} */
  const own = history.state ?? { sittings: [], time: 0 };
  try {
    const shared = JSON.parse(localStorage.getItem(key) ?? "");
    return Array.isArray(shared.sittings) && shared.time >= own.time ? shared : own;
  } catch {
    return own;
  }
}

/** @param {Sitting[]} sittings */
function save(sittings) {
  stored = { sittings: sittings.slice(0, mostGames), time: Math.max(Date.now(), stored.time + 1) };
  try {
    localStorage.setItem(key, JSON.stringify(stored));
  } catch {
    if (!isRefused) complain("This browser's storage is full or blocked. Save the game before you close the tab.");
    isRefused = true;
    history.replaceState(stored, "");
  }
}

// Each screen has its own entry in the history.
addEventListener("hashchange", () => {
  if (isRefused) history.replaceState(stored, "");
});

export function sittings() {
  return stored.sittings;
}

/** @param {Sitting} sitting the game on the table, as it has come to be */
export function update(sitting) {
  save([sitting, ...stored.sittings.slice(1)]);
}

/** @param {Sitting} sitting a new or an earlier game, which goes on the table. The one that was there is kept. */
export function bringOut(sitting) {
  save([sitting, ...stored.sittings.filter((other) => other !== sitting)]);
}

/** @param {() => void} onChange is called when another tab has played, so that all tabs show one game. */
export function watchOtherTabs(onChange) {
  addEventListener("storage", (event) => {
    if (event.key !== key || !event.newValue) return;
    stored = load();
    onChange();
  });
}
