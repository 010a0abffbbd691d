// The page's one way to Go, on the site.
//
// WebAssembly cannot be interrupted, but its worker can be ended. So one worker does only what is quick, and is
// always free for the next tap. Each long job has a worker to itself, which ends if the job is given up.

/** @import {Reply, Request} from "../web/protocol.js" */
/** @import {Job, Message} from "./worker.js" */

/** @type {WebAssembly.Module | undefined} */
let program;
let lastId = 0;

/** A worker, which starts when it is given a job, and again after it has stopped. */
class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number | undefined, {onReply: (reply: Reply) => void, resolve: () => void, reject: (reason: unknown) => void}>} */
  #jobs = new Map();

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message ?? "its script could not be fetched";
      this.stop(new Error(`fivedice has stopped (${cause}). Try again, or reload the page; your game is kept.`));
    };
    worker.postMessage({ program });
    return worker;
  }

  /** @param {Message} message */
  #hear(message) {
    const job = this.#jobs.get(message.id);
    if (message.program) {
      program = message.program;
    } else if (message.broken) {
      this.stop(new Error(message.broken));
    } else if (message.reply) {
      try {
        job?.onReply(JSON.parse(message.reply));
      } catch (error) {
        job?.reject(error);
      }
    } else if (message.end) {
      job?.reject(new Error(message.end));
    } else {
      job?.resolve();
    }
  }

  /**
   * Ends the worker, and fails its jobs.
   * @param {unknown} [reason]
   */
  stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#jobs.forEach((job) => job.reject(reason));
  }

  /**
   * The signal ends the wait, but not the work.
   * @param {Request} request
   * @param {boolean} firstOnly
   * @param {(reply: Reply) => void} onReply
   * @param {AbortSignal} [signal]
   */
  async ask(request, firstOnly, onReply, signal) {
    signal?.throwIfAborted();
    /** @type {Job} */
    const job = { id: ++lastId, request: JSON.stringify(request), firstOnly };
    const abort = () => this.#jobs.get(job.id)?.reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    this.#worker ??= this.#start();
    this.#worker.postMessage(job);
    try {
      await new Promise((resolve, reject) => this.#jobs.set(job.id, { onReply, resolve: () => resolve(null), reject }));
    } finally {
      this.#jobs.delete(job.id);
      signal?.removeEventListener("abort", abort);
    }
  }
}

const quick = new Engine();
/**
 * The latest worker to have finished a long job. It has what it solved for that, which the next may need too.
 * @type {Engine | undefined}
 */
let idle;

// Chromium lets a busy worker run on for so many milliseconds after it is told to end. Refinements wait for that,
// or else quick taps would leave several at work on nothing, and take the cores that the next tap needs.
const lingering = 2000;
let lastStopped = -lingering;
// One who taps straight on needs no refinement, and so should not wait for its worker to start.
const glance = 400;

/** @param {AbortSignal} [signal] */
async function waitToRefine(signal) {
  const left = Math.max(glance, Math.ceil(lastStopped + lingering - performance.now()));
  if (signal?.aborted) return;
  await new Promise((resume) => {
    setTimeout(resume, left);
    signal?.addEventListener("abort", resume, { once: true });
  });
}

/** @type {typeof ask} */
async function askAtLength(request, onReply, signal) {
  signal?.throwIfAborted();
  const engine = idle ?? new Engine();
  idle = undefined;
  try {
    await engine.ask(request, false, onReply, signal);
  } catch (error) {
    engine.stop();
    lastStopped = performance.now();
    throw error;
  }
  /** @type {Engine | undefined} */ (idle)?.stop();
  idle = engine;
}

/**
 * Sends a request, and passes on each reply as it comes. It rejects with Go's message, or with the signal's reason.
 * @param {Request} request
 * @param {(reply: Reply) => void} onReply
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export async function ask(request, onReply, signal) {
  if (request.review || request.tutor || Reflect.get(request.trial ?? {}, "games")) {
    return askAtLength(request, onReply, signal);
  }
  let needsRefining = false;
  /** @param {Reply} reply */
  const onQuickReply = (reply) => {
    needsRefining = reply.advice?.settled === false;
    onReply(reply);
  };
  await quick.ask(request, Boolean(request.advice), onQuickReply, signal);
  if (needsRefining) {
    await waitToRefine(signal);
    await askAtLength(request, onReply, signal);
  }
}
