/** Everyone with no name shares one profile. This keeps one Guest's work from the next Guest. */

import { dateAndTime } from "../shared/words";
import { joining } from "./joining";
import { NO_WORK } from "./versions";
import { GUEST, type Items } from "./work_format";
import type { WorkStore } from "./work_store";

/** After a gap this long, someone else may have sat down. */
const GAP_MS = { newTab: 3 * 60_000, sameTab: 45 * 60_000 };

/** When the work that nobody has claimed yet was last changed, or 0 if there is none. */
export const unclaimedUntil = (store: WorkStore) => Number(store.setting("unclaimed"));

export const mustAsk = (store: WorkStore) => store.profile === GUEST && unclaimedUntil(store) > 0;

/** Call it as a page opens, and before each thing that is done there. */
export function noticeGap(store: WorkStore, newTab = false): void {
  const active = Number(store.setting("guest-active"));
  const gap = newTab ? GAP_MS.newTab : GAP_MS.sameTab;
  const away = active > 0 && store.author.now() - active > gap;
  if (away && !store.setting("own-device") && store.all(GUEST).size) {
    store.entries.write([store.toSet("unclaimed", active), store.toSet("guest-active", null)]);
  }
}

export function claim(store: WorkStore, ownDevice: boolean): Promise<boolean> {
  const lasting = ownDevice ? [store.toSet("own-device", "yes")] : [];
  return store.entries.write([store.toSet("unclaimed", null), ...lasting]);
}

/** Moves the earlier Guest's work to a name of its own, and gives that name. */
export async function setAside(store: WorkStore): Promise<string> {
  const until = unclaimedUntil(store);
  const [name, theirs, ours] = [`Guest, ${dateAndTime(until)}`, new Map() as Items, new Map()];
  for (const [id, work] of store.all(GUEST)) {
    // Something may have been typed before the page could ask.
    const later = work.versions.filter(({ at }) => at > until);
    const earlier = work.versions.filter(({ at }) => at <= until);
    if (later.length && !earlier.length) continue;
    theirs.set(id, { ...work, versions: earlier });
    ours.set(id, later.length ? { ...NO_WORK, versions: later, unsent: true } : undefined);
  }
  await store.entries.write([
    ...store.toAdd(name),
    ...joining(store, theirs, name).updates,
    ...store.toPut(ours, GUEST),
    store.toSet("unclaimed", null),
    store.toEndTurn(),
  ]);
  return name;
}
