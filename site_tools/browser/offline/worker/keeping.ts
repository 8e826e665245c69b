/** Fetches what the learner chose to keep, and moves to a new release once all of it is here. */

import type { Fault } from "../messages";
import { COURSE, filesOf, type SiteFile, successors } from "../release";
import { obtain } from "./downloads";
import { askHost, host } from "./host";
import { worker } from "./scope";
import { saveState, state } from "./state";
import { among, discard, held } from "./store";

const AT_ONCE = 4;
/** To fetch a file that was no use, again with every page, would waste the learner's data. */
const REST_AFTER_FAULT_MS = 30 * 60_000;

export let round: { done: Promise<void>; stop: AbortController; version?: string } | undefined;

const newest = () => state.next ?? state.current;

/** Each page that is opened sets this going, so an update never depends on a page's own script. */
export async function refresh(): Promise<void> {
  await askHost();
  await clearLeftovers();
  const { fault, chosen } = state;
  const resting = fault && fault.kind !== "cut" && Date.now() - fault.at < REST_AFTER_FAULT_MS;
  const thrifty = navigator.connection?.saveData && !chosen.length;
  if (host === "serving" && !resting && !thrifty) await catchUp();
}

export async function catchUp(): Promise<void> {
  if (round && round.version !== newest()?.version) await stopRound();
  if (!round) {
    const stop = new AbortController();
    const done = fetchWanted(stop.signal).finally(() => {
      round = undefined;
    });
    round = { done, stop, version: newest()?.version };
  }
  await round.done;
}

export async function stopRound(): Promise<void> {
  round?.stop.abort();
  await round?.done;
}

export function stillWanted(here: SiteFile[]): SiteFile[] {
  const { current, next, chosen } = state;
  if (!current) return [];
  const release = next ?? current;
  const asked = filesOf(release, chosen);
  const isWanted = among([...asked, ...(next ? successors(here, current, next) : [])]);
  const isHere = among(here);
  return filesOf(release).filter((file) => isWanted(file) && !isHere(file));
}

async function fetchWanted(signal: AbortSignal): Promise<void> {
  const release = newest();
  if (!release || !(state.next || state.chosen.length || state.fault)) return;
  const before = JSON.stringify(state);
  const fault = await fetchAll(stillWanted(await held()), signal);
  if (signal.aborted || release.version !== newest()?.version) return;
  const here = await held();
  if (!fault && state.next) {
    Object.assign(state, { current: release, next: undefined, leftovers: {} });
  }
  state.fault = fault && { ...fault, at: Date.now() };
  state.whole =
    state.chosen.includes(COURSE) && filesOf(state.current ?? release, [COURSE]).every(among(here));
  if (JSON.stringify(state) !== before) await saveState();
}

async function fetchAll(queue: SiteFile[], signal: AbortSignal): Promise<Fault | undefined> {
  let fault: Fault | undefined;
  // One bad file on the host is no reason to do without the others.
  const canGoOn = () => !signal.aborted && (!fault || fault.kind === "host");
  const fetchInTurn = async () => {
    for (let file = queue.shift(); file && canGoOn(); file = queue.shift()) {
      let found = await obtain(file, signal);
      // Firefox can pass off a gzipped file that was cut short as a whole one, which looks like the
      // host's fault. A second try tells the two apart.
      if (found?.kind === "host") found = await obtain(file, signal);
      if (found && canGoOn()) fault = found;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  return fault;
}

/**
 * A tab that was opened before an update may yet ask for its own release's files. The tabs are
 * listed at the next page and not at the update, which may come before its own page has opened.
 */
async function clearLeftovers(): Promise<void> {
  const { leftovers } = state;
  if (!leftovers || round) return;
  const open = (await worker.clients.matchAll()).map(({ id }) => id);
  leftovers.tabs = (leftovers.tabs ?? open).filter((tab) => open.includes(tab));
  // Nothing is deleted unless the update is sure to be remembered.
  if (!(await saveState()) || leftovers.tabs.length) return;
  const here = await held();
  if (state.leftovers !== leftovers || state.next || !state.current) return;
  const isCurrent = among(filesOf(state.current));
  await discard(here.filter((file) => !isCurrent(file)));
  state.leftovers = undefined;
  await saveState();
}
