/** Takes work out to a file, and merges it back in. */

import { offerDownload } from "../site";
import { GUEST, savedWork } from "./saved_work";
import { FORMAT, readWorkFile, tidyName, VERSION, type Work, type WorkFile } from "./work_format";

export function exportWork(): void {
  const name = savedWork.profile;
  const file: WorkFile = {
    format: FORMAT,
    version: VERSION,
    name,
    items: Object.fromEntries(savedWork.all()),
  };
  const owner = name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "my";
  offerDownload(`${owner}-neural-networks.json`, JSON.stringify(file, null, 1));
}

export interface Merge {
  added: number;
  updated: number;
  /** Items where this device had newer work. */
  kept: number;
  undo(): void;
}

/** Newer work wins, item by item, and what has been done stays done. */
export function merge(items: Iterable<[string, Work]>, profile: string): Merge {
  const changes: [string, Work][] = [];
  const before: [string, Work | undefined][] = [];
  const counts = { added: 0, updated: 0, kept: 0 };
  for (const [id, theirs] of items) {
    const ours = savedWork.get(id, profile);
    const differs = JSON.stringify(ours?.answer) !== JSON.stringify(theirs.answer);
    const [newer, older] = ours && ours.at >= theirs.at ? [ours, theirs] : [theirs, ours];
    if (!ours) counts.added++;
    else if (differs) counts[newer === ours ? "kept" : "updated"]++;
    const passer = newer.passed === undefined ? older : newer;
    const merged: Work = {
      ...newer,
      done: newer.done || (older?.done ?? false),
      first: older?.first ?? newer.first,
      passed: passer?.passed,
      imported: ours && passer?.passed === ours.passed ? ours.imported : passer?.imported,
    };
    changes.push([id, merged]);
    before.push([id, ours]);
  }
  savedWork.putAll(changes, profile);
  const untouched = ([id]: [string, unknown], index: number) =>
    savedWork.get(id, profile)?.at === changes[index]?.[1].at;
  return { ...counts, undo: () => savedWork.putAll(before.filter(untouched), profile) };
}

/** A named file goes to the profile of that name, so it never mixes with someone else's work. */
export async function importWork(file: Blob): Promise<Merge> {
  const { name, items } = await readWorkFile(file);
  if (tidyName(name) !== GUEST) savedWork.use(tidyName(name));
  const marked = Object.entries(items).map(([id, work]): [string, Work] => [
    id,
    work.passed === undefined ? work : { ...work, imported: true },
  ]);
  return merge(marked, savedWork.profile);
}
