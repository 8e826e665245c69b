/** Two places to run worker.ts: beside the page, or walled off from everything. */

import { make } from "../shared/site";
import { NativeWorker } from "./native_worker";
import type { FromWorker, ToWorker } from "./protocol";

export interface RunningWorker {
  /** The first message is the worker's code. */
  send(message: string | ToWorker, transfer?: Transferable[]): void;
  stop(): void;
}
export type Spawn = (receive: (message: FromWorker) => void) => RunningWorker;

export const FORBIDDEN =
  "This website's content security policy does not let Python run. Whoever runs the site can allow it: see Hosting in the manual. A copy on a disk will work.";

export const isForbidden = (error: unknown) =>
  /content.security.policy|\bCSP\b/i.test(String(error));
/** A worker that a policy forbids fails with no message at all. */
const NOT_ALLOWED = "blocked by a content security policy";
/** A frame that may not run its script says nothing, so it is given this long to answer. */
const FRAME_LIMIT_MS = 5000;

/** It can start while its code is still on the way. */
const EMPTY_WORKER = "onmessage = ({ data }) => (0, eval)(data)";

export const besideThePage: Spawn = (receive) => {
  const address = URL.createObjectURL(new Blob([EMPTY_WORKER], { type: "text/javascript" }));
  const worker = new NativeWorker(address);
  worker.onerror = ({ message }) => receive({ kind: "failed", reason: message || NOT_ALLOWED });
  worker.onmessage = ({ data }) => receive(data);
  worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
  return {
    send: (message, transfer = []) => worker.postMessage(message, transfer),
    stop: () => worker.terminate(),
  };
};

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** Runs in the frame, from its own source text, so it can use nothing else in this file. */
function relay(): void {
  self.onmessage = ({ data: code, ports: [page] }) => {
    if (!page) return;
    page.postMessage(null);
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    worker.onerror = ({ message }) => page.postMessage({ kind: "failed", reason: message });
    worker.onmessage = ({ data }) => page.postMessage(data);
    page.onmessage = ({ data }) =>
      worker.postMessage(data, data.content instanceof ArrayBuffer ? [data.content] : []);
  };
}

/** A sandboxed frame has no storage, and its worker inherits a policy that allows no request. */
export const walledOff: Spawn = (receive) => {
  const frame = make("iframe", { hidden: true });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
  const { port1: port, port2: theirs } = new MessageChannel();
  let silence: number | undefined;
  port.onmessage = ({ data }) => {
    clearTimeout(silence);
    if (data)
      receive(data.kind === "failed" ? { ...data, reason: data.reason || NOT_ALLOWED } : data);
  };
  frame.onload = () => {
    silence = window.setTimeout(receive, FRAME_LIMIT_MS, { kind: "failed", reason: NOT_ALLOWED });
    frame.contentWindow?.postMessage(EMPTY_WORKER, "*", [theirs]);
  };
  document.body.append(frame);
  return {
    send: (message, transfer = []) => port.postMessage(message, transfer),
    stop() {
      port.close();
      frame.remove();
    },
  };
};
