/** Brings what is in the browser's storage up to date with this format and this course. */

import type { Update } from "./entries";
import { joining } from "./joining";
import { gathered, type Paper } from "./papers";
import { fromVersion1 } from "./version_1";
import { lastChanged } from "./versions";
import { GUEST, type Items } from "./work_format";
import { idOf, parsed, type WorkStore } from "./work_store";

/** Format 1 had one store for every course on a site. So it is copied, and left for the others. */
function copiedFromVersion1(store: WorkStore, papers: Paper[]): Update[] {
  const { entries } = store;
  const copied = store.setting("version-1-until");
  let newest = Number(copied);
  const updates = [GUEST, ...entries.under("1/name/").map(([, name]) => name)].flatMap((name) => {
    const items: Items = new Map();
    for (const [id, text] of entries.under(`1/work/${idOf(name)}/`)) {
      const work = fromVersion1(parsed(text));
      if (work) items.set(id, work);
    }
    const latest = Math.max(0, ...[...items.values()].map(lastChanged));
    // A tab that was left open may have saved more since.
    if (copied !== null && latest <= Number(copied)) return [];
    newest = Math.max(newest, latest);
    const all = gathered(items, papers);
    for (const work of all.values()) work.unsent = true;
    return [...store.toAdd(name), ...joining(store, all, name).updates];
  });
  if (!updates.length) return [];
  const current = store.setting("current") === null ? entries.get("1/current") : null;
  return [
    ...updates,
    ...(current && copied === null ? [store.toSet("current", current)] : []),
    store.toSet("version-1-until", newest),
  ];
}

function regathered(store: WorkStore, papers: Paper[], profile: string): Update[] {
  const before = store.all(profile);
  const after = gathered(before, papers);
  const ids = [...new Set([...before.keys(), ...after.keys()])];
  const changed = ids.filter((id) => before.get(id) !== after.get(id));
  return store.toPut(
    changed.map((id) => [id, after.get(id)]),
    profile,
  );
}

export function upgrade(store: WorkStore, papers: Paper[]): void {
  const write = (updates: Update[]) => updates.length && store.entries.write(updates);
  write(copiedFromVersion1(store, papers));
  write([GUEST, ...store.profiles].flatMap((profile) => regathered(store, papers, profile)));
}

/** Takes a name off the device. Of its work in format 1, what only another course has is left. */
export function clearProfile(store: WorkStore, ownIds: Set<string>): Promise<boolean> {
  const { entries, profile } = store;
  const old = entries.under(`1/work/${idOf(profile)}/`).map(([id]) => id);
  const keys = old.filter((id) => ownIds.has(id)).map((id) => `1/work/${idOf(profile)}/${id}`);
  if (keys.length === old.length) keys.push(`1/name/${idOf(profile)}`);
  if (entries.get("1/current") === profile) keys.push("1/current");
  return entries.write([
    ...keys.map((key): Update => [key, null]),
    ...store.toRemove(profile),
    store.toSet("current", null),
    store.toEndTurn(),
  ]);
}
