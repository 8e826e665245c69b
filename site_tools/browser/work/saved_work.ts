/** Everyone's work on this device. Each item has a key of its own, so tabs cannot undo each other. */

import { documentParsed } from "../site";
import { type Change, openShelf, type Report } from "./shelf";
import { linkToShelf } from "./shelf_link";
import { isWork, type Work } from "./work_format";

/** The profile of someone who has not given a name. */
export const GUEST = "";

const idOf = (name: string) => encodeURIComponent(name.toLowerCase());

class SavedWork extends EventTarget {
  loaded = false;
  canSave = true;
  readonly ready: Promise<unknown>;
  private entries = new Map<string, string>();
  private unwritten = 0;
  private whenWritten: (() => void)[] = [];
  private store: (change: Change) => void = () => {};

  constructor() {
    super();
    this.ready = new Promise((resolve) => {
      this.addEventListener("change", () => this.loaded && documentParsed.then(resolve));
    });
    const receive = (report: Report) => this.receive(report);
    if (location.protocol !== "file:") this.store = openShelf(receive);
    else {
      documentParsed.then(() => {
        this.store = linkToShelf(receive);
      });
    }
  }

  get profile(): string {
    return this.entries.get("current") ?? GUEST;
  }

  get profiles(): string[] {
    const names = [...this.entries].filter(([key]) => key.startsWith("name/"));
    return names.map(([, name]) => name).sort((a, b) => a.localeCompare(b));
  }

  /** Switch to a profile, making it if it is new. Letter case does not matter. */
  use(name: string): void {
    const known = name === GUEST ? GUEST : this.entries.get(`name/${idOf(name)}`);
    const made: Change[] = known === undefined ? [[`name/${idOf(name)}`, name]] : [];
    this.write([...made, ["current", known ?? name]]);
  }

  get(id: string, profile = this.profile): Work | undefined {
    try {
      const work = JSON.parse(this.entries.get(`work/${idOf(profile)}/${id}`) ?? "null");
      return isWork(work) ? work : undefined;
    } catch {
      return undefined;
    }
  }

  all(profile = this.profile): Map<string, Work> {
    const prefix = `work/${idOf(profile)}/`;
    const found = new Map<string, Work>();
    for (const key of this.entries.keys()) {
      const work = key.startsWith(prefix) && this.get(key.slice(prefix.length), profile);
      if (work) found.set(key.slice(prefix.length), work);
    }
    return found;
  }

  put(id: string, work: Work): void {
    this.putAll([[id, work]]);
  }

  /** Undefined removes an item. */
  putAll(items: [string, Work | undefined][], profile = this.profile): void {
    const prefix = `work/${idOf(profile)}/`;
    this.write(items.map(([id, work]) => [prefix + id, work ? JSON.stringify(work) : null]));
  }

  /** Remove a profile and all its work from this device. */
  clear(profile: string): void {
    const keys = [...this.entries.keys()].filter((key) => key.startsWith(`work/${idOf(profile)}/`));
    keys.push(`name/${idOf(profile)}`, ...(profile === this.profile ? ["current"] : []));
    this.write(keys.map((key) => [key, null]));
  }

  /** Waits until `canSave` is true to every change made so far. */
  settled(): Promise<void> {
    return new Promise((resolve) => (this.unwritten ? this.whenWritten.push(resolve) : resolve()));
  }

  private write(changes: Change[]): void {
    for (const change of changes) {
      this.note(change);
      this.unwritten++;
      this.store(change);
    }
    this.dispatchEvent(new Event("change"));
  }

  private note([key, value]: Change): void {
    if (value === null) this.entries.delete(key);
    else this.entries.set(key, value);
  }

  private receive(report: Report): void {
    if (report.kind === "written") {
      this.unwritten = Math.max(this.unwritten - 1, 0);
      if (this.unwritten === 0) for (const resume of this.whenWritten.splice(0)) resume();
      return;
    }
    if (report.kind === "failed") this.canSave = false;
    else if (report.kind === "changed") this.note(report.change);
    else {
      // If saving has failed, this page holds the only copy of some work.
      if (this.canSave) this.entries.clear();
      for (const change of report.entries) this.note(change);
      this.loaded = true;
    }
    this.dispatchEvent(new Event("change"));
  }
}

export const savedWork = new SavedWork();
