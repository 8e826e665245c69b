/** Scrolls a part of a demo clear of the screen's edges, and of whatever stays in sight. */

/** It moves no further than it must. Of a part that is too tall, it shows the top. */
export function reveal(part: Element): void {
  const column = part.parentElement?.closest(".nn-column");
  if (column && scrollsWithin(column)) {
    const [inner, outer] = [part.getBoundingClientRect(), column.getBoundingClientRect()];
    column.scrollBy(0, nearest(inner.top - outer.top, outer.bottom - inner.bottom));
    reveal(column);
    return;
  }
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(part);
  const { top, bottom } = part.getBoundingClientRect();
  const spareAbove = top - Number.parseFloat(scrollMarginTop);
  const spareBelow = innerHeight - Number.parseFloat(scrollMarginBottom) - bottom;
  const distance = nearest(spareAbove, spareBelow);
  if (Math.abs(distance) >= 1) (document.fullscreenElement ?? window).scrollBy(0, distance);
}

function nearest(spareAbove: number, spareBelow: number): number {
  return Math.min(spareAbove, Math.max(-spareBelow, 0));
}

function scrollsWithin(box: Element): boolean {
  return box.scrollHeight > box.clientHeight && getComputedStyle(box).overflowY === "auto";
}
