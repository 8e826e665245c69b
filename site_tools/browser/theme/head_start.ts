/** On a page with demos, Python starts first. Work that can wait for it does. */

import { demoPython } from "../demo/session";
import { mayHaveToAsk } from "../python/consent";
import { browserLacks, documentParsed, make, onDisk } from "../shared/site";

/** If even this script took longer to arrive, Python's download would hold up the text. */
const QUICK_MS = 300;
const LONGEST_WAIT_MS = 3000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "focusin", "scroll", "nn-settled"];

/** Resolves once Material's own script has run. */
export async function startPage(): Promise<void> {
  document.documentElement.classList.replace("no-js", "js");
  const needsPython = !browserLacks && document.querySelector("meta[name=nn-demos]");
  if (needsPython && performance.now() < QUICK_MS && !mayHaveToAsk("first")) {
    // Once the page starts to lay itself out, a worker has to wait its turn to start.
    demoPython();
    await new Promise((resume) => {
      for (const sign of SIGNS_OF_USE) addEventListener(sign, resume, { once: true });
      setTimeout(resume, LONGEST_WAIT_MS);
    });
  }
  await documentParsed;
  const held = document.querySelector<HTMLScriptElement>("script[type='text/held']");
  if (!held) return;
  if (onDisk) turnOffPageSwapping();
  await new Promise((onload) => document.body.append(make("script", { src: held.src, onload })));
  document.dispatchEvent(new Event("DOMContentLoaded")); // Material is still waiting for this
}

/** On a disk it cannot work, and Material would then set up none of the page's tables or menus. */
function turnOffPageSwapping(): void {
  const settings = document.getElementById("__config") as Element;
  const { features, ...rest } = JSON.parse(settings.textContent ?? "");
  const kept = features.filter((name: string) => name !== "navigation.instant");
  settings.textContent = JSON.stringify({ ...rest, features: kept });
}
