/** Keeps what was done to a demo until the tab closes, or someone else sits down. */

import type { Journal, Kept, Settings } from "./protocol";
import { savedWork } from "./work/saved_work";
import { FORMAT } from "./work/work_format";

const PREFIX = `${FORMAT}/figure/`;

interface Remembered {
  turn: string;
  /** A journal means something only to the code and the options that it was made with. */
  build: string;
  /** The link in the page's address at the time, if there was one. */
  link: string | null;
  settings?: Settings;
  journal: Journal | null;
  /** The data files that the journal's buttons asked for. */
  needs: string[];
}

/** For when the tab's storage is blocked or full. It lasts while Material swaps pages. */
const unstored = new Map<string, Remembered>();

function stored(key: string): Remembered | null {
  try {
    return unstored.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Forgets the demos of this course. Another course's belong to its own learner. */
export function forgetDemos(): void {
  unstored.clear();
  try {
    const own = Object.keys(sessionStorage).filter((key) => key.startsWith(coursePrefix()));
    for (const key of own) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}

const coursePrefix = () => `${PREFIX}${savedWork.course}|`;

export const someUnstored = () => unstored.size > 0;

/** Make one only once saved work has loaded. */
export class DemoMemory {
  readonly kept: Remembered;
  private readonly key: string;

  /** `place` names the demo among all those of the site. */
  constructor(place: string, options: string) {
    this.key = coursePrefix() + place;
    const [turn, build] = [savedWork.turn, ASSETS.course.join() + options];
    const before = stored(this.key);
    if (before?.turn !== turn) this.kept = { turn, build, link: null, journal: [], needs: [] };
    else this.kept = before.build === build ? before : { ...before, build, journal: null };
  }

  note({ settings, changes }: Kept, needs: string[]): void {
    const journal = changes && (this.kept.journal ?? []);
    journal?.splice(changes?.[0] ?? 0, Infinity, ...(changes?.[1] ?? []));
    Object.assign(this.kept, { settings, journal, needs: journal?.length ? needs : [] });
  }

  store(): void {
    if (this.kept.turn !== savedWork.turn) return;
    const untouched = this.kept.journal?.length === 0;
    unstored.delete(this.key);
    try {
      sessionStorage.removeItem(this.key);
      if (!untouched) sessionStorage.setItem(this.key, JSON.stringify(this.kept));
    } catch {
      if (!untouched) unstored.set(this.key, this.kept);
    }
  }
}
