/** Scrolls a part of a demo clear of the screen's edges, and of whatever stays in sight. */

/** It moves no further than it must. Of a part that is too tall, it shows the top. */
export function reveal(part: Element): void {
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(part);
  const { top, bottom } = part.getBoundingClientRect();
  const spareAbove = top - Number.parseFloat(scrollMarginTop);
  const spareBelow = innerHeight - Number.parseFloat(scrollMarginBottom) - bottom;
  const distance = Math.min(spareAbove, Math.max(-spareBelow, 0));
  if (Math.abs(distance) >= 1) (document.fullscreenElement ?? window).scrollBy(0, distance);
}
