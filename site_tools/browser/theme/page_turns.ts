/** Material swaps the next page in without reloading, which keeps Python running. */

import { closest } from "../shared/parts";
import { documentParsed, onDisk, pageScript } from "../shared/site";

const CONTAINER = "[data-md-component=container]";

let firstShown: WeakRef<Element> | undefined;
documentParsed.then(() => {
  firstShown = new WeakRef(document.querySelector(CONTAINER) ?? document.body);
});

export const pageWasSwapped = () => firstShown !== undefined && !firstShown.deref()?.isConnected;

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

/**
 * Material takes the first link after a load to lead to another page, and swaps this one for a copy.
 * So until it has really turned a page, it is not told of moves within this one.
 */
export async function keepPageForOwnLinks(): Promise<void> {
  if (onDisk) return;
  const { pathname, search } = location;
  const untilTurned = new AbortController();
  const { signal } = untilTurned;
  const stayedPut = () => {
    if (location.pathname !== pathname) untilTurned.abort();
    return !signal.aborted;
  };
  addEventListener("popstate", (event) => stayedPut() && event.stopImmediatePropagation(), {
    signal,
  });
  // This hears a click after Material has acted on it.
  addEventListener("click", stayedPut, { signal });
  await documentParsed;
  const onClick = (event: MouseEvent) => {
    const link = closest<HTMLAnchorElement>(event, "a[href]:not([target], [download])");
    if (!stayedPut() || link?.origin !== location.origin || link.pathname !== pathname) return;
    event.stopImmediatePropagation();
    const toAFigure = !["", search].includes(link.search);
    if (toAFigure || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.hash) location.assign(new URL(link.hash, location.href));
    else scrollTo(0, 0);
  };
  document.body.addEventListener("click", onClick, { signal });
}

/** Material never lets go of an old page's sidebar, and through it would keep the whole page. */
function dismantle(container: Element): void {
  for (const part of container.querySelectorAll(".md-sidebar, .md-sidebar *")) {
    part.remove();
    part.replaceChildren();
  }
}
