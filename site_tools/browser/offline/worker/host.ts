/** Asks the host which release it has. */

import { FORMAT, type Release } from "../release";
import { addressOf, pause, worker } from "./scope";
import { saveState, state, stateLoaded } from "./state";
import { discardEverything } from "./store";

const RELEASE = "release.json";
const GIVE_UP_MS = 30_000;
/** A site can be down by mistake, so a course is not deleted the first time that it is missed. */
const WITHDRAWN_FOR_GOOD_MS = 30 * 24 * 60 * 60_000;

/** "withdrawn" is any answer but a release: the course has gone, or the host wants a log-in. */
export let host: "silent" | "serving" | "withdrawn" = "silent";

let asking: { answered: Promise<void>; since: number } | undefined;

export function askHost(): Promise<void> {
  asking ??= {
    since: Date.now(),
    answered: ask().finally(() => {
      asking = undefined;
    }),
  };
  return asking.answered;
}

/** Counted from when the question was put, so a dead connection does not hold up every page. */
export async function hostAnswered(patienceMs = GIVE_UP_MS): Promise<void> {
  if (asking) await Promise.race([asking.answered, pause(asking.since + patienceMs - Date.now())]);
}

async function ask(): Promise<void> {
  host = "silent";
  const [reply] = await Promise.all([fetchRelease().catch(() => undefined), stateLoaded()]);
  if (!reply) return;
  const { release, gzipped } = reply;
  host = release ? "serving" : "withdrawn";
  if (!release) return noteWithdrawn();
  const isNew = release.version !== (state.next ?? state.current)?.version;
  if (!isNew && !state.withdrawnAt) return;
  state.current ??= release;
  state.next = release.version === state.current.version ? undefined : release;
  state.hostGzips = gzipped;
  state.withdrawnAt = state.fault = undefined;
  await saveState();
}

async function fetchRelease(): Promise<{ release?: Release; gzipped: boolean }> {
  const response = await fetch(addressOf(RELEASE), {
    cache: "no-cache",
    redirect: "manual",
    signal: AbortSignal.timeout(GIVE_UP_MS),
  });
  if (response.status >= 500 || response.status === 429) throw new Error("The host is busy.");
  const release = parsed(await response.text());
  return { release, gzipped: response.headers.has("content-encoding") };
}

function parsed(text: string): Release | undefined {
  try {
    const release = JSON.parse(text);
    return release.format === FORMAT && release.version && release.choices ? release : undefined;
  } catch {
    return undefined;
  }
}

async function noteWithdrawn(): Promise<void> {
  state.withdrawnAt ??= Date.now();
  if (Date.now() - state.withdrawnAt < WITHDRAWN_FOR_GOOD_MS) await saveState();
  else await Promise.all([worker.registration.unregister(), discardEverything()]);
}
