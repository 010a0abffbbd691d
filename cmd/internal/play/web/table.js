// Runs the game on the table: it sends taps to Go, lets the built-in players move, and keeps the advice fresh.
import { ask } from "./ask.js";
import { drawAdvice, drawTable, wipeTable } from "./dock.js";
import { complain, dismiss, speak } from "./messages.js";
import { step, summary } from "./step.js";
import { sittings, update } from "./store.js";
import { describe, describeAdvice } from "./wording.js";

/** @import {Advice, Cost, Move, Step, StepRequest, View} from "./protocol.js" */
/** @import {Sitting} from "./store.js" */

/**
 * One moment of a game, with all that belongs to it alone. A step makes a new one and ends the requests
 * of the old, so that no reply is ever shown for another position.
 */
export class Position {
  /** @type {number[]} The faces tapped in so far. */
  entered = [];
  /** @type {Set<number>} The places of the dice that are to be kept. */
  held = new Set();
  /** @type {Advice | undefined} */
  advice;
  /** @type {Move | undefined} What the tutor is looking at. */
  checked;
  /** @type {{move: Move, objection: Cost} | undefined} What the tutor objects to. */
  doubted;
  /** @type {Set<number>} The moves of which the tutor has spoken. */
  warned = new Set();
  /** Under may_stop, the moves on show are those after which the player stops. */
  stops = false;
  /** A request failed, so the page cannot go on by itself. */
  isStuck = false;
  #isBusy = false;
  #requests = new AbortController();
  /** @type {AbortController | undefined} Ends the advice alone. It is set once advice has been asked for. */
  #advising;

  /**
   * @param {Sitting} sitting
   * @param {View} view
   */
  constructor(sitting, view) {
    this.sitting = sitting;
    this.view = view;
    this.player = sitting.practice?.players[view.seat];
    this.showsAdvice = !sitting.practice;
    // While a built-in player moves, the first person's sheet stays in front.
    this.inFront = view.awaits === "nothing" || (this.player && !view.seats[0].over) ? 0 : view.seat;
  }

  get awaitsDice() {
    return this.view.awaits === "dice" && !this.sitting.practice;
  }

  get awaitsMove() {
    return this.view.awaits === "move" && !this.player;
  }

  /** Whether the last dice of a turn may stand for all its rolls. */
  get maySkipRolls() {
    return this.awaitsDice && this.view.takes_last_dice;
  }

  get skipsRolls() {
    return this.maySkipRolls && this.sitting.lastDiceOnly[this.view.seat];
  }

  /** The move that keeps the held dice and rolls the others, if there is one. */
  get reroll() {
    const faces = this.view.dice.filter((_, i) => this.held.has(i)).join();
    return this.view.moves.find((move) => move.keep?.join() === faces);
  }

  /** The best move, if advice is on show. */
  get best() {
    return this.showsAdvice ? this.view.moves.find((move) => move.id === this.advice?.moves[0].id) : undefined;
  }

  /** Does what needs no tap. */
  proceed() {
    const { view, sitting: { practice } } = this;
    // Yacht's advice solves what the tutor will need, while the player thinks.
    const helpsTutor = view.name === "yacht" && practice?.tolerance;
    if (this.awaitsMove && (this.showsAdvice || helpsTutor)) this.#advise();
    if (this.awaitsMove || !practice || view.awaits === "nothing") return;
    const action = view.awaits === "dice" ? { roll: true } : { player: this.player };
    // In Yacht there is time to see each roll of a built-in player, and in Express what all made of the throw.
    const isWorthSeeing = view.name === "yacht"
      ? !action.roll
      : action.roll && view.log.some(({ seat }) => practice.players[seat]);
    const timer = setTimeout(() => this.#act({ ...action, seed: practice.seed }), isWorthSeeing ? practice.pause : 0);
    this.#requests.signal.addEventListener("abort", () => clearTimeout(timer));
  }

  retry() {
    this.isStuck = false;
    this.#stopAdvising();
    dismiss();
    drawTable(this);
    this.proceed();
  }

  leave() {
    this.#stopAdvising();
    this.#requests.abort();
  }

  #stopAdvising() {
    this.#advising?.abort();
    this.#advising = undefined;
  }

  #advise() {
    if (this.#advising) return;
    this.#advising = new AbortController();
    const { signal } = this.#advising;
    ask({ advice: { game: this.sitting.game } }, ({ advice }) => {
      if (!advice || signal.aborted) return;
      const before = this.best;
      this.advice = advice;
      drawAdvice(this);
      if (this.best !== before) speak(describeAdvice(this));
    }, signal).catch((failure) => {
      if (!signal.aborted) this.#fail(failure);
    });
  }

  /** @param {unknown} failure */
  #fail(failure) {
    if (this.#requests.signal.aborted) return;
    complain(failure);
    this.isStuck = true;
    this.entered = [];
    drawTable(this);
  }

  /** @param {StepRequest} action */
  async #act(action) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#stopAdvising(); // A refinement would take the cores that the step needs.
    try {
      const next = await step({ game: this.sitting.game, ...action }, this.#requests.signal);
      commit(this.sitting, next, this.view.awaits === "move");
    } catch (failure) {
      this.#isBusy = false;
      this.#fail(failure);
    }
  }

  /** @param {number} face */
  enter(face) {
    if (this.#isBusy) return;
    this.entered.push(face);
    if (this.entered.length === this.view.dice_wanted) {
      this.#act(this.skipsRolls ? { last_dice: this.entered } : { dice: this.entered });
    }
    drawTable(this);
  }

  /** @param {number} place among the entered dice */
  erase(place) {
    if (this.#isBusy) return;
    this.entered.splice(place, 1);
    drawTable(this);
  }

  /** @param {number[]} places of dice, to hold or to let go */
  toggle(places) {
    for (const place of places) {
      if (!this.held.delete(place)) this.held.add(place);
    }
    drawTable(this);
  }

  toggleStop() {
    this.stops = !this.stops;
    drawTable(this);
  }

  toggleLastDiceOnly() {
    const { lastDiceOnly } = this.sitting;
    lastDiceOnly[this.view.seat] = !lastDiceOnly[this.view.seat];
    update(this.sitting);
    drawTable(this);
  }

  /** @param {number} seat */
  bringToFront(seat) {
    this.inFront = seat;
    drawTable(this);
  }

  /**
   * The tutor speaks before the move is made, so a second try never knows the next dice.
   * @param {Move} move
   */
  async play(move) {
    if (this.#isBusy || this.checked) return;
    const { game, practice } = this.sitting;
    if (practice?.tolerance && !this.warned.has(move.id)) {
      this.checked = move;
      this.doubted = undefined;
      drawTable(this);
      try {
        await ask({ tutor: { game, move: move.id, tolerance: practice.tolerance } }, ({ objection }) => {
          if (objection) this.doubted = { move, objection };
        }, this.#requests.signal);
      } catch (failure) {
        this.checked = undefined;
        return this.#fail(failure);
      }
      this.checked = undefined;
      if (this.#requests.signal.aborted) return;
      if (this.doubted) {
        this.warned.add(move.id);
        return drawTable(this);
      }
    }
    await this.#act({ move: move.id });
  }

  /** @param {boolean} withAdvice */
  thinkAgain(withAdvice) {
    this.doubted = undefined;
    this.showsAdvice ||= withAdvice;
    if (withAdvice) this.#advise();
    drawTable(this);
    if (this.best) speak(describeAdvice(this));
  }

  /** Takes back the last tap. In practice, that goes back to a person's last decision. */
  async undo() {
    if (this.entered.length > 0 && !this.#isBusy) return this.erase(this.entered.length - 1);
    if (this.checked) return void show(this.sitting, this.view, { proceeds: true });
    if (!this.view.can_undo) return;
    const signal = endRequests();
    const { practice } = this.sitting;
    try {
      let back = await step({ game: this.sitting.game, undo: true }, signal);
      while (practice && back.view.can_undo && (back.view.awaits !== "move" || practice.players[back.view.seat])) {
        back = await step({ game: back.game, undo: true }, signal);
      }
      speak("Taken back.");
      commit(this.sitting, back, false);
    } catch (failure) {
      if (signal.aborted) return;
      show(this.sitting, this.view).#fail(failure);
    }
  }
}

/** @type {Position | undefined} */
export let position;
let loading = new AbortController();

/** Ends all that is under way, and returns the signal for what comes next. */
function endRequests() {
  position?.leave();
  loading.abort();
  loading = new AbortController();
  return loading.signal;
}

/**
 * @param {Sitting} sitting
 * @param {Step} next
 * @param {boolean} isAfterMove
 */
function commit(sitting, next, isAfterMove) {
  const played = { ...sitting, game: next.game, summary: summary(next.view) };
  if (position?.isStuck) dismiss();
  show(played, next.view, { isAfterMove, proceeds: true });
  update(played);
}

/**
 * @param {Sitting} sitting
 * @param {View} view
 */
function show(sitting, view, { isAfterMove = false, proceeds = false } = {}) {
  endRequests();
  position = new Position(sitting, view);
  // Go works on the next request while the page is drawn.
  if (proceeds) position.proceed();
  drawTable(position);
  speak(describe(position, isAfterMove));
  return position;
}

/**
 * Shows the stored game, and goes on with it.
 * @param {boolean} isWatching Another tab is playing it. That one rolls and moves, until this one is turned to.
 */
export async function openTable(isWatching) {
  const [sitting] = sittings();
  const signal = endRequests();
  try {
    const { view } = await step({ game: sitting.game }, signal);
    const shown = show(sitting, view);
    if (isWatching && !shown.awaitsMove) {
      addEventListener("focus", () => shown.proceed(), { once: true, signal: loading.signal });
      return;
    }
    shown.proceed();
    // If this fails, so will the advice, which says why.
    if (view.awaits === "dice" || sitting.practice) ask({ prepare: { game: sitting.game } }, () => {}).catch(() => {});
  } catch (failure) {
    complain(failure);
  }
}

/** Stops the game while another screen is shown. */
export function closeTable() {
  endRequests();
  position = undefined;
  wipeTable();
}
