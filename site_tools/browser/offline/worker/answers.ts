/** Answers a request from what is kept, or from the host. */

import { createPartialResponse } from "workbox-range-requests";
import { isNamedByContent, isPage } from "../release";
import { adopt, arriving, download, freshEnough } from "./downloads";
import { host, hostAnswered } from "./host";
import { refresh } from "./keeping";
import { notKept } from "./not_kept";
import { addressOf, type Extendable, pathOf, pause } from "./scope";
import { listedPath, state, stateLoaded, versionsOf } from "./state";
import { read, readAnyVersion, write } from "./store";

/** How long a page waits to hear of a new release. A whole course has no need to hear. */
const PATIENCE_MS = { whole: 300, partial: 2000 };

export async function answer(request: Request, event: Extendable): Promise<Response> {
  const asked = pathOf(request.url) ?? "";
  // Material fetches the pages that it swaps in.
  const opensPage = request.mode === "navigate" || isPage(asked);
  if (opensPage) event.waitUntil(refresh());
  await stateLoaded();
  if (opensPage) await hostAnswered(PATIENCE_MS[state.whole ? "whole" : "partial"]);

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
  const { current, next, whole, fault } = state;
  const followsHost = host === "serving" && (!whole || fault?.kind === "full");
  return next && followsHost ? [next] : [current, next];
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
  const stored = await (current && (await adopt(current)) ? read(current) : readAnyVersion(path));
  return stored ?? (isPage(path) ? notKept(path, request) : Response.error());
}

const isReload = ({ mode, cache }: Request) =>
  mode === "navigate" && (cache === "no-cache" || cache === "reload");

/** A teacher who mends the host's content security policy has changed no file. */
async function withFreshPolicy(path: string, stored: Response): Promise<Response> {
  if (!stored.headers.has("content-security-policy") || host !== "serving") return stored;
  const asking = fetch(addressOf(path), { method: "HEAD", cache: "no-store" }).catch(() => {});
  const fresh = await Promise.race([asking, pause(PATIENCE_MS.partial)]);
  const [file] = versionsOf(path, releasesToServe());
  const content = file && (await (await read(file))?.blob());
  if (!fresh?.ok || !file || !content) return stored;
  await write(file, content, fresh.headers).catch(() => {});
  return (await read(file)) ?? stored;
}
