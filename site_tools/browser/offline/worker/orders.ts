/** Does what a page asks, and reports how much of the course is here. */

import type { ChoiceStatus, Order, Status } from "../messages";
import { COURSE, filesOf, isNamedByContent, listingOf, type SiteFile } from "../release";
import { adopt, arriving, obtain } from "./downloads";
import { askHost, host } from "./host";
import { catchUp, round, stillWanted, stopRound } from "./keeping";
import { pathOf } from "./scope";
import { listedPath, saveState, state, stateLoaded, versionsOf } from "./state";
import { among, discard, held } from "./store";

let changing: Promise<unknown> = Promise.resolve();

/** `reply` is called once the order has been taken, which may be long before it is carried out. */
export async function obey(order: Order, reply: (status: Status) => void): Promise<void> {
  await stateLoaded();
  if (!state.current || order.kind === "retry") await askHost();
  let work: Promise<void> | undefined;
  if (order.kind === "adopt") {
    if (order.openedAt > (state.removedAt ?? 0)) await adoptAll(order.addresses);
  } else if (order.kind === "status") {
    await changing;
    work = round?.done;
  } else {
    changing = changing.then(() => change(order)).catch(() => {});
    await changing;
    work = catchUp();
  }
  reply(await status());
  await work;
}

async function change(order: Order): Promise<void> {
  await stopRound();
  state.fault = undefined;
  if (!("choice" in order)) return;
  const { kind, choice } = order;
  const removesAll = kind === "remove" && choice === COURSE;
  state.chosen = state.chosen.filter((other) => other !== choice && !removesAll);
  if (kind === "keep") state.chosen.push(choice);
  else if (choice === COURSE) state.whole = false;
  if (kind === "remove") {
    state.removedAt = Date.now();
    const releases = [state.current, state.next].filter((release) => release !== undefined);
    const ofChoice = releases.flatMap((release) => filesOf(release, [choice]));
    await discard(removesAll ? await held() : ofChoice);
  }
  await saveState();
}

async function adoptAll(addresses: string[]): Promise<void> {
  if (host === "silent") await askHost();
  for (const address of addresses) {
    const path = listedPath(pathOf(address) ?? "?");
    const file = path && versionsOf(path).at(-1);
    if (file && !(await adopt(file, address))) await obtain(file);
  }
  // Nothing tells of what the page's Web Worker fetched, but the browser's own cache has it.
  const [release, isHere] = [state.next ?? state.current, among(await held())];
  for (const file of release ? filesOf(release, [COURSE]) : []) {
    if (isNamedByContent(file.path) && !isHere(file) && !arriving.has(file.path)) await adopt(file);
  }
}

async function status(): Promise<Status> {
  const working = Boolean(round);
  const here = await held();
  const { current, next, chosen, fault, hostGzips } = state;
  const [release, isHere] = [next ?? current, among(here)];
  const room = ({ path }: SiteFile) => listingOf(release, path)?.[1] ?? 0;
  const size = ({ path }: SiteFile) => listingOf(release, path)?.[hostGzips ? 2 : 1] ?? 0;
  const share = (file: SiteFile) =>
    isHere(file)
      ? 1
      : Math.min(1, (arriving.get(file.path)?.progress.bytes ?? 0) / room(file) || 0);
  const sum = (files: SiteFile[], measure: (file: SiteFile) => number) =>
    files.reduce((total, file) => total + measure(file), 0);

  const choices = Object.keys(release?.choices ?? {}).map((name): ChoiceStatus => {
    const files = release ? filesOf(release, [name]) : [];
    const inUse = current?.choices[name] ? filesOf(current, [name]) : files;
    return {
      name,
      bytes: sum(files, size),
      arrived: sum(files, (file) => size(file) * share(file)),
      room: sum(files, room),
      chosen: chosen.includes(name),
      kept: inUse.every(isHere),
    };
  });
  const updateBytes = next && sum(stillWanted(here), (file) => size(file) * (1 - share(file)));
  return { choices, working, updateBytes, fault: working ? undefined : fault };
}
