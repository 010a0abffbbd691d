// Plays one game on the table's page, with the best moves, and times each tap that brings advice.

/**
 * @param {string} title The game's.
 * @param {number} seats
 * @returns {Promise<{first: number, taps: number[]}>} In milliseconds. The first advice is timed from the
 *   request for the page, and each later one from its tap to the frame that shows it.
 */
export async function play(title, seats) {
  // A person takes longer between two taps. This is enough for a refinement to be under way at the next.
  const pause = 600;

  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);
  /** @type {(name: string) => HTMLElement | undefined} */
  const control = (name) => all("button:enabled, label").find((e) => (e.ariaLabel ?? e.textContent) === name);
  const dock = () => all("#dock")[0]?.dataset ?? {};
  const stored = () => JSON.stringify(localStorage);

  /** @type {<T>(find: () => T | undefined | false) => Promise<T>} */
  const until = async (find) => {
    for (;;) {
      const found = find();
      if (found) return found;
      const notice = all("#notice")[0]?.textContent;
      if (notice) throw new Error(notice);
      await new Promise(requestAnimationFrame);
    }
  };

  let seed = 1;
  const throwDie = () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % 6);
  };

  for (const name of [title, String(seats), "Start"]) {
    (await until(() => control(name))).click();
  }
  let first = 0;
  const taps = [];
  while ((await until(() => dock().awaits !== "page" && dock().awaits)) !== "nothing") {
    const before = stored();
    const wanted = dock().awaits === "dice" ? all("#tray [data-face='0']").length : 0;
    for (let die = 1; die < wanted; die++) {
      control(`Die ${throwDie()}`)?.click();
    }
    if (first) await new Promise((resume) => setTimeout(resume, pause));
    const tapped = performance.now();
    (wanted ? control(`Die ${throwDie()}`) : all("[data-rank='1']")[0])?.click();
    await until(() => stored() !== before && dock().awaits !== "page" && (dock().awaits !== "move" || dock().advice !== "none"));
    if (dock().awaits !== "move") continue;
    if (first) {
      taps.push(performance.now() - tapped);
    } else {
      first = performance.now();
      await fetch("first-advice");
    }
  }
  return { first, taps };
}
