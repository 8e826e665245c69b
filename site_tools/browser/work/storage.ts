/** The only code that touches localStorage. On a disk it runs in a frame: see storage_frame.ts. */

import { FORMAT } from "./work_format";

/** GitHub Pages gives all of a user's sites one origin, so the keys need a name of their own. */
const PREFIX = `${FORMAT}/`;
const PROBE = "probe";

/** A key, its new value, and the value that it had. Null is no value. */
export type Change = [key: string, value: string | null, before: string | null];
export type Report =
  | { kind: "everything"; entries: [string, string][]; writable: boolean; newTab: boolean }
  | { kind: "changed"; key: string; value: string | null };

/** Stores all of the changes or none, and says which. */
export type Write = (changes: Change[]) => Promise<boolean>;
/** Reports what is stored, and then what other tabs change. */
export type OpenStorage = (report: (report: Report) => void) => Write;

/** Taken now, because page.ts puts a stand-in in the place of storage that is blocked. */
const storage = (() => {
  try {
    return localStorage;
  } catch {
    return null as never; // so that every use throws
  }
})();

function put(key: string, value: string | null): void {
  if (value === null) storage.removeItem(PREFIX + key);
  else storage.setItem(PREFIX + key, value);
}

function writeAll(changes: Change[]): boolean {
  const undo: [string, string | null][] = [];
  try {
    for (const [key, value] of changes) {
      const before = storage.getItem(PREFIX + key);
      put(key, value);
      undo.push([key, before]);
    }
    return true;
  } catch {
    for (const [key, before] of undo.reverse()) put(key, before);
    return false;
  }
}

function readEverything(): Report {
  try {
    const entries = Object.entries(storage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, value]): [string, string] => [key.slice(PREFIX.length), value]);
    const writable = writeAll([
      [PROBE, "Can this be saved?", null],
      [PROBE, null, null],
    ]);
    return { kind: "everything", entries, writable, newTab: isNewTab() };
  } catch {
    return { kind: "everything", entries: [], writable: false, newTab: false };
  }
}

function isNewTab(): boolean {
  try {
    const seen = sessionStorage.getItem(`${PREFIX}tab`);
    sessionStorage.setItem(`${PREFIX}tab`, "seen");
    return !seen;
  } catch {
    return false;
  }
}

export const openStorage: OpenStorage = (report) => {
  addEventListener("storage", ({ key, newValue, storageArea }) => {
    if (storageArea !== storage || key === PREFIX + PROBE) return;
    if (key === null) report(readEverything());
    else if (key.startsWith(PREFIX)) {
      report({ kind: "changed", key: key.slice(PREFIX.length), value: newValue });
    }
  });
  // A page that the Back button restores has missed every change made since it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && report(readEverything()));
  queueMicrotask(() => report(readEverything()));
  return async (changes) => writeAll(changes);
};
