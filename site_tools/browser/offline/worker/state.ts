/** What the worker must remember, since a browser stops it whenever it is idle. */

import type { Fault } from "../messages";
import { FORMAT, listingOf, pathsFor, type Release } from "../release";
import { readNotes, writeNotes } from "./store";

interface State {
  /** The release that works with no network. Setting this is what makes an update happen. */
  current?: Release;
  /** A newer one, which has not all arrived. */
  next?: Release;
  /** What the learner has asked to keep. */
  chosen: string[];
  /** Whether the whole of the current release's course is here. */
  whole: boolean;
  hostGzips: boolean;
  /** Why the last attempt to fetch what is wanted fell short. */
  fault?: Fault & { at: number };
  /** What pages fetched before this must not be brought back from the browser's own cache. */
  removedAt?: number;
  /** Since when the host has been answering without a release. */
  withdrawnAt?: number;
  /** An older release's files are still here, for any of these tabs that is still open. */
  leftovers?: { tabs?: string[] };
}

export const state: State = { chosen: [], whole: false, hostGzips: false };

let loading: Promise<void> | undefined;
let saving = Promise.resolve(true);

/** Not as the script starts: the worker before this one may be writing until this one takes over. */
export function stateLoaded(): Promise<void> {
  loading ??= readNotes().then(
    (notes) => void (notes?.current?.format === FORMAT && Object.assign(state, notes)),
    () => {},
  );
  return loading;
}

/** Says whether it could. On a full device, the worker goes on from memory. */
export function saveState(): Promise<boolean> {
  saving = saving
    .then(() => writeNotes(state))
    .then(
      () => true,
      () => false,
    );
  return saving;
}

/** The versions of a file that the releases list, the current one first. */
export const versionsOf = (path: string, releases = [state.current, state.next]) =>
  releases.flatMap((release) => {
    const listing = listingOf(release, path);
    return listing ? { path, hash: listing[0] } : [];
  });

export const listedPath = (asked: string) =>
  pathsFor(asked).find((path) => versionsOf(path).length);
