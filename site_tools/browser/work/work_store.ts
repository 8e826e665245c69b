/** One course's work on this device, by name. Each item has a key, so tabs cannot undo each other. */

import type { Entries, Update } from "./entries";
import { type Author, NO_WORK } from "./versions";
import { GUEST, type Items, isWork, VERSION, type Work } from "./work_format";

export const idOf = (name: string) => encodeURIComponent(name.toLowerCase());

export function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return undefined;
  }
}

export class WorkStore {
  private readonly prefix: string;

  /** `course` tells this course from others that share the browser's storage. */
  constructor(
    readonly entries: Entries,
    readonly course: string,
    readonly author: Author,
  ) {
    this.prefix = `${VERSION}/${encodeURIComponent(course)}/`;
  }

  get profile(): string {
    return this.setting("current") ?? GUEST;
  }

  get profiles(): string[] {
    const names = this.entries.under(`${this.prefix}name/`).map(([, name]) => name);
    return names.sort((a, b) => a.localeCompare(b));
  }

  /** It changes whenever someone else may have sat down. */
  get turn(): string {
    return this.setting("turn") ?? "";
  }

  /** The other courses that have work in this browser. */
  get neighbours(): WorkStore[] {
    const keys = this.entries.under(`${VERSION}/`).map(([key]) => key.replace(/\/.*/, ""));
    return [...new Set(keys)]
      .map(decodeURIComponent)
      .filter((course) => course !== this.course)
      .map((course) => new WorkStore(this.entries, course, this.author));
  }

  /** As it was first spelt, if it is on this device. Letter case does not matter. */
  known(name: string): string | undefined {
    return name === GUEST ? GUEST : (this.setting(`name/${idOf(name)}`) ?? undefined);
  }

  setting(name: string): string | null {
    return this.entries.get(this.prefix + name);
  }

  get(id: string, profile = this.profile): Work | undefined {
    const work = parsed(this.setting(`work/${idOf(profile)}/${id}`));
    return isWork(work) ? work : undefined;
  }

  all(profile = this.profile): Items {
    const ids = this.entries.under(`${this.prefix}work/${idOf(profile)}/`).map(([id]) => id);
    return new Map(
      ids.sort().flatMap((id) => {
        const work = this.get(id, profile);
        return work ? [[id, work]] : [];
      }),
    );
  }

  /** The learner has done something to an item. */
  change(id: string, how: (work: Work) => Work): Promise<boolean> {
    const work = { ...how(this.get(id) ?? NO_WORK), unsent: true };
    return this.entries.write([...this.toPut([[id, work]]), ...this.toNoteActivity()]);
  }

  use(name: string): Promise<boolean> {
    return this.entries.write(this.toUse(name));
  }

  // Each of these gives the updates that would do it, so that several can be stored as one.

  toSet(name: string, value: string | number | null): Update {
    return [this.prefix + name, value === null ? null : String(value)];
  }

  /** Undefined removes an item. */
  toPut(items: Iterable<[string, Work | undefined]>, profile = this.profile): Update[] {
    return [...items].map(([id, work]) =>
      this.toSet(`work/${idOf(profile)}/${id}`, work ? JSON.stringify(work) : null),
    );
  }

  toAdd(name: string): Update[] {
    return this.known(name) === undefined ? [this.toSet(`name/${idOf(name)}`, name)] : [];
  }

  toUse(name: string): Update[] {
    if (this.known(name) === this.profile) return [];
    return [...this.toAdd(name), this.toSet("current", this.known(name) ?? name), this.toEndTurn()];
  }

  toEndTurn(): Update {
    return this.toSet("turn", this.author.stamp(NO_WORK).line);
  }

  toRemove(profile: string): Update[] {
    const items = this.entries.under(`${this.prefix}work/${idOf(profile)}/`);
    return [
      ...this.toPut(
        items.map(([id]) => [id, undefined]),
        profile,
      ),
      ...(profile === GUEST ? ["guest-active", "unclaimed"] : [`name/${idOf(profile)}`]).map(
        (name) => this.toSet(name, null),
      ),
    ];
  }

  /** For guests.ts, which looks for a gap. */
  toNoteActivity(profile = this.profile): Update[] {
    return profile === GUEST ? [this.toSet("guest-active", this.author.now())] : [];
  }
}
