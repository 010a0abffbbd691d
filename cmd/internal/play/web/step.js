// The request by which every screen changes or shows a game.
import { ask } from "./ask.js";
import { withMinus } from "./messages.js";

/** @import {Step, StepRequest, View} from "./protocol.js" */

/**
 * Has Go take one step in a written game.
 * @param {StepRequest} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Step>}
 */
export async function step(request, signal) {
  /** @type {Step | undefined} */
  let taken;
  await ask({ step: request }, (reply) => (taken = reply.step ?? taken), signal);
  signal?.throwIfAborted();
  if (!taken) throw new Error("fivedice gave no answer. Your game is kept.");
  return taken;
}

/** @param {View} view */
export function summary(view) {
  const scores = view.seats.map((seat) => `${seat.name} ${withMinus(seat.sheet.total)}`).join(", ");
  return `${view.heading}, ${view.awaits === "nothing" ? "finished" : `turn ${view.turn}`}: ${scores}`;
}
