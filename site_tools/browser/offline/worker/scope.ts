/** Where the service worker finds itself. */

/** TypeScript's own types for a worker cannot share a project with those for a page. */
export interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<{ id: string; postMessage(message: unknown): void }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install", listener: () => void): void;
  addEventListener(type: "message", listener: (event: MessageEvent & Extendable) => void): void;
}

export const worker = self as unknown as Scope;
export const root = new URL(worker.registration.scope);

export const addressOf = (path: string) =>
  new URL(path.split("/").map(encodeURIComponent).join("/"), root).href;

/** Without any query. It is undefined for an address outside the course. */
export function pathOf(address: string): string | undefined {
  const { origin, pathname } = new URL(address);
  if (origin !== root.origin || !pathname.startsWith(root.pathname)) return undefined;
  try {
    return decodeURIComponent(pathname.slice(root.pathname.length));
  } catch {
    return undefined;
  }
}

export const pause = (ms: number) => new Promise<void>((resume) => setTimeout(resume, ms));
