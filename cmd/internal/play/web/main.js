// Shows the screen that the address names.
import { byID } from "./dom.js";

function route() {
  for (const link of document.querySelectorAll("nav a")) {
    const hash = link.getAttribute("href");
    byID(`${hash?.slice(1)}-screen`).hidden = hash !== location.hash;
  }
}

addEventListener("hashchange", route);
route();
