/** Reaches the storage in storage_frame.ts, from a page on a disk. */

import { make, siteRoot } from "../shared/site";
import type { Change, OpenStorage, Report, Write } from "./storage";
import { FORMAT } from "./work_format";

const FRAME_LIMIT_MS = 5000;
/** A message is lost if the page closes first. So changes wait here too, until they are stored. */
const OUTBOX = `${FORMAT}-outbox`;

type Message = Report | { kind: "written"; stored: boolean };

/** Gives what was there before. */
function setOutbox(changes: Change[]): Change[] {
  try {
    const before = JSON.parse(localStorage.getItem(OUTBOX) ?? "[]");
    localStorage.removeItem(OUTBOX);
    if (changes.length) localStorage.setItem(OUTBOX, JSON.stringify(changes));
    return before;
  } catch {
    return []; // the frame reports storage that is blocked or full
  }
}

/** Applies the changes that never arrived, unless their keys have moved on since. */
function undelivered(entries: Map<string, string>): Change[] {
  return setOutbox([]).filter(([key, value, before]) => {
    if ((entries.get(key) ?? null) !== before) return false;
    if (value === null) entries.delete(key);
    else entries.set(key, value);
    return true;
  });
}

export const linkToStorage: OpenStorage = (report) => {
  const frame = make("iframe", { hidden: true });
  // Firefox ties the storage to this address, so it must never change.
  frame.src = new URL("assets/course/saved-work.html", siteRoot).href;
  const posted: { changes: Change[]; answer(stored: boolean): void }[] = [];
  const noteWaiting = () => setOutbox(posted.flatMap(({ changes }) => changes));
  let loaded = false;

  const write: Write = async (changes) =>
    loaded &&
    new Promise((answer) => {
      posted.push({ changes, answer });
      frame.contentWindow?.postMessage(changes, "*");
      // A file's worth would take the room that it needs itself.
      if (changes.length < 10) noteWaiting();
    });
  // Timed from its loading, so that a slow disk is not mistaken for a missing file.
  frame.onload = () =>
    setTimeout(() => {
      if (!loaded) report({ kind: "everything", entries: [], writable: false, newTab: false });
    }, FRAME_LIMIT_MS);

  addEventListener("message", ({ source, data }: MessageEvent<Message>) => {
    if (source !== frame.contentWindow) return;
    if (data.kind === "written") {
      posted.shift()?.answer(data.stored);
      noteWaiting();
    } else if (data.kind === "everything" && !loaded) {
      loaded = true;
      const entries = new Map(data.entries);
      const late = undelivered(entries);
      if (late.length) write(late);
      report({ ...data, entries: [...entries] });
    } else report(data);
  });
  document.body.append(frame);
  return write;
};
