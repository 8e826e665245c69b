/** On a page with demos, Python starts first. Work that can wait for it does. */

import { demoPython } from "../demo/session";
import { mayHaveToAsk } from "../python/consent";
import { browserLacks, documentParsed, make, onDisk } from "../shared/site";
import { colourFirstPaint } from "./palette";
import { guessHeights, keepPlacesApart, leavePageUnpinned } from "./scroll_place";
import { holdBackSearchIndex } from "./search";
import { turnOffFeature } from "./settings";

/** If even this script took longer to arrive, Python's download would hold up the text. */
const QUICK_MS = 300;
const LONGEST_WAIT_MS = 3000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "focusin", "scroll", "nn-settled"];

/** Resolves once Material's own script has run. */
export async function startPage(): Promise<void> {
  colourFirstPaint();
  const stopGuessing = guessHeights();
  document.documentElement.classList.replace("no-js", "js");
  const needsPython = !browserLacks && document.querySelector("meta[name=nn-demos]");
  if (needsPython && performance.now() < QUICK_MS && !mayHaveToAsk("first")) {
    // Once the page starts to lay itself out, a worker has to wait its turn to start.
    demoPython();
    const waited = new Promise((resume) => setTimeout(resume, LONGEST_WAIT_MS));
    await Promise.race([firstOf(SIGNS_OF_USE), waited]);
  }
  await documentParsed;
  stopGuessing();
  const held = document.querySelector<HTMLScriptElement>("script[type='text/held']");
  if (!held) return;
  // On a disk it cannot work, and Material would then set up none of the page's tables or menus.
  if (onDisk) turnOffFeature("navigation.instant");
  holdBackSearchIndex();
  leavePageUnpinned();
  while (!(await runScript(held.src))) await firstOf([...SIGNS_OF_USE, "online"]);
  document.dispatchEvent(new Event("DOMContentLoaded")); // Material is still waiting for this
  keepPlacesApart();
}

/** False if it did not arrive: the connection may have gone while it was held back. */
function runScript(src: string): Promise<boolean> {
  return new Promise((done) => {
    const [onload, onerror] = [() => done(true), () => done(false)];
    document.body.append(make("script", { src, onload, onerror }));
  });
}

function firstOf(events: string[]): Promise<unknown> {
  return new Promise((resume) => {
    for (const event of events) addEventListener(event, resume, { once: true });
  });
}
