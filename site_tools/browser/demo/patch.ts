/** Brings a demo's panels up to date in place, so that focus and open folds survive. */

import { Idiomorph } from "idiomorph";
import { fromBase64 } from "../python/bytes";
import type { Frame } from "../python/protocol";

/** `waiting` says whether the learner has changed a control since this frame was asked for. */
export function patchPanels(
  grid: Element,
  frame: Pick<Frame, "order" | "panels">,
  waiting: (name: string) => boolean,
): void {
  const panels = new Map([...grid.children].map((each) => [each.getAttribute("data-panel"), each]));
  for (const [name, panel] of panels) if (!frame.order.includes(name ?? "")) panel.remove();

  frame.order.forEach((name, position) => {
    const html = frame.panels[name];
    let panel = panels.get(name);
    if (html !== undefined) {
      const template = document.createElement("template");
      template.innerHTML = html;
      const fresh = template.content.firstElementChild as Element;
      if (panel) morph(panel, fresh, waiting);
      else panel = fresh;
    }
    if (panel && grid.children[position] !== panel) {
      grid.insertBefore(panel, grid.children[position] ?? null);
    }
  });
  grid.querySelectorAll<HTMLCanvasElement>("canvas[data-pixels]").forEach(paint);
}

function morph(panel: Element, fresh: Element, waiting: (name: string) => boolean): void {
  Idiomorph.morph(panel, fresh, {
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
