/** Sizes the pictures in panels and columns. Each try lays the demo out again, so there are few. */

/** How many pixels a unit of a figure may be. At the least, its smallest text is 12 px. */
const LEAST = 0.93;
const GREATEST = 1.45;
const TRIES = 3;
const NEAR_ENOUGH_PIXELS = 4;
const PICTURES = ":is(.nn-figure, canvas, img):not(.nn-figure *)";

/** With no size, pictures are as large as their width allows. */
export function setSize(parts: HTMLElement[], size?: number): void {
  for (const { style } of parts) style.setProperty("--fitted", size?.toFixed(3) ?? null);
}

/** Shrinks the parts' pictures together, until `height()` is at most `most` or they can shrink no more. */
export function shrink(parts: HTMLElement[], height: () => number, most: number): void {
  let large = { size: Math.max(...parts.map(sizeNow)), height: height() };
  if (large.height <= most) return;
  const limits = parts.map(sizeSet);
  const tryAt = (size: number) => {
    for (const [index, part] of parts.entries())
      setSize([part], Math.min(size, limits[index] ?? size));
    return { size, height: height() };
  };
  let small = tryAt(LEAST);
  let latest = small;
  for (let tries = 0; tries < TRIES && small.height < most - NEAR_ENOUGH_PIXELS; tries++) {
    const share = (most - 1 - small.height) / (large.height - small.height);
    latest = tryAt(small.size + share * (large.size - small.size));
    if (latest.height <= most) small = latest;
    else large = latest;
  }
  if (latest !== small) tryAt(small.size);
  fillShortColumns(parts, limits);
  if (height() > Math.max(small.height, most)) tryAt(small.size);
}

/** Beside a taller column, pictures take back what they need not have given up. */
function fillShortColumns(parts: HTMLElement[], limits: number[]): void {
  const sizes = parts.map((part, index) => {
    const shown = [...part.children].filter((child) => child.clientHeight);
    const pictures = [...part.querySelectorAll(PICTURES)].map(boxOf);
    const drawn = pictures.reduce((sum, { height }) => sum + height, 0);
    const spare = boxOf(part).bottom - Math.max(...shown.map((child) => boxOf(child).bottom)) - 1;
    if (!drawn || spare < NEAR_ENOUGH_PIXELS) return sizeSet(part);
    return Math.min(sizeSet(part) * (1 + spare / drawn), limits[index] ?? GREATEST);
  });
  for (const [index, part] of parts.entries()) setSize([part], sizes[index]);
}

function sizeSet({ style }: HTMLElement): number {
  return Number(style.getPropertyValue("--fitted")) || GREATEST;
}

/** A narrow column holds a figure below the size that is set. */
function sizeNow(part: HTMLElement): number {
  const sizes = [...part.querySelectorAll(PICTURES)].map((picture) => {
    const svg = picture.querySelector<SVGSVGElement>(":scope > svg");
    return svg ? picture.clientWidth / svg.viewBox.baseVal.width : sizeSet(part);
  });
  return Math.max(LEAST, ...sizes);
}

const boxOf = (element: Element) => element.getBoundingClientRect();
