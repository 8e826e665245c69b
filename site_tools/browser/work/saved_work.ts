/** The page's one store of work. */

import { documentParsed, onDisk, siteRoot } from "../shared/site";
import { Entries } from "./entries";
import { noticeGap } from "./guests";
import { courseId, papers } from "./outline";
import { openStorage } from "./storage";
import { linkToStorage } from "./storage_link";
import { upgrade } from "./upgrade";
import { Author } from "./versions";
import { WorkStore } from "./work_store";

const randomWord = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((each) => each.toString(36)).join("");

/** Use it only once `workLoaded` has resolved. */
export let savedWork: WorkStore;

export const workLoaded: Promise<WorkStore> = documentParsed.then(async () => {
  const entries = new Entries(onDisk ? linkToStorage : openStorage);
  await entries.loaded;
  // A stick's path changes with its drive letter, so on a disk a course goes by its id.
  const course = onDisk ? `disk:${courseId()}` : siteRoot.pathname;
  savedWork = new WorkStore(entries, course, new Author(Date.now, randomWord));
  upgrade(savedWork, papers());
  noticeGap(savedWork, entries.newTab);
  return savedWork;
});

/** Calls `show` once work has loaded, and after every change until `signal` aborts. */
export async function watchWork(show: () => void, signal?: AbortSignal): Promise<void> {
  const { entries } = await workLoaded;
  if (signal?.aborted) return;
  entries.addEventListener("change", show, { signal });
  show();
}

/** Calls `forget` whenever someone else may have sat down, in this tab or another. */
export function onNewTurn(forget: () => void): void {
  let turn: string | undefined;
  watchWork(() => {
    const ended = turn !== undefined && turn !== savedWork.turn;
    turn = savedWork.turn;
    if (ended) forget();
  });
}
