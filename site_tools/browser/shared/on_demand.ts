/** An element whose code is a script of its own, so that lessons need not load it. */

import { runCode } from "../code/sandbox";
import { DownloadError, fetchPiece, load } from "../python/assets";
import { agreeTo } from "../python/consent";
import type { TeacherPage } from "../python/protocol";
import { Python } from "../python/python";
import { besideThePage } from "../python/workers";
import { isPromised, keptByPath } from "../work/keeping";
import { onNewTurn, workLoaded } from "../work/saved_work";
import { askBeforeLeaving } from "./leaving";
import { documentParsed } from "./site";

/** Such a script is lent these. If it imported them, it would get copies of its own. */
const lent = {
  agreeTo,
  assets: ASSETS,
  DownloadError,
  load,
  newPython: () => new Python(besideThePage),
  runCode,
  workLoaded,
  onNewTurn,
  askBeforeLeaving,
  isPromised,
  keptByPath,
};

export type Lent = typeof lent;
/** `left` aborts when Material swaps in another page. */
export type Mount = (element: HTMLElement, left: AbortSignal, lent: Lent) => void;

export const onDemand = (name: TeacherPage) =>
  class extends HTMLElement {
    private visit?: AbortController;

    async connectedCallback(): Promise<void> {
      this.visit = new AbortController();
      const { signal } = this.visit;
      const fetching = fetchPiece<Mount>(ASSETS[name][0] ?? "").catch(() => undefined);
      const [mount] = await Promise.all([fetching, documentParsed]);
      if (signal.aborted) return;
      if (mount) return mount(this, signal, lent);
      this.querySelector("[role=alert]")?.append(
        "Part of this page did not load. Reload it. From a disk, copy or unzip the whole folder.",
      );
    }

    disconnectedCallback(): void {
      this.visit?.abort();
    }
  };
