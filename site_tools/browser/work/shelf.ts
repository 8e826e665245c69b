/** The only code that touches localStorage. On a disk it runs in a frame: see shelf_frame.ts. */

import { FORMAT, VERSION } from "./work_format";

/** GitHub Pages gives all of a user's sites one origin, so the keys need a name of their own. */
const PREFIX = `${FORMAT}/${VERSION}/`;

/** A key with its new value, or with null to remove it. */
export type Change = [string, string | null];
export type Report =
  | { kind: "everything"; entries: Change[] }
  | { kind: "changed"; change: Change }
  | { kind: "written" }
  | { kind: "failed" };

/** Reports what is stored, and then what other tabs change. Returns a way to write. */
export function openShelf(report: (report: Report) => void): (change: Change) => void {
  const write = ([key, value]: Change) => {
    try {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
    } catch {
      report({ kind: "failed" });
    }
  };
  const readEverything = () => {
    const entries: Change[] = [];
    try {
      for (const [key, value] of Object.entries(localStorage)) {
        if (key.startsWith(PREFIX)) entries.push([key.slice(PREFIX.length), value]);
      }
    } catch {
      report({ kind: "failed" });
    }
    report({ kind: "everything", entries });
  };

  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) readEverything();
    else if (key.startsWith(PREFIX) && key !== `${PREFIX}probe`) {
      report({ kind: "changed", change: [key.slice(PREFIX.length), newValue] });
    }
  });
  // A page that the Back button restores has missed every change made since it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && readEverything());
  write(["probe", "Can this be saved?"]);
  write(["probe", null]);
  readEverything();
  return (change) => {
    write(change);
    report({ kind: "written" });
  };
}
