// "Try a rule": the choices, and the figures as the games come in. trialhabits.js has the list of habits.
import { ask } from "./ask.js";
import { figure } from "./chart.js";
import { button, chips, download, fill, make } from "./dom.js";
import { habitList } from "./trialhabits.js";

/** @import {Catalogue, Chart} from "./protocol.js" */
/** @import {Form, Habit} from "./trialhabits.js" */
/** @typedef {{game: string, rules: string, player: string, habits: Habit[], games: number}} Trial As in trial.go. */
/** @typedef {{form?: Form, figures?: Figures}} TrialReply */
/**
 * @typedef {{games: number, difference: string, changed: string, without: string, with: string, verdict?: string,
 *   warnings?: string[], chart: Chart, config: string}} Figures
 */

const storageKey = "fivedice trials";
const gameCounts = [10_000, 100_000, 1_000_000];

/** @param {number} number */
const count = (number) => number.toLocaleString("en");

/** @returns {Trial[]} a trial for each game that was tried, the latest first */
function storedTrials() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {Trial[]} trials */
function storeTrials(trials) {
  try {
    localStorage.setItem(storageKey, JSON.stringify(trials));
  } catch {
    // Where storage is refused, the choices last until a reload.
  }
}

/**
 * @param {HTMLElement} screen
 * @param {Catalogue} catalogue
 */
export function showTrial(screen, catalogue) {
  let trials = storedTrials();
  let trial = trials[0];
  let areChoicesShown = false;
  let checking = new AbortController();
  /** @type {AbortController | undefined} */
  let playing;

  const setup = make("div", { class: "paper" });
  const habits = habitList(changed);
  const counts = make("div");
  const start = button({ class: "primary", id: "trial-start" }, () => (playing ? playing.abort() : play()), "Play the games");
  const status = make("p", { role: "status" });
  const figures = make("div", { id: "trial-figures" });
  const results = make("div", { class: "paper" }, counts, start, status, figures);
  fill(screen, setup, habits.element, results);
  chooseGame(trial?.game ?? catalogue.games[0].name);

  /** @param {string} name */
  function chooseGame(name) {
    const game = catalogue.games.find((game) => game.name === name) ?? catalogue.games[0];
    const fresh = { game: game.name, rules: game.presets[0].name, player: "", habits: [], games: gameCounts[0] };
    trial = trials.find((other) => other.game === game.name) ?? fresh;
    trials = [trial, ...trials.filter((other) => other !== trial)];
    areChoicesShown = false;
    changed();
  }

  /**
   * @param {Trial} trial which the controls edit, even while another game's form is awaited
   * @param {Form} form
   */
  function showChoices(trial, form) {
    if (!trial.player) {
      Object.assign(trial, { player: form.players[0].name, habits: [form.examples[0].habit] });
      changed();
    }
    areChoicesShown = true;
    const presets = catalogue.games.find((game) => game.name === trial.game)?.presets ?? [];
    const help = make("p", { class: "note" });
    const describePlayer = () => fill(help, form.players.find((player) => player.name === trial.player)?.help);
    const focused = setup.querySelector(":focus")?.getAttribute("data-key");
    fill(setup,
      make("h2", {}, "What is your rule worth?"),
      chips("Game", catalogue.games.map((game) => [String(game.name), game.title]), trial.game, chooseGame),
      chips("Rules", presets.map(({ name }) => [name, name]), trial.rules, (rules) => {
        trial.rules = rules;
        areChoicesShown = false;
        changed();
      }),
      chips("Base player", form.players.map(({ name }) => [name, name]), trial.player, (player) => {
        trial.player = player;
        describePlayer();
        changed();
      }),
      help);
    [...setup.querySelectorAll("input")].find((input) => input.dataset.key === focused)?.focus();
    describePlayer();
    habits.show(trial.habits, form);
    fill(counts, chips("Games", gameCounts.map((games) => [games, count(games)]), trial.games, (games) => {
      trial.games = games;
      changed();
    }));
  }

  /** Drops the figures, which are of other choices, and has Go check the new ones. */
  function changed() {
    playing?.abort("changed");
    fill(status);
    fill(figures);
    checking.abort();
    checking = new AbortController();
    const { signal } = checking;
    storeTrials(trials);
    return ask({ trial: { ...trial, games: 0 } }, (reply) => {
      const form = reply.trial?.form;
      if (!form) return;
      if (!areChoicesShown) showChoices(trial, form);
      habits.showChecks(form);
    }, signal).catch((error) => signal.aborted || showFault(error.message));
  }

  /** @param {string} message */
  function showFault(message) {
    fill(status, make("span", { class: "fault" }, message));
  }

  async function play() {
    if (!areChoicesShown) await changed(); // The form is still to come, or the request for it has failed.
    if (!areChoicesShown || playing || habits.focusFault()) return;
    playing = new AbortController();
    const { signal } = playing;
    const progress = make("progress", { max: trial.games, "aria-label": "Games played" });
    const view = figuresView();
    fill(start, "Stop");
    fill(status, progress, "Getting the players ready…");
    fill(figures);
    try {
      await ask({ trial }, (reply) => {
        const latest = reply.trial?.figures;
        if (!latest) return;
        view.show(latest);
        progress.value = latest.games;
        if (!view.element.isConnected) {
          fill(status, progress, "Not settled until all the games are in.");
          fill(figures, view.element);
          start.scrollIntoView();
        }
        if (latest.verdict) {
          fill(status, make("strong", {}, latest.verdict), ...(latest.warnings ?? []).map((text) => make("span", {}, text)));
        }
      }, signal);
    } catch (error) {
      if (!signal.aborted) {
        fill(figures);
        showFault(/** @type {Error} */ (error).message);
      } else if (signal.reason !== "changed" && progress.position < 1) {
        fill(status, "Stopped early, so there is no verdict: figures that you stop at can mislead.");
      }
    }
    playing = undefined;
    fill(start, "Play the games");
  }
}

/** The button stays in place as the figures change, so that it keeps the focus and can be tapped. */
function figuresView() {
  let config = "";
  const list = make("dl");
  const chart = make("div");
  const element = make("div", {}, list, chart,
    button({}, () => download("rule.yaml", config), "Download the config"),
    make("p", { class: "note" }, "Both play the same dice. ± is a 95% interval, and a mean without one is exact. ",
      make("code", {}, "fivedice run rule.yaml"), " gives these figures again."));

  /** @param {Figures} figures */
  function show(figures) {
    config = figures.config;
    const rows = [
      [`Points a game, ${figures.verdict ? "over" : "so far, after"} ${count(figures.games)} games`, figures.difference],
      ["Mean without", figures.without],
      ["Mean with it", figures.with],
      ["Games changed", figures.changed],
    ];
    list.classList.toggle("settled", Boolean(figures.verdict));
    fill(list, ...rows.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
    fill(chart, figure(figures.chart));
  }
  return { element, show };
}
