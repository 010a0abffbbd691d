// A worker of the site. It runs main.go, and fetches the files that Go asks for.

import "./wasm_exec.js";

/**
 * @typedef {object} Job
 * @property {number} id
 * @property {string} request As JSON.
 * @property {boolean} firstOnly The work stops at the first reply.
 */

/**
 * What a worker tells the page. It has one of `program`, `reply`, `end` and `broken`.
 * @typedef {object} Message
 * @property {WebAssembly.Module} [program] The compiled program, with which later workers start at once.
 * @property {number} [id] That of the job.
 * @property {string} [reply] As JSON.
 * @property {string} [end] Go's error, or "" if there was none.
 * @property {string} [broken] Why the worker cannot go on.
 */

/** @type {(message: Message) => void} */
const tell = (message) => postMessage(message);

/**
 * Fetches a file and unpacks it. The files are packed beforehand, since a host may not compress. Their folder is
 * named after its content, so a cached copy is never stale, but one that cannot be unpacked is fetched afresh.
 * @param {string} name
 */
function download(name) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => {
    const response = await fetch(`${name}.bin`, { cache });
    if (!response.ok || !response.body) {
      throw new Error(`HTTP status ${response.status}`);
    }
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  return attempt("force-cache").catch(() => attempt("reload"));
}

/**
 * The downloads that have begun ahead of need.
 * @type {Map<string, Promise<ArrayBuffer | undefined>>}
 */
const expected = new Map();

/**
 * A failure is the page's to deal with, so this then never settles.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
async function read(name) {
  const early = await expected.get(name);
  expected.delete(name);
  return early ?? new Promise((resolve) => {
    const advice = "Check the connection and try again, or reload the page; your game is kept.";
    download(name).then(resolve, (error) => tell({ broken: `${name} could not be fetched (${error.message}). ${advice}` }));
  });
}

/** @type {Promise<(job: Job) => void>} */
const answering = new Promise((ready) => {
  const host = {
    ready,
    /** @type {(job: Job, reply: string) => void} */
    reply: ({ id }, reply) => tell({ id, reply }),
    /** @type {(job: Job, end: string) => void} */
    end: ({ id }, end) => tell({ id, end }),
    /** @type {(name: string) => void} */
    expect: (name) => void expected.set(name, download(name).catch(() => undefined)),
    /** @type {(name: string, receive: (content: Uint8Array) => void) => void} */
    read: (name, receive) => void read(name).then((content) => receive(new Uint8Array(content))),
  };
  Object.assign(globalThis, { host });
});

/** @param {WebAssembly.Module | undefined} program */
async function run(program) {
  program ??= await WebAssembly.compile(await read("fivedice.wasm"));
  tell({ program });
  const go = new (Reflect.get(globalThis, "Go"))();
  await go.run(await WebAssembly.instantiate(program, go.importObject));
  throw new Error("the program ended, perhaps for lack of memory");
}

// The page hears of a worker's errors, but not of its rejections.
addEventListener("unhandledrejection", (event) => reportError(event.reason));

// The first message starts the program, and the others are jobs.
addEventListener("message", ({ data }) => ("id" in data ? answering.then((answer) => answer(data)) : run(data.program)));
