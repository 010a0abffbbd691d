// The page's one way to Go. This is the server's; the site has another in its place.

/** @import {Reply, Request} from "./protocol.js" */

/**
 * Sends a request, and passes on each reply as it comes. It rejects with Go's message, or with the signal's reason.
 * @param {Request} request
 * @param {(reply: Reply) => void} onReply
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export async function ask(request, onReply, signal) {
  /** @returns {never} */
  const lost = () => {
    signal?.throwIfAborted();
    throw new Error("fivedice does not answer. Start `fivedice play` again; your game is kept.");
  };
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("ask", { method: "POST", headers, body: JSON.stringify(request), signal }).catch(lost);
  if (!response.ok || !response.body) {
    throw new Error((await response.text()).trim());
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { done, value } = await reader.read().catch(lost);
    if (done) {
      return;
    }
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      signal?.throwIfAborted();
      /** @type {Reply & {error?: string}} */
      const reply = JSON.parse(line);
      if (reply.error) {
        throw new Error(reply.error);
      }
      onReply(reply);
    }
  }
}
