// Starts the page, and shows the screen that the address names.
import { ask } from "./ask.js";
import { adoptDarkCharts } from "./chart.js";
import { byID } from "./dom.js";
import { showGames, takeOffer } from "./games.js";
import { listenAtTable } from "./input.js";
import { complain } from "./messages.js";
import { closeReview, openReview } from "./review.js";
import { sittings, watchOtherTabs } from "./store.js";
import { closeTable, openTable } from "./table.js";
import { showTrial } from "./trial.js";

/** @import {Catalogue} from "./protocol.js" */

/**
 * @param {Catalogue} catalogue
 * @param {boolean} [isWatching] The game was changed in another tab.
 */
function route(catalogue, isWatching = false) {
  const hasGame = sittings().length > 0;
  const screens = hasGame ? ["table", "games", "review", "trial"] : ["games", "trial"];
  const shown = screens.find((name) => location.hash === `#${name}`) ?? screens[0];
  history.replaceState(history.state, "", `#${shown}`);
  for (const link of document.querySelectorAll("header a")) {
    const name = link.getAttribute("href")?.slice(1) ?? "";
    link.ariaCurrent = name === shown ? "page" : null;
    link.ariaDisabled = screens.includes(name) ? null : "true";
    byID(`${name}-screen`).hidden = name !== shown;
  }
  closeReview();
  if (shown === "games") showGames(catalogue);
  if (shown === "table") openTable(isWatching);
  else closeTable();
  if (shown === "review") openReview();
  if (shown === "trial" && !byID("trial-screen").hasChildNodes()) showTrial(byID("trial-screen"), catalogue);
  return byID(`${shown}-screen`);
}

/** @param {Catalogue} catalogue */
async function start(catalogue) {
  adoptDarkCharts(catalogue.dark_charts);
  if (catalogue.offer) await takeOffer(catalogue.offer);
  listenAtTable();
  watchOtherTabs(() => route(catalogue, true));
  addEventListener("hashchange", () => {
    route(catalogue).focus();
    document.querySelector("main")?.scrollTo(0, 0);
  });
  route(catalogue);
  byID("loading").remove();
}

ask({ catalogue: {} }, ({ catalogue }) => catalogue && start(catalogue)).catch(complain);
