/** A browser may erase a site's storage, unless it has promised not to. */

import { onDisk } from "../shared/site";
import { savedWork } from "./saved_work";

const ASK_AGAIN_MS = 24 * 60 * 60_000;

/** Firefox keeps the work of a copy on a disk by its path, and a stick's drive letter can change. */
export const keptByPath = onDisk && navigator.userAgent.includes("Firefox");

export async function isPromised(): Promise<boolean> {
  return !keptByPath && Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

/** Firefox puts the question to the learner, so it is asked at most once a day. */
export async function askToKeep(): Promise<void> {
  const now = Date.now();
  if (keptByPath || Math.abs(now - Number(savedWork.setting("asked-to-keep"))) < ASK_AGAIN_MS)
    return;
  await savedWork.entries.write([savedWork.toSet("asked-to-keep", now)]);
  await navigator.storage?.persist?.().catch(() => false);
}
