/** Lays a demo out for the room that it has. fit.css acts on what is decided here. */

import { setSize, shrink } from "./picture_sizes";
import type { Tabs } from "./tabs";

/** From this width, demo.css puts panels side by side. */
const WIDE = 700;
/** A phone on its side is no taller than this, and has room for two figures abreast. */
const SIDEWAYS = { height: 500, width: 620 };
/** A larger screen enlarges the whole demo, text and all: see full_screen.ts. */
const FULL_SCREEN_ROOM = 688;
/** A pinned picture shrinks towards this share of the room, and must leave space for a control. */
const PINNED_SHARE = 0.44;
const CONTROL_HEIGHT = 66;

const ALERT = "nn-demo > [role=alert]";
const STATUS = "nn-demo > [role=status]";
const LEADING_TABS = ".nn-tab-bar.leading";

/**
 * Why a demo is being fitted. After "growth" in use, pictures get no larger and tabs stay.
 * After a change of "tab", the tabs stay. Otherwise everything is decided afresh.
 */
export type Cause = "growth" | "tab" | "other";

export function fit(stage: HTMLElement, tabs: Tabs, cause: Cause): void {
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
  if (cause !== "growth") {
    setSize([...demo.querySelectorAll<HTMLElement>(".nn-panel, .nn-column")]);
    tabs.show(cause === "tab");
    if (layout === "wide") pin(stage, undefined);
  }
  if (!tabs.shown && tabs.possible && !fits()) {
    // A picture is drawn to be read at its own size. Tabs are better than making it smaller.
    if (layout === "wide") setSize(columns, 1);
    tabs.show(!fits());
    setSize(columns);
  }
  if (layout === "wide") shrink(columns, () => heightOf(demo), room);
  else pinMainPicture(stage, room, sideways);
  noteCovers(stage);
}

/** A link on show is soon gone, and no reason to shrink anything. */
export function heightOf(demo: HTMLElement): number {
  return demo.offsetHeight - (demo.querySelector<HTMLElement>(".nn-link")?.offsetHeight ?? 0);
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
  const most = sideways ? room : room * PINNED_SHARE;
  if (stage.offsetHeight > room) shrink([main], () => main.offsetHeight, most);
  const covers = [ALERT, STATUS, LEADING_TABS].map((part) => heightOfPart(stage, part));
  const beneath = covers.reduce((left, cover) => left - cover, room - main.offsetHeight);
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
  const status = stage.querySelector(STATUS) as HTMLElement;
  const covers = {
    "--alert-height": heightOfPart(stage, ALERT),
    "--tabs-height": heightOfPart(stage, LEADING_TABS),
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
