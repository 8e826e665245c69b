/** What a demo's Python must be given before it can act: data files, and files the learner chose. */

import type { Python } from "../python/python";
import { readChosen } from "./files";

let fileCount = 0;

/** Some data is needed only for a file that starts with certain bytes, given as "hex:name". */
function needsOf(content: ArrayBuffer, { needs, needsByStart }: DOMStringMap): string[] {
  const first = new Uint8Array(content.slice(0, 16));
  const start = Array.from(first, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const forThisKind = (needsByStart?.split(" ") ?? []).flatMap((entry) => {
    const [hex = "", name = ""] = entry.split(":");
    return start.startsWith(hex) ? [name] : [];
  });
  return [...(needs?.split(" ") ?? []), ...forThisKind];
}

export class Supplies {
  /** The data files that buttons have asked for. */
  readonly asked = new Set<string>();
  private needs = new Set<string>();
  private chosen: { event: { path: string }; bytes: Promise<ArrayBuffer | null> }[] = [];

  addNeedsOf(element: HTMLElement): void {
    const takesFiles = "limit" in element.dataset;
    if (!takesFiles) this.ask(element.dataset.needs?.split(" ") ?? []);
  }

  ask(names: string[]): void {
    for (const name of names) {
      this.asked.add(name);
      this.needs.add(name);
    }
  }

  /**
   * The event is told where its file is, once that is in place.
   * What the chooser needs may be large, so it is fetched only for a file that can be used.
   */
  addFile(event: { path: string }, file: File, chooser: HTMLElement): void {
    const dataset = { ...chooser.dataset };
    const bytes = readChosen(file, dataset).then((content) => {
      if (content) for (const name of needsOf(content, dataset)) this.needs.add(name);
      return content;
    });
    this.chosen.push({ event, bytes });
  }

  /** Gives up whatever has not reached this Python. */
  withdraw(python: Python): void {
    this.chosen = [];
    for (const names of [this.needs, this.asked])
      for (const name of names) if (!python.holds(name)) names.delete(name);
  }

  /** More may be added while this waits. */
  async deliver(python: Python, onProgress: (share: number) => void): Promise<void> {
    for (let supplied = 0; supplied < this.needs.size || this.chosen.length; ) {
      supplied = this.needs.size;
      await python.provide([...this.needs], onProgress);
      for (const { event, bytes } of this.chosen.splice(0)) {
        const content = await bytes;
        if (!content) continue;
        event.path = `/data/chosen-${++fileCount}`;
        await python.putFile(event.path, content);
      }
    }
  }
}
