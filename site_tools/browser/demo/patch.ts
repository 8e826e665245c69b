/** Brings a demo's panels up to date in place, so that focus and open folds survive. */

import { Idiomorph } from "idiomorph";
import { fromBase64 } from "../python/bytes";
import type { Frame } from "../python/protocol";
import { make } from "../shared/site";

/** A panel's other attributes are set by fitting it to the screen. */
const PYTHONS_ATTRIBUTES = ["class", "data-column", "data-tab", "data-first", "data-answers"];

/** `waiting` says whether the learner has changed a control since this frame was asked for. */
export function patchPanels(
  grid: Element,
  frame: Pick<Frame, "order" | "panels">,
  waiting: (name: string) => boolean,
): void {
  const old = [...grid.querySelectorAll<HTMLElement>(".nn-panel")];
  const panels = frame.order.flatMap((name) => {
    const panel = old.find((each) => each.dataset.panel === name);
    const html = frame.panels[name];
    if (html === undefined) return panel ?? [];
    const template = document.createElement("template");
    template.innerHTML = html;
    const fresh = template.content.firstElementChild as HTMLElement;
    if (panel) morph(panel, fresh, waiting);
    return panel ?? fresh;
  });
  for (const panel of old) if (!panels.includes(panel)) panel.remove();
  arrange(grid, panels);
  grid.querySelectorAll<HTMLCanvasElement>("canvas[data-pixels]").forEach(paint);
}

/** Groups panels as `in_columns` does in runtime/view.py. It moves only what it must, to keep focus. */
function arrange(grid: Element, panels: HTMLElement[]): void {
  const groups: HTMLElement[][] = [];
  for (const panel of panels) {
    const last = groups.at(-1);
    if (last && panel.dataset.column === "rest") last.push(panel);
    else groups.push([panel]);
  }
  const free = new Set(grid.querySelectorAll(".nn-column"));
  const parts = groups.map((group) => {
    if (!group[0]?.dataset.column) return group[0] as Element;
    const column =
      [...free].find((each) => group.some((panel) => panel.parentElement === each)) ??
      make("div", { className: "nn-column" });
    free.delete(column);
    putInOrder(column, group);
    return column;
  });
  for (const column of free) column.remove();
  putInOrder(grid, parts);
}

function putInOrder(parent: Element, parts: Element[]): void {
  parts.forEach((part, position) => {
    const there = parent.querySelectorAll(":scope > :not(.nn-tab-bar)")[position];
    if (there !== part) parent.insertBefore(part, there ?? null);
  });
}

function morph(panel: Element, fresh: Element, waiting: (name: string) => boolean): void {
  for (const name of PYTHONS_ATTRIBUTES) {
    const value = fresh.getAttribute(name);
    if (value === null) panel.removeAttribute(name);
    else if (value !== panel.getAttribute(name)) panel.setAttribute(name, value);
  }
  Idiomorph.morph(panel, [...fresh.childNodes], {
    morphStyle: "innerHTML",
    restoreFocus: false,
    callbacks: {
      beforeNodeMorphed(old, next) {
        // A control can differ from its markup, so one that Python has refused must be put back.
        if (old.isEqualNode(next) && !holdsControls(old)) return false;
        // What the learner is typing belongs to them.
        if (old instanceof HTMLElement && old.matches("textarea, [data-typing]")) return false;
        const name = old.nodeType === Node.ELEMENT_NODE && old.getAttribute("name");
        // An older frame must not pull a control back from under the learner's finger.
        if (name && waiting(name) && name === (next as Element).getAttribute("name")) return false;
        return true;
      },
      beforeAttributeUpdated: (attribute) => attribute !== "open",
    },
  });
}

function holdsControls(node: Node): boolean {
  const controls = "input, select, option";
  return node instanceof HTMLElement && (node.matches(controls) || !!node.querySelector(controls));
}

function paint(canvas: HTMLCanvasElement): void {
  const bytes = new Uint8ClampedArray(fromBase64(canvas.dataset.pixels ?? "").buffer);
  canvas.getContext("2d")?.putImageData(new ImageData(bytes, canvas.width), 0, 0);
  delete canvas.dataset.pixels;
}
