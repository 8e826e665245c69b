/** Turns the use of native controls, and of pickable marks, into events for Python. */

import type { DemoEvent } from "../python/protocol";
import { closest } from "../shared/parts";

/** `source` may name data that the event needs, and `file` is one that the learner chose. */
export type Send = (event: DemoEvent, source?: HTMLElement, file?: File) => void;

export function listenToControls(root: HTMLElement, send: Send): void {
  root.addEventListener("input", (event) => {
    const input = closest<HTMLInputElement>(event, "[name]:is(input, select)");
    const file = input?.files?.[0];
    if (input && file) {
      sendFile(input.name, input, file, send);
      input.value = ""; // so that the same file can be chosen again
    } else if (input?.type === "number") {
      input.toggleAttribute("data-typing", true);
    } else if (input && input.type !== "file") {
      send({ kind: "set", name: input.name, value: readValue(input) });
    }
  });

  // Half of a number is not a number, so a typed one waits for Enter or for focus to move on.
  for (const type of ["change", "focusout"]) {
    root.addEventListener(type, (event) => {
      const input = closest<HTMLInputElement>(event, "[data-typing]");
      if (!input) return;
      input.toggleAttribute("data-typing", false);
      send({ kind: "set", name: input.name, value: input.value && input.valueAsNumber });
    });
  }

  root.addEventListener("click", (event) => {
    const button = closest<HTMLButtonElement>(event, "button[name]");
    if (button) {
      const values = button.hasAttribute("value") ? [button.value] : [];
      send({ kind: "press", name: button.name, arguments: values }, button);
    }
    const paste = closest<HTMLElement>(event, "[data-paste]");
    if (paste) {
      // The byte-order mark says that these bytes are UTF-8.
      const text = `\ufeff${paste.parentElement?.querySelector("textarea")?.value}`;
      sendFile(paste.dataset.paste ?? "", paste, new File([text], "The pasted text"), send);
    }
    pick(event, send);
  });

  root.addEventListener("keydown", (event) => {
    if ((event.key === "Enter" || event.key === " ") && pick(event, send)) event.preventDefault();
  });
}

function sendFile(name: string, source: HTMLElement, file: File, send: Send): void {
  send({ kind: "file", name, file: file.name, size: file.size, path: "" }, source, file);
}

function readValue(input: HTMLInputElement): string | number | boolean {
  if (input.type === "checkbox") return input.checked;
  return input.type === "range" ? input.valueAsNumber : input.value;
}

function pick(event: Event, send: Send): boolean {
  const mark = closest<SVGElement>(event, "[data-pick]");
  if (mark)
    send({ kind: "press", name: mark.dataset.pick ?? "", arguments: [mark.dataset.choice] });
  return mark !== null;
}
