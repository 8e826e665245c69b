/** Material fetches and builds its search index as each page loads, and gives up after one failure.
 * This stands in for its worker, and does both when the search box is used. */

import "../python/native_worker";
import "iframe-worker/shim/index.js";
import { make, onDisk, siteRoot } from "../shared/site";
import { themeSettings } from "./settings";

/** The `type` of the message that hands Material's worker its index. */
const SETUP = 0;
const FAILED = onDisk
  ? "Search could not be loaded. Copy or unzip the whole folder, then type again."
  : "Search could not be loaded. Check your connection, then type again.";

const SearchWorker = window.Worker;

let tryToStart: (() => void) | undefined;
let wanted = false;

for (const sign of ["focusin", "input", "change"]) {
  addEventListener(sign, ({ target }) => {
    if (!(target instanceof Element && target.matches(".md-search__input, #__search:checked")))
      return;
    wanted = true;
    tryToStart?.();
  });
}
addEventListener("online", () => wanted && tryToStart?.());

/** Material fetches no index if it finds no form of this name. Call before its script runs. */
export function holdBackSearchIndex(): void {
  // To mark the words that were searched for, it needs the index on every page.
  if (themeSettings().features.includes("search.highlight")) return;
  document.forms.namedItem("search")?.removeAttribute("name");
}

async function fetchIndex(): Promise<object> {
  if (!onDisk) return (await fetch(new URL("search/search_index.json", siteRoot))).json();
  const script = make("script", { src: new URL("search/search_index.js", siteRoot).href });
  await new Promise((done) => {
    script.onload = script.onerror = done;
    document.head.append(script);
  });
  script.remove();
  if (!window.__index) throw new Error(FAILED);
  return window.__index;
}

function sayItFailed(): void {
  const line = document.querySelector(".md-search-result__meta");
  if (line?.textContent !== FAILED) line?.replaceChildren(make("span", { role: "alert" }, FAILED));
}

class PatientWorker extends EventTarget {
  private worker?: Worker;
  private index?: object;
  private readonly address: string;

  constructor(address: string) {
    super();
    this.address = new URL(address, location.href).href; // another page may be swapped in first
    tryToStart = () => this.worker ?? this.start();
    if (wanted) this.start();
  }

  private async start(): Promise<void> {
    const worker = new SearchWorker(this.address);
    this.worker = worker;
    const fail = () => {
      if (this.worker !== worker) return;
      worker.terminate();
      this.worker = undefined;
      sayItFailed();
    };
    // An error with no message is a script that did not arrive.
    worker.addEventListener("error", ({ message }) => message || fail());
    worker.addEventListener("message", ({ data }) =>
      this.dispatchEvent(new MessageEvent("message", { data })),
    );
    try {
      this.index ??= await fetchIndex();
    } catch {
      return fail();
    }
    const options = { suggest: themeSettings().features.includes("search.suggest") };
    worker.postMessage({ type: SETUP, data: { ...this.index, options } });
  }

  /** Material sends no query until the worker says that it is ready. */
  postMessage(message: { type: number }): void {
    if (message.type !== SETUP) this.worker?.postMessage(message);
  }
}

Object.assign(window, { Worker: PatientWorker });
