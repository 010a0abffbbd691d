// Runs the game on the table: it sends taps to Go, lets the built-in players move, and keeps the advice fresh.
import { ask } from "./ask.js";
import { drawAdvice, drawTable, wipeTable } from "./dock.js";
import { complain, dismiss, speak } from "./messages.js";
import { step, summary } from "./step.js";
import { sittings, update } from "./store.js";
import { describe, describeAdvice } from "./wording.js";

/** @import {Advice, AdvisedMove, Move, Step, StepRequest, View} from "./protocol.js" */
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
  /** @type {{move: Move, advised: AdvisedMove, advice: Advice} | undefined} What the tutor objects to. */
  doubted;
  /** @type {Set<string>} The moves of which the tutor has spoken. */
  warned = new Set();
  /** A request failed, so the page cannot go on by itself. */
  isStuck = false;
  #isBusy = false;
  #requests = new AbortController();
  /** @type {Promise<unknown>} */
  #firstAdvice = Promise.resolve();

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
    return this.awaitsDice && this.view.name === "yacht" && !isInTurn(this.view);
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
    return this.showsAdvice ? this.view.moves.find((move) => move.text === this.advice?.moves[0].text) : undefined;
  }

  /** Does what needs no tap. */
  proceed() {
    const { view, sitting: { practice } } = this;
    if (this.awaitsMove) this.#advise();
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
    dismiss();
    drawTable(this);
    this.proceed();
  }

  leave() {
    this.#requests.abort();
  }

  #advise() {
    this.#firstAdvice = new Promise((resolve) => {
      ask({ advice: { game: this.sitting.game } }, ({ advice }) => {
        if (!advice || this.#requests.signal.aborted) return;
        const before = this.best;
        this.advice = advice;
        drawAdvice(this);
        if (this.best !== before) speak(describeAdvice(this));
        resolve(advice);
      }, this.#requests.signal).catch((failure) => this.#fail(failure)).finally(() => resolve(undefined));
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
    drawTable(this);
    if (this.entered.length < this.view.dice_wanted) return;
    this.#act(this.skipsRolls ? { last_dice: this.entered } : { dice: this.entered });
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
    const tolerance = this.sitting.practice?.tolerance;
    if (tolerance && !this.warned.has(move.text)) {
      await this.#firstAdvice;
      const { advice } = this;
      const advised = advice?.moves.find(({ text }) => text === move.text);
      if (advice && advised?.worse && advised.loss > tolerance && position === this) {
        this.warned.add(move.text);
        this.doubted = { move, advised, advice };
        drawTable(this);
        return;
      }
    }
    await this.#act({ move: move.text });
  }

  /** @param {boolean} withAdvice */
  thinkAgain(withAdvice) {
    this.doubted = undefined;
    this.showsAdvice ||= withAdvice;
    drawTable(this);
    if (this.best) speak(describeAdvice(this));
  }

  /** Takes back the last tap. In practice, that goes back to a person's last decision. */
  async undo() {
    if (this.entered.length > 0 && !this.#isBusy) return this.erase(this.entered.length - 1);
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
      complain(failure);
      if (!signal.aborted) show(this.sitting, this.view);
    }
  }
}

/** @param {View} view */
function isInTurn(view) {
  const last = view.log.at(-1);
  return last?.seat === view.seat && last.move.keep !== undefined;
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
  update(played);
  show(played, next.view, isAfterMove).proceed();
}

/**
 * @param {Sitting} sitting
 * @param {View} view
 */
function show(sitting, view, isAfterMove = false) {
  endRequests();
  position = new Position(sitting, view);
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
    if (view.awaits === "dice") ask({ prepare: { game: sitting.game } }, () => {}).catch(() => {});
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
