/** Fetches files, and stores those that prove to be what a release lists. */

import { type Fault, STILL_BUSY } from "../messages";
import { isNamedByContent, isPage, type SiteFile } from "../release";
import { host, hostAnswered } from "./host";
import { addressOf, worker } from "./scope";
import { versionsOf } from "./state";
import { read, write } from "./store";

const HEARTBEAT_MS = 10_000;
/** A connection can die without a word. With no byte of any file for this long, it has. */
const SILENCE_MS = 60_000;

interface Download {
  response: Promise<Response>;
  /** Settles, with any fault, once the file has been stored. */
  outcome: Promise<Fault | undefined>;
  progress: { bytes: number };
  stop: AbortController;
}

/** By path. Whoever else wants one of these waits for it, so that nothing is fetched twice. */
export const arriving = new Map<string, Download>();

let lastHeard = 0;
let heartbeat: number | undefined;

export const freshEnough = (path: string) => (isNamedByContent(path) ? "default" : "no-cache");

/** The response can be passed on at once. A copy of it is checked and stored meanwhile. */
export function download(path: string, request: Request, cache: RequestCache): Download {
  const [stop, progress] = [new AbortController(), { bytes: 0 }];
  const response = fetch(request, { cache, signal: stop.signal });
  const outcome = response
    .then((sent) => store(path, sent.clone(), progress))
    .catch(() => "cut" as const)
    .then((kind) => {
      if (arriving.get(path) === started) arriving.delete(path);
      return kind && { kind, path };
    });
  const started: Download = { response, outcome, progress, stop };
  if (!arriving.size) lastHeard = Date.now();
  arriving.set(path, started);
  heartbeat ??= self.setInterval(beat, HEARTBEAT_MS);
  return started;
}

const fromBrowsersCache = (address: string) =>
  fetch(address, { cache: "only-if-cached", mode: "same-origin" });

let canPeek: Promise<boolean> | undefined;

/** WebKit may go to the network when it is told not to. Then it finds what no cache can have. */
function peekingIsFree(): Promise<boolean> {
  canPeek ??= fromBrowsersCache(`${addressOf("manifest.json")}?${Math.random()}`).then(
    ({ status }) => status === 504,
    () => {
      if (host !== "serving") canPeek = undefined; // with no network, the failure proves nothing
      return true;
    },
  );
  return canPeek;
}

/** Stores the file if the browser's own cache has it, at no cost in data. Says whether it is here. */
export async function adopt(file: SiteFile, address = addressOf(file.path)): Promise<boolean> {
  while (arriving.has(file.path)) await arriving.get(file.path)?.outcome;
  if (await read(file)) return true;
  if (!(await peekingIsFree())) return false;
  await fromBrowsersCache(address)
    .then((response) => store(file.path, response, { bytes: 0 }))
    .catch(() => {});
  return Boolean(await read(file));
}

export async function obtain(file: SiteFile, signal?: AbortSignal): Promise<Fault | undefined> {
  if ((await adopt(file)) || signal?.aborted) return undefined;
  // If `adopt` could look, any copy that the browser has is a bad one.
  const cache = (await peekingIsFree()) ? "reload" : freshEnough(file.path);
  if (arriving.has(file.path)) return obtain(file, signal);
  const { outcome, stop } = download(file.path, new Request(addressOf(file.path)), cache);
  const cancel = () => stop.abort();
  signal?.addEventListener("abort", cancel);
  const fault = await outcome;
  signal?.removeEventListener("abort", cancel);
  // A host that is part-way through an upload may have sent another release's version.
  return fault ?? ((await read(file)) ? undefined : { kind: "host", path: file.path });
}

async function store(
  path: string,
  response: Response,
  progress: Download["progress"],
): Promise<Fault["kind"] | undefined> {
  if (response.status !== 200 || !response.body) return response.status >= 500 ? "cut" : "host";
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    progress.bytes += chunk.value.length;
    lastHeard = Date.now();
  }
  const content = new Blob(chunks);
  const hash = await hashOf(path, content);
  const listed = () => versionsOf(path).find((file) => hash.startsWith(file.hash));
  if (!listed()) await hostAnswered(); // it may be from a release that is about to be heard of
  const file = listed();
  if (!file) return "host";
  return write(file, content, response.headers).then(
    () => undefined,
    () => "full",
  );
}

/** Hosts and web filters add to pages. So a page ends with its hash, which shows that it is whole. */
async function hashOf(path: string, content: Blob): Promise<string> {
  const stamp = isPage(path) && (await content.text()).match(/<!--nncourse (\w+)-->/)?.[1];
  if (stamp) return stamp;
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function beat(): Promise<void> {
  if (!arriving.size) {
    clearInterval(heartbeat);
    heartbeat = undefined;
  } else if (Date.now() - lastHeard > SILENCE_MS) {
    for (const { stop } of arriving.values()) stop.abort();
  } else {
    for (const tab of await worker.clients.matchAll()) tab.postMessage(STILL_BUSY);
  }
}
