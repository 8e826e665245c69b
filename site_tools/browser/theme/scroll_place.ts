/** Material keeps each page's scroll position in the history. These stop it keeping a wrong one. */

/**
 * Under a phone's search screen, Material pins the page, which scrolls it to the top. Afterwards it
 * scrolls back, whichever page is there by then. theme.css holds the page still instead.
 */
export function leavePageUnpinned(): void {
  const { body } = document;
  new MutationObserver(() => {
    body.removeAttribute("data-md-scrolllock");
    body.style.top = "";
  }).observe(body, { attributeFilter: ["data-md-scrolllock"] });
}

/**
 * While a page is being fetched, the history has moved on to it but the last page is still shown.
 * If that one scrolls, or a phone's keyboard closes, Material gives its position to the new page.
 */
export function keepPlacesApart(): void {
  let shown = location.pathname;
  window.document$?.subscribe(() => {
    shown = location.pathname;
  });
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (state, unused, address) => {
    if (address || location.pathname === shown) replaceState(state, unused, address);
  };
}

/**
 * Lets practice.css guess the heights of the last questions, for a quick start. A place that is
 * kept, or returned to, must be measured on the real ones. Gives a function that ends the guessing.
 */
export function guessHeights(): () => void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const root = document.documentElement;
  root.toggleAttribute("data-guess-heights", arrival?.type === "navigate" && !location.hash);
  return () => root.removeAttribute("data-guess-heights");
}
