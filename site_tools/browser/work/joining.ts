/** Brings work into a profile: from a file, from Guest, or from another course in this browser. */

import type { Update } from "./entries";
import { answersIn } from "./papers";
import { equal, merged, NO_WORK, othersOf, portable } from "./versions";
import type { WorkFile } from "./work_file";
import { GUEST, type Items, tidyName, type Work } from "./work_format";
import type { WorkStore } from "./work_store";

export interface Counts {
  added: number;
  /** Items that now show a later form of the answer that was here. */
  updated: number;
  /** Items that had different work on each side, and now have both. */
  both: string[];
}

export interface Joined extends Counts {
  /** False if there was no room. Then nothing has changed, unless nothing could be saved before. */
  stored: boolean;
  undo(): Promise<boolean>;
}

export function joining(store: WorkStore, items: Items, profile: string) {
  const counts: Counts = { added: 0, updated: 0, both: [] };
  const changes: { id: string; before?: Work; after: Work }[] = [];
  for (const [id, theirs] of items) {
    const before = store.get(id, profile);
    const after = merged(before ?? NO_WORK, theirs);
    // A file has neither of these, and other work on this device keeps them.
    after.passedHere ??= theirs.passedHere;
    after.unsent ||= theirs.unsent;
    if (equal(before, after)) continue;
    changes.push({ id, before, after });
    if (!before?.versions.length) counts.added += answersIn(after);
    else if (othersOf(after).length > othersOf(before).length) counts.both.push(id);
    else if (!equal(before.versions[0]?.answer, after.versions[0]?.answer)) counts.updated++;
  }
  const updates = store.toPut(
    changes.map(({ id, after }) => [id, after]),
    profile,
  );
  /** What the learner has worked on since then stays. */
  const toUndo = (): Update[] =>
    store.toPut(
      changes
        .filter(({ id, after }) =>
          equal(portable(store.get(id, profile) ?? NO_WORK), portable(after)),
        )
        .map(({ id, before }) => [id, before]),
      profile,
    );
  return { counts, updates, toUndo };
}

/** A named file goes to the profile of that name, so it never mixes with someone else's work. */
export async function openFile(store: WorkStore, { name, items }: WorkFile): Promise<Joined> {
  const before = store.profile;
  const profile = tidyName(name) || before;
  const isNew = store.known(profile) === undefined;
  const { counts, updates, toUndo } = joining(store, items, profile);
  const all = [...store.toUse(profile), ...updates, ...store.toNoteActivity(profile)];
  const undo = async () => {
    const stored = await store.entries.write([...toUndo(), ...store.toUse(before)]);
    return isNew && !store.all(profile).size
      ? store.entries.write(store.toRemove(profile))
      : stored;
  };
  return { ...counts, stored: await store.entries.write(all, store.entries.canSave), undo };
}

/** Moves Guest's work to whoever is working. */
export async function takeFromGuest(store: WorkStore): Promise<Joined> {
  const items = store.all(GUEST);
  const { counts, updates, toUndo } = joining(store, items, store.profile);
  const all = [...store.toRemove(GUEST), ...updates];
  const undo = () => store.entries.write([...toUndo(), ...joining(store, items, GUEST).updates]);
  return { ...counts, stored: await store.entries.write(all, store.entries.canSave), undo };
}
