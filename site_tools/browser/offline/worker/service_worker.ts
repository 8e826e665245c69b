/**
 * The service worker. It names no file of the course, and learns those from the host's release.
 * So a new worker can take over at once, and a working one replaces a broken one without delay.
 *
 * Workbox's own precache is not used: it fetches a fixed list, and here the learner chooses.
 */

import { clientsClaim } from "workbox-core";
import { registerRoute, setCatchHandler } from "workbox-routing";
import { FROM_THE_HOST, STILL_BUSY } from "../messages";
import { answer } from "./answers";
import { obey } from "./orders";
import { pathOf, worker } from "./scope";

worker.addEventListener("install", () => worker.skipWaiting());
clientsClaim();

registerRoute(
  // A download as long as the zip's must not depend on a worker staying alive.
  ({ url }) =>
    pathOf(url.href) !== undefined &&
    !url.pathname.endsWith(".zip") &&
    !url.searchParams.has(FROM_THE_HOST),
  ({ request, event }) => answer(request, event),
);
// Whatever goes wrong here, such as storage that cannot be read, the site still works online.
setCatchHandler(({ request }) => fetch(request).catch(Response.error));

worker.addEventListener("message", (event) => {
  if (event.data === STILL_BUSY) return;
  event.waitUntil(obey(event.data, (status) => event.ports[0]?.postMessage(status)));
});
