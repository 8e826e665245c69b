/** Keeps what was done to a demo until the tab closes, or someone else sits down. */

import type { DemoEvent, Journal, Kept, Settings } from "../python/protocol";
import { pageWasSwapped } from "../theme/page_turns";
import { savedWork } from "../work/saved_work";
import { FORMAT } from "../work/work_format";
import type { DemoSession } from "./session";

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

/** By place, the sessions that could not be brought back. They stay open when their page is swapped. */
export const heldOpen = new Map<string, DemoSession>();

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
  heldOpen.clear();
  try {
    const own = Object.keys(sessionStorage).filter((key) => key.startsWith(coursePrefix()));
    for (const key of own) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}

const coursePrefix = () => `${PREFIX}${savedWork.course}|`;

export const demosAtRisk = () => unstored.size + heldOpen.size > 0;

/** And not reloaded, or come back to. */
function openedByLink(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate" && !pageWasSwapped();
}

/** Make one only once saved work has loaded. */
export class DemoMemory {
  private readonly kept: Remembered;
  private linkConsidered = false;
  private readonly key: string;

  /** `place` names the demo among all those of the site. */
  constructor(
    private place: string,
    options: string,
  ) {
    this.key = coursePrefix() + place;
    const [turn, build] = [savedWork.turn, ASSETS.course.join() + options];
    const before = stored(this.key);
    if (before?.turn !== turn) this.kept = { turn, build, link: null, journal: [], needs: [] };
    else this.kept = before.build === build ? before : { ...before, build, journal: null };
  }

  /** The data files that bringing it back will need. */
  get needs(): string[] {
    return this.kept.journal ? this.kept.needs : [];
  }

  /** Brings a session to where the demo was. Gives the events that finish that, and follow a new link. */
  async recall(
    session: DemoSession,
    link: string | null,
    onProgress: (share: number) => void,
  ): Promise<DemoEvent[]> {
    const { kept } = this;
    const events: DemoEvent[] = [];
    if (heldOpen.get(this.place) === session) events.push({ kind: "redraw" }, { kind: "pause" });
    else if (kept.journal?.length) {
      await session.catchUp(kept.journal, onProgress).catch((error) => {
        if (!session.python.stopped) kept.journal = null; // so Retry starts from the settings
        throw error;
      });
    } else if (!kept.journal && kept.settings)
      events.push({ kind: "restore", settings: kept.settings });
    const isNew = !this.linkConsidered && (link !== kept.link || openedByLink());
    [kept.link, this.linkConsidered] = [link, true];
    return link !== null && isNew ? [...events, { kind: "link", link }] : events;
  }

  note({ settings, changes, at_risk }: Kept, session: DemoSession, needs: string[]): void {
    if (at_risk) heldOpen.set(this.place, session);
    else heldOpen.delete(this.place);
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
