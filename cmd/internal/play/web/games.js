// The screen that starts a game, opens or saves one, or goes back to an earlier one.
import { button, byID, chips, download, fill, make } from "./dom.js";
import { complain, dismiss } from "./messages.js";
import { step, summary } from "./step.js";
import { bringOut, mostGames, sittings } from "./store.js";
import { sheetEditor } from "./underway.js";

/** @import {Catalogue, GameInfo, Seat, StepRequest} from "./protocol.js" */
/** @import {Practice} from "./store.js" */

/** The tutor's choices: points when alone, and otherwise a chance of winning. */
const tolerances = { alone: [0, 1, 3, 10], together: [0, 0.005, 0.02, 0.05] };
/** Go refuses a larger file too, and this spares reading it. */
const largestFile = 1 << 20;

/** What is chosen for the next game. */
const chosen = {
  game: "yacht",
  rules: "",
  practises: false,
  seats: 2,
  names: ["", "", "", ""],
  /** @type {Record<string, string[]>} Who plays each seat in practice, by the name of the game. */
  players: {},
  tutor: 2,
  pause: 1100,
  /** @type {Omit<Seat, "name">[] | undefined} The sheets of a game that is under way. */
  starts: undefined,
};

// Without storage the choices are only forgotten, and store.js says so of the games.
const choicesKey = "fivedice choices 1";
try {
  Object.assign(chosen, JSON.parse(localStorage.getItem(choicesKey) ?? "{}"));
} catch { /* The defaults stand. */ }
addEventListener("visibilitychange", () => {
  try {
    localStorage.setItem(choicesKey, JSON.stringify(chosen));
  } catch { /* They last as long as the page. */ }
});

/** @param {Catalogue} catalogue */
export function showGames(catalogue) {
  const info = catalogue.games.find(({ name }) => name === chosen.game) ?? catalogue.games[0];
  const preset = info.presets.find(({ name }) => name === chosen.rules) ?? info.presets[0];

  /** @param {Partial<typeof chosen>} change */
  const choose = (change) => {
    Object.assign(chosen, change);
    const focused = document.activeElement?.getAttribute("data-key");
    showGames(catalogue);
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${focused}"]`))?.focus();
  };

  const seats = Array.from({ length: chosen.seats }, (_, seat) =>
    make("div", { "data-seat": seat }, seatRow(info, seat, () => choose({})),
      chosen.starts && sheetEditor(preset.sheet, chosen.starts[seat])));
  const form = make("div", { class: "paper setup" },
    chips("Game", catalogue.games.map(({ name, title }) => [name, title]), info.name,
      (game) => choose({ game, starts: undefined })),
    chips("Rules", info.presets.map(({ name }) => [name, name]), preset.name,
      (rules) => choose({ rules, starts: undefined })),
    make("p", { class: "note" }, preset.help),
    chips("Dice", [[false, "Follow a real game"], [true, "Practise"]], chosen.practises,
      (practises) => choose({ practises })),
    chips("Players", [1, 2, 3, 4].map((count) => [count, String(count)]), chosen.seats,
      (count) => choose({ seats: count })),
    chosen.starts && make("p", { class: "note" }, "Copy the sheets between two turns, in the order of play."),
    ...seats,
    chosen.practises && practiceChoices(),
    make("div", { class: "row start" },
      button({ "data-key": "under way", "aria-pressed": String(Boolean(chosen.starts)) },
        () => choose({ starts: chosen.starts ? undefined : chosen.names.map(() => ({})) }), "Game under way"),
      button({ class: "primary" }, () => start(info, preset.name), "Start")));
  fill(byID("games-screen"), form, library());
}

/**
 * The first seat is always a person's, and the others begin with the strongest player.
 * @param {GameInfo} info
 */
function playersOf(info) {
  if (!chosen.practises) return chosen.names.map(() => "");
  const strongest = info.players[info.players.length - 1].name;
  chosen.players[info.name] ??= chosen.names.map((_, seat) => (seat === 0 ? "" : strongest));
  return chosen.players[info.name];
}

/**
 * @param {GameInfo} info
 * @param {number} seat
 */
function defaultName(info, seat) {
  const players = playersOf(info);
  if (seat === 0) return "You";
  if (chosen.seats === 2) return "Rival";
  if (!players[seat]) return `Player ${seat + 1}`;
  return players.indexOf(players[seat]) === seat ? players[seat] : `${players[seat]} ${seat + 1}`;
}

/**
 * @param {GameInfo} info
 * @param {number} seat
 * @param {() => void} onChange
 */
function seatRow(info, seat, onChange) {
  const name = make("input", {
    "aria-label": `Name of player ${seat + 1}`,
    placeholder: defaultName(info, seat),
    value: chosen.names[seat],
    maxlength: 40,
  });
  name.addEventListener("input", () => (chosen.names[seat] = name.value));
  if (!chosen.practises || seat === 0) return make("div", { class: "row seat" }, name);
  const players = playersOf(info);
  const select = make("select", { "aria-label": `Who plays seat ${seat + 1}`, "data-key": `player ${seat}` },
    make("option", { value: "" }, "A person"),
    ...info.players.map((player) => make("option", { value: player.name }, `${player.name}: ${player.help}`)));
  select.value = players[seat];
  select.addEventListener("change", () => {
    players[seat] = select.value;
    onChange();
  });
  return make("div", { class: "row seat" }, name, select);
}

function practiceChoices() {
  const isAlone = chosen.seats === 1;
  const levels = isAlone ? tolerances.alone.map(String) : tolerances.together.map((chance) => `${100 * chance}%`);
  const legend = `Tutor: the ${isAlone ? "points" : "chance to win"} that a move may cost`;
  return make("div", {},
    chips(legend, levels.map((label, level) => [level, level ? label : "Off"]), chosen.tutor,
      (level) => (chosen.tutor = level)),
    !isAlone && chips("Rivals move", [[1100, "So that I can watch"], [0, "At once"]], chosen.pause,
      (pause) => (chosen.pause = pause)));
}

/**
 * @param {GameInfo} info
 * @param {string} rules
 */
function start(info, rules) {
  const seats = chosen.names.slice(0, chosen.seats).map((name, seat) =>
    ({ name: name.trim() || defaultName(info, seat), ...chosen.starts?.[seat] }));
  // An address with ?seed=N deals the same dice every time.
  const asked = Number(new URLSearchParams(location.search).get("seed"));
  const seed = Number.isSafeInteger(asked) && asked > 0 ? asked : crypto.getRandomValues(new Uint32Array(1))[0];
  const tolerance = tolerances[chosen.seats === 1 ? "alone" : "together"][chosen.tutor];
  const practice = { players: playersOf(info).slice(0, chosen.seats), seed, tolerance, pause: chosen.pause };
  return begin({ new: { name: info.name, rules, seats } }, chosen.practises ? practice : undefined);
}

let isBeginning = false;

/**
 * Puts a game on the table, if Go takes it.
 * @param {StepRequest} request
 * @param {Practice} [practice]
 */
async function begin(request, practice) {
  if (isBeginning) return;
  isBeginning = true;
  dismiss();
  try {
    const { game, view } = await step(request);
    const known = sittings().find((sitting) => sitting.game === game && !sitting.practice && !practice);
    const lastDiceOnly = view.seats.map((_, seat) => seat > 0);
    location.hash = "table";
    bringOut(known ?? { game, summary: summary(view), lastDiceOnly, starts: request.new?.seats, practice });
    chosen.starts = undefined;
  } catch (failure) {
    complain(failure);
  }
  isBeginning = false;
}

/**
 * Takes up what `fivedice play` was given, unless the page is only being reloaded.
 * @param {NonNullable<Catalogue["offer"]>} offer
 */
export async function takeOffer(offer) {
  if (chosen.game !== offer.name) chosen.starts = undefined;
  chosen.game = offer.name;
  if (location.hash) return;
  if (offer.game) await begin({ game: offer.game });
  location.hash ||= "games";
}

/** @param {File} file */
async function open(file) {
  if (file.size > largestFile) return complain(`${file.name} is too large to be a written game.`);
  const characters = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  await begin({ open: { name: file.name, bytes: btoa(characters.join("")) } });
}

export function saveButton() {
  return button({}, () => download("game.yaml", sittings()[0].game), "Save the game");
}

function library() {
  const picker = make("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = ""; // The same file may be chosen again, once it is mended.
    if (file) open(file).catch(complain);
  });
  const games = sittings().map((sitting) =>
    button({ class: "sitting" }, () => {
      bringOut(sitting);
      location.hash = "table";
    }, sitting.summary));
  return make("div", { class: "paper" },
    make("h2", {}, "Your games"),
    make("div", { class: "row" }, games.length > 0 && saveButton(), button({}, () => picker.click(), "Open a file")),
    picker,
    games.length > 0 && make("p", { class: "note" }, `The last ${mostGames} are kept. Tap one to go back to it.`),
    ...games);
}
