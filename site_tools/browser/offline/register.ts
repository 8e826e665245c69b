/** Starts the service worker, where there can be one, and carries orders to it. */

import { documentParsed, onDisk, siteRoot } from "../shared/site";
import { cacheName } from "./cache_name";
import { type Order, STILL_BUSY, type Status } from "./messages";

const SCRIPT = new URL("service-worker.js", siteRoot).href;
const LONGEST_WAIT_FOR_DEMOS_MS = 20_000;
const GATHER_MS = 300;

/** outputs/offline/ puts it ahead of this script, except in `serve`. */
const manifest = document.querySelector("link[rel=manifest]");
if (onDisk) manifest?.remove(); // a browser would only complain that it may not read it

const workers = (() => {
  try {
    return navigator.serviceWorker as ServiceWorkerContainer | undefined;
  } catch {
    return undefined; // a sandboxed frame may not even look
  }
})();

function findObstacle() {
  if (onDisk) return "disk";
  if (!manifest) return "preview";
  if (!isSecureContext) return "insecure";
  return workers ? undefined : "browser";
}

/** Why nothing can be kept here, if so. */
export const obstacle = findObstacle();

let registering: Promise<ServiceWorkerRegistration> | undefined;

/** Not `workers.ready`, which may be the worker of another course in a folder above this one. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await workers?.getRegistration(siteRoot);
  const script = (found?.active ?? found?.waiting ?? found?.installing)?.scriptURL;
  return script === SCRIPT ? found : undefined;
}

async function activeWorker(): Promise<ServiceWorker> {
  registering ??= ownRegistration().then(
    (found) => found ?? (workers as ServiceWorkerContainer).register(SCRIPT),
  );
  try {
    const registration = await registering;
    while (!registration.active) {
      const coming = registration.waiting ?? registration.installing;
      if (!coming) throw new Error("The service worker did not start.");
      await new Promise((changed) => coming.addEventListener("statechange", changed));
    }
    return registration.active;
  } catch (error) {
    registering = undefined;
    throw error;
  }
}

export async function tell(order: Order): Promise<Status> {
  const [worker, { port1, port2 }] = [await activeWorker(), new MessageChannel()];
  worker.postMessage(order, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

export async function keepWhatIsOpened(): Promise<void> {
  if (obstacle === "preview") return dismissEarlierWorker().catch(() => {});
  if (obstacle || !workers) return;
  workers.onmessage = ({ data, source }) => data === STILL_BUSY && source?.postMessage(data);
  if (workers.controller?.scriptURL === SCRIPT) return;
  const firstAddress = location.href;
  await pageHasWhatItNeeds();
  reportFetches(firstAddress);
}

/** A built site may once have been served at the address that `serve` has now. */
async function dismissEarlierWorker(): Promise<void> {
  if (await (await ownRegistration())?.unregister()) await caches.delete(cacheName(siteRoot));
}

async function pageHasWhatItNeeds(): Promise<void> {
  const loaded = new Promise((resume) => addEventListener("load", resume));
  const settled = new Promise((resume) => {
    addEventListener("nn-settled", resume);
    setTimeout(resume, LONGEST_WAIT_FOR_DEMOS_MS);
  });
  await documentParsed;
  await Promise.all([loaded, document.querySelector("nn-demo") && settled]);
}

/** This page began without the worker. What it fetched is still in the browser's own cache. */
function reportFetches(firstAddress: string): void {
  const addresses = [firstAddress];
  let timer: number | undefined;
  const openedAt = performance.timeOrigin;
  const report = () =>
    tell({ kind: "adopt", addresses: addresses.splice(0), openedAt }).catch(() => {});
  let controlledFrom = Infinity;
  workers?.addEventListener("controllerchange", () => {
    if (workers.controller?.scriptURL === SCRIPT) controlledFrom = performance.now();
  });
  new PerformanceObserver((list) => {
    const unseen = (list.getEntries() as PerformanceResourceTiming[]).filter(
      // The computer check asks after every file, and fetches no body.
      (entry) =>
        entry.startTime < controlledFrom &&
        (entry.initiatorType !== "fetch" || entry.decodedBodySize),
    );
    if (!unseen.length) return;
    addresses.push(...unseen.map(({ name }) => name));
    clearTimeout(timer);
    timer = window.setTimeout(report, GATHER_MS);
  }).observe({ type: "resource", buffered: true });
  // In Firefox, a Web Worker that is already running goes on fetching unseen.
  document.addEventListener("visibilitychange", () => document.hidden && report());
  report();
}
