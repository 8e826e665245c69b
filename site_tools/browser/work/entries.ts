/** The page's copy of storage. It answers at once, and holds on to whatever could not be stored. */

import type { Change, OpenStorage, Report, Write } from "./storage";

export type Update = [key: string, value: string | null];

export class Entries extends EventTarget {
  newTab = false;
  readonly loaded: Promise<unknown>;
  private values = new Map<string, string>();
  private unstored = new Set<string>();
  private writable = true;
  private store: Write;

  constructor(open: OpenStorage) {
    super();
    this.loaded = new Promise((done) => this.addEventListener("change", done, { once: true }));
    this.store = open((report) => this.receive(report));
  }

  /** False while storage is blocked or full. */
  get canSave(): boolean {
    return this.writable && this.unstored.size === 0;
  }

  get(key: string): string | null {
    return this.values.get(key) ?? null;
  }

  /** The entries whose keys start with `prefix`, without it. */
  under(prefix: string): [string, string][] {
    return [...this.values].flatMap(([key, value]): [string, string][] =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    );
  }

  /** Says whether they were stored. If not, they stay on this page, unless `orNothing` undoes them. */
  async write(updates: Update[], orNothing = false): Promise<boolean> {
    const changes = [...new Map(updates)].map(
      ([key, value]): Change => [key, value, this.get(key)],
    );
    for (const [key, value] of changes) this.note(key, value);
    const storing = this.store(changes);
    this.announce();
    const [stored, couldSave] = [await storing, this.canSave];
    for (const [key, value, before] of changes) {
      if (stored) this.unstored.delete(key);
      else if (!orNothing) this.unstored.add(key);
      else if (this.get(key) === value) this.note(key, before);
    }
    this.writable ||= stored && changes.some(([, value]) => value !== null);
    if (!stored || this.canSave !== couldSave) this.announce();
    // This one fitted, or has made room, so the rest may fit too.
    if (stored && this.unstored.size) {
      await this.write([...this.unstored].map((key) => [key, this.get(key)]));
    }
    return stored;
  }

  private note(key: string, value: string | null): void {
    if (value === null) this.values.delete(key);
    else this.values.set(key, value);
  }

  private receive(report: Report): void {
    // Where saving has failed, this page holds the only copy.
    const onlyHere = [...this.unstored].map((key): Update => [key, this.get(key)]);
    if (report.kind === "changed") this.note(report.key, report.value);
    else {
      this.values = new Map(report.entries);
      this.writable = report.writable;
      this.newTab = report.newTab;
    }
    for (const [key, value] of onlyHere) this.note(key, value);
    this.announce();
  }

  private announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
