/** Answers a request from what is kept, or from the host. */

import { createPartialResponse } from "workbox-range-requests";
import { isNamedByContent, isPage } from "../release";
import { adopt, arriving, download, freshEnough } from "./downloads";
import { host, hostAnswered } from "./host";
import { refresh } from "./keeping";
import { notKept } from "./not_kept";
import { addressOf, type Extendable, pathOf, pause, root } from "./scope";
import { listedPath, state, stateLoaded, versionsOf } from "./state";
import { read, readAnyVersion, write } from "./store";

/** How long a page waits for the host's word. It is short where that will hardly ever matter. */
const PATIENCE_MS = { short: 300, long: 2000 };
/** `nncourse serve` may have taken over this address. */
const IS_THIS_COMPUTER = ["127.0.0.1", "localhost"].includes(root.hostname);

/** Whether the current release is to be used until a newer one has arrived whole. */
const standsAlone = () => state.whole && state.fault?.kind !== "full";

export async function answer(request: Request, event: Extendable): Promise<Response> {
  const asked = pathOf(request.url) ?? "";
  // Material fetches the pages that it swaps in.
  const opensPage = request.mode === "navigate" || isPage(asked);
  if (opensPage) event.waitUntil(refresh());
  await stateLoaded();
  const canHurry = standsAlone() && !state.withdrawnAt && !IS_THIS_COMPUTER;
  if (opensPage) await hostAnswered(canHurry ? PATIENCE_MS.short : PATIENCE_MS.long);

  if (!listedPath(asked) && isNamedByContent(asked)) {
    const leftover = await readAnyVersion(asked); // for a tab that is still on an older release
    if (leftover) return leftover;
    await hostAnswered(); // or it is for a newer one
  }
  const path = listedPath(asked);
  // This may be another site's, in a folder below the course.
  if (!path) return fetch(request);
  if (host === "withdrawn") return fetch(request).catch(() => withoutHost(path, request));
  if (path === `${asked}/index.html`) {
    return Response.redirect(addressOf(`${asked}/`) + new URL(request.url).search);
  }

  const stored = await storedVersion(path);
  if (request.headers.has("range")) {
    return stored ? createPartialResponse(request, stored) : fetch(request);
  }
  if (stored) return isReload(request) ? withFreshPolicy(path, stored) : stored;
  return fromHost(path, request, event);
}

/**
 * The host has only its newest files. So unless the older release is here whole, and the newer has
 * room to arrive, a learner who can reach the host is given the newer.
 */
function releasesToServe() {
  const { current, next } = state;
  return next && host === "serving" && !standsAlone() ? [next] : [current, next];
}

async function storedVersion(path: string): Promise<Response | undefined> {
  const look = async () =>
    (await Promise.all(versionsOf(path, releasesToServe()).map(read))).find(Boolean);
  const onItsWay = arriving.get(path);
  const stored = await look();
  if (stored || !(onItsWay || arriving.has(path))) return stored;
  await arriving.get(path)?.outcome;
  return look();
}

async function fromHost(path: string, request: Request, event: Extendable): Promise<Response> {
  const { response, outcome } = download(path, request, freshEnough(path));
  event.waitUntil(outcome);
  const sent = await response.catch(() => undefined);
  if (!sent) return withoutHost(path, request);
  return (sent.status >= 500 && (await readAnyVersion(path))) || sent;
}

async function withoutHost(path: string, request: Request): Promise<Response> {
  const [current] = versionsOf(path);
  if (current && isNamedByContent(path)) await adopt(current); // a Web Worker's, fetched unseen
  const stored = (current && (await read(current))) ?? (await readAnyVersion(path));
  return stored ?? (isPage(path) ? notKept(path, request) : Response.error());
}

const isReload = ({ mode, cache }: Request) =>
  mode === "navigate" && (cache === "no-cache" || cache === "reload");

/** A teacher who mends the host's content security policy has changed no file. */
async function withFreshPolicy(path: string, stored: Response): Promise<Response> {
  if (!stored.headers.has("content-security-policy") || host !== "serving") return stored;
  const asking = fetch(addressOf(path), { method: "HEAD", cache: "no-store" }).catch(() => {});
  const fresh = await Promise.race([asking, pause(PATIENCE_MS.long)]);
  const [file] = versionsOf(path, releasesToServe());
  const content = file && (await (await read(file))?.blob());
  if (!fresh?.ok || !file || !content) return stored;
  await write(file, content, fresh.headers).catch(() => {});
  return (await read(file)) ?? stored;
}
