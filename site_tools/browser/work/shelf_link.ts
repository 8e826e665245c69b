/** Reaches the shelf in shelf_frame.ts, from a page on a disk. */

import { make, siteRoot } from "../site";
import type { Change, Report } from "./shelf";
import { FORMAT } from "./work_format";

const FRAME_LIMIT_MS = 5000;
/** A message is lost if the page closes first. So changes wait here too, until they are stored. */
const IN_THE_POST = `${FORMAT}/in-the-post`;

function journal(changes?: Change[]): Change[] {
  try {
    const before = JSON.parse(localStorage.getItem(IN_THE_POST) ?? "[]");
    if (changes?.length) localStorage.setItem(IN_THE_POST, JSON.stringify(changes));
    else localStorage.removeItem(IN_THE_POST);
    return before;
  } catch {
    return []; // the frame reports storage that is blocked or full
  }
}

/** When a piece of work last changed. Other values have no time. */
const timeOf = (value?: string | null) => Number(value?.match(/"at":(\d+)/)?.[1] ?? 0);

export function linkToShelf(report: (report: Report) => void): (change: Change) => void {
  const frame = make("iframe", { hidden: true });
  // Firefox ties the storage to this address, so it must never change.
  frame.src = new URL("assets/course/saved-work.html", siteRoot).href;
  const posted: Change[] = [];
  let loaded = false;

  const write = (change: Change) => {
    posted.push(change);
    journal(posted);
    frame.contentWindow?.postMessage(change, "*");
  };
  // Timed from its loading, so that a slow disk is not mistaken for a missing file.
  frame.onload = () =>
    setTimeout(() => {
      if (loaded) return;
      report({ kind: "failed" });
      report({ kind: "everything", entries: [] });
    }, FRAME_LIMIT_MS);

  addEventListener("message", ({ source, data }: MessageEvent<Report>) => {
    if (source !== frame.contentWindow) return;
    if (data.kind === "written") {
      posted.shift();
      journal(posted);
    } else if (data.kind === "everything" && !loaded) {
      loaded = true;
      const stored = new Map(data.entries);
      for (const change of journal()) {
        const [key, value] = change;
        if (value !== null && timeOf(value) < timeOf(stored.get(key))) continue;
        data.entries.push(change);
        write(change);
      }
    }
    report(data);
  });
  document.body.append(frame);
  return write;
}
