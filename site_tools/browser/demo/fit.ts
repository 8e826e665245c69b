/** Lays a demo out for the room that it has. fit.css acts on what is decided here. */

import type { Tabs } from "./tabs";

/** How many pixels a unit of a figure may be. At the least, its smallest text is 12 px. */
const LEAST = 0.93;
const GREATEST = 1.45;
const HALVINGS = 5;

/** From this width, demo.css puts panels side by side. */
const WIDE = 700;
/** A phone on its side is no taller than this, and has room for two figures abreast. */
const SIDEWAYS = { height: 500, width: 620 };
/** A larger screen enlarges the whole demo, text and all: see full_screen.ts. */
const FULL_SCREEN_ROOM = 688;
/** A pinned picture shrinks towards this share of the room, and must leave space for a control. */
const PINNED_SHARE = 0.44;
const CONTROL_HEIGHT = 66;

/** Unless `afresh`, pictures get no larger and tabs stay. */
export function fit(stage: HTMLElement, tabs: Tabs, afresh: boolean): void {
  const demo = stage.firstElementChild as HTMLElement;
  const screen = document.documentElement.clientHeight;
  const room = stage.matches(":fullscreen")
    ? Math.min(screen - 16, FULL_SCREEN_ROOM)
    : screen - Number.parseFloat(getComputedStyle(stage).scrollMarginTop) - 1;
  const sideways = screen <= SIDEWAYS.height && demo.clientWidth >= SIDEWAYS.width;
  const layout = sideways ? "sideways" : demo.clientWidth >= WIDE ? "wide" : "upright";
  const columns = [...demo.querySelectorAll<HTMLElement>(".nn-panels > *")];
  const fits = () => heightOf(demo) <= room;

  stage.dataset.layout = layout;
  if (afresh) {
    pin(stage, undefined);
    enlarge([...demo.querySelectorAll<HTMLElement>(".nn-panel, .nn-column")], undefined);
    tabs.show(false);
  }
  if (!tabs.shown && tabs.possible && !fits()) {
    // A picture is drawn to be read at its own size. Tabs are better than making it smaller.
    if (layout === "wide") enlarge(columns, 1);
    tabs.show(!fits());
    enlarge(columns, undefined);
  }
  if (layout === "wide") shrinkToFit(demo, columns, room);
  else pinMainPicture(stage, room, sideways);
  noteCovers(stage);
}

/** A link on show is soon gone, and no reason to shrink anything. */
export function heightOf(demo: HTMLElement): number {
  return demo.offsetHeight - (demo.querySelector<HTMLElement>(".nn-link")?.offsetHeight ?? 0);
}

/** All the pictures shrink together. Then those in a short column take back what they can. */
function shrinkToFit(demo: HTMLElement, columns: HTMLElement[], room: number): void {
  if (heightOf(demo) <= room) return;
  const limits = new Map(columns.map((column) => [column, enlargementOf(column)]));
  const limit = (column: HTMLElement) => limits.get(column) ?? GREATEST;
  enlarge(columns, LEAST);
  const height = Math.max(room, heightOf(demo));
  const fitsAt = (some: HTMLElement[]) => (size: number) => {
    for (const column of some) enlarge([column], Math.min(size, limit(column)));
    return heightOf(demo) <= height;
  };
  const shared = largest(LEAST, fitsAt(columns));
  for (const column of columns) {
    if (column.querySelector("svg, canvas, img")) largest(shared, fitsAt([column]));
  }
}

function pinMainPicture(stage: HTMLElement, room: number, sideways: boolean): void {
  const panels = [...stage.querySelectorAll<HTMLElement>(".nn-panel")].filter(
    (panel) => panel.offsetHeight,
  );
  const pictures = panels.filter((panel) => panel.querySelector(".nn-figure"));
  const named = panels.find((panel) => panel.matches(".main"));
  const main = named ?? pictures[0];
  pin(stage, main);
  if (!main) return;
  const limit = enlargementOf(main);
  largest(LEAST, (size) => {
    enlarge([main], Math.min(size, limit));
    if (sideways) return main.offsetHeight <= room;
    return main.offsetHeight <= room * PINNED_SHARE || stage.offsetHeight <= room;
  });
  const beneath =
    room -
    main.offsetHeight -
    heightOfPart(stage, "[role=status]") -
    heightOfPart(stage, ".leading");
  // A demo that names no main picture may have others that matter as much.
  const others = named ? [] : pictures.slice(1).map((panel) => panel.querySelector(".nn-figure"));
  const needed = Math.max(CONTROL_HEIGHT, ...others.map((figure) => figure?.clientHeight ?? 0));
  if (sideways ? main.offsetHeight > room : beneath < needed) pin(stage, undefined);
}

function pin(stage: HTMLElement, main: HTMLElement | undefined): void {
  for (const panel of stage.querySelectorAll(".nn-panel")) {
    panel.toggleAttribute("data-pinned", panel === main);
  }
}

/** What stays in sight covers part of the screen, which scrolling has to allow for. */
function noteCovers(stage: HTMLElement): void {
  const status = stage.querySelector("nn-demo > [role=status]") as HTMLElement;
  const covers = {
    "--tabs-height": heightOfPart(stage, ".nn-tab-bar.leading"),
    "--pinned-height": heightOfPart(stage, "[data-pinned]"),
    "--status-height": status.offsetHeight,
  };
  // A long sentence scrolls, so the keyboard must be able to reach it.
  const scrolls = status.scrollHeight > status.clientHeight + 1;
  for (const [name, height] of Object.entries(covers)) stage.style.setProperty(name, `${height}px`);
  if (scrolls) status.tabIndex = 0;
  else status.removeAttribute("tabindex");
}

function heightOfPart(stage: HTMLElement, selector: string): number {
  return stage.querySelector<HTMLElement>(selector)?.offsetHeight ?? 0;
}

/** Finds the largest size that `fitsAt`, or else the least, and leaves it applied. */
function largest(least: number, fitsAt: (size: number) => boolean): number {
  if (fitsAt(GREATEST)) return GREATEST;
  let [low, high] = [least, GREATEST];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
  return low;
}

function enlarge(parts: HTMLElement[], size: number | undefined): void {
  for (const { style } of parts) style.setProperty("--fitted", size?.toFixed(3) ?? null);
}

function enlargementOf({ style }: HTMLElement): number {
  return Number(style.getPropertyValue("--fitted")) || GREATEST;
}
