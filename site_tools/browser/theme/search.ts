/** Material builds its search index as each page loads, which competes with Python starting.
 * This holds that work back until the search box is used. */

import "../python/native_worker";
import "iframe-worker/shim/index.js";

const searchIsWanted = new Promise<void>((resolve) => {
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(".md-search__input")) resolve();
  });
});

const SearchWorker = window.Worker;

class PatientWorker extends EventTarget {
  private worker: Promise<Worker>;

  constructor(address: string) {
    super();
    this.worker = searchIsWanted.then(() => {
      const worker = new SearchWorker(address);
      worker.addEventListener("message", ({ data }) =>
        this.dispatchEvent(new MessageEvent("message", { data })),
      );
      return worker;
    });
  }

  postMessage(message: unknown): void {
    this.worker.then((worker) => worker.postMessage(message));
  }
}

Object.assign(window, { Worker: PatientWorker });
