/** Material swaps the next page in without reloading, which keeps Python running. */

import { pageScript } from "./site";

const CONTAINER = "[data-md-component=container]";

export function onEachPage(act: () => void): void {
  let shown = document.querySelector(CONTAINER);
  window.document$?.subscribe(() => {
    // A page from a newer build needs its own Python.
    if (![...document.scripts].some((script) => script.src === pageScript)) location.reload();
    if (shown && !shown.isConnected) dismantle(shown);
    shown = document.querySelector(CONTAINER);
    act();
  });
}

/** Material never lets go of an old page's sidebar, and through it would keep the whole page. */
function dismantle(container: Element): void {
  for (const part of container.querySelectorAll(".md-sidebar, .md-sidebar *")) {
    part.remove();
    part.replaceChildren();
  }
}
