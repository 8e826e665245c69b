/** The computer check's test of storage. It passes only an entry that it has seen outlive the browser. */

import { dateAndTime } from "../shared/words";
import type { Finding, Trial } from "./checks";

/** A cookie with no date goes when the browser closes. */
const STILL_OPEN = "nn-check=open";
/** For a page that has no cookies, as on a disk. No private window stays open this long. */
const ANOTHER_DAY_MS = 12 * 60 * 60_000;
const UNTIL_THEN = "Until then, learners must download their work after each lesson.";

/** Whether the browser is known to have closed since the last check. */
function hasRestarted(): boolean {
  const wasOpen = document.cookie.includes(STILL_OPEN);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${STILL_OPEN}; samesite=strict`;
  return !wasOpen && document.cookie.includes(STILL_OPEN);
}

export async function saving({ workLoaded, isPromised, keptByPath }: Trial): Promise<Finding> {
  const store = await workLoaded;
  const saved = Number(store.setting("check/saved"));
  const restarted = hasRestarted();
  const survived =
    saved > 0 &&
    (restarted || Date.now() - saved > ANOTHER_DAY_MS || store.setting("check/survived"));
  const stored = await store.entries.write([
    store.toSet("check/saved", saved || Date.now()),
    store.toSet("check/survived", survived ? "yes" : null),
  ]);
  if (!stored || !store.entries.canSave) {
    return {
      verdict: "fail",
      words: "Storage is blocked or full, so answers will be lost when a page closes.",
      advice:
        "Leave private browsing, or let this site store data. Until then, learners must download their work before they leave each page.",
    };
  }
  if (!keptByPath) navigator.storage?.persist?.().catch(() => false);
  const entry = `The test entry from ${dateAndTime(saved)} is still here`;
  if (!survived) {
    const found = saved ? entry : "This check found no test entry from before, and has saved one";
    const how = document.cookie.includes(STILL_OPEN)
      ? "Close the browser, log out and in,"
      : "Wait until tomorrow,";
    return {
      verdict: "note",
      words: `${found}, but it has not been seen to outlive the browser. A private window erases work as it closes, and so do some schools at log-out.`,
      advice: `${how} then check again. ${UNTIL_THEN}`,
    };
  }
  const words = `${entry}, in a later session.`;
  if (keptByPath) {
    const advice =
      "Firefox finds work by this folder's address. Give a stick the same drive letter each time, or use another browser.";
    return { verdict: "note", words, advice };
  }
  if (navigator.vendor.startsWith("Apple") && !(await isPromised())) {
    const advice =
      "Safari erases it after seven days with no visit. Learners must download their work before a holiday.";
    return { verdict: "note", words, advice };
  }
  return { verdict: "pass", words };
}
