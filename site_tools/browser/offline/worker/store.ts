/** The course's cache. A file is stored under its path and its hash, so versions can share it. */

import { cacheName } from "../cache_name";
import type { SiteFile } from "../release";
import { addressOf, pathOf, root } from "./scope";

/** Firefox counts saved work against the same quota, and that is the most that it can need. */
const LEFT_FOR_SAVED_WORK = 6_000_000;
/** These describe one transfer, and not the file. */
const OF_THE_TRANSFER = ["content-encoding", "content-length", "transfer-encoding", "vary"];
const NOTES = `${root.href}?notes`;

const open = () => caches.open(cacheName(root));

export const keyOf = ({ path, hash }: SiteFile) => `${addressOf(path)}?${hash}`;

export const read = async (file: SiteFile) => (await open()).match(keyOf(file));

export async function readAnyVersion(path: string): Promise<Response | undefined> {
  return (await (await open()).matchAll(addressOf(path), { ignoreSearch: true })).at(-1);
}

/** The host's headers stay with the file, so that its content security policy still holds. */
export async function write(file: SiteFile, content: Blob, sent: Headers): Promise<void> {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage - content.size < LEFT_FOR_SAVED_WORK) throw new Error("There is no room.");
  const headers = new Headers(sent);
  for (const name of OF_THE_TRANSFER) headers.delete(name);
  await (await open()).put(keyOf(file), new Response(content, { headers }));
}

export async function held(): Promise<SiteFile[]> {
  return (await (await open()).keys()).flatMap(({ url }) => {
    const path = pathOf(url);
    return path ? { path, hash: new URL(url).search.slice(1) } : [];
  });
}

/** A test of whether a file is among these. */
export function among(files: SiteFile[]): (file: SiteFile) => boolean {
  const keys = new Set(files.map(({ path, hash }) => `${path}?${hash}`));
  return ({ path, hash }) => keys.has(`${path}?${hash}`);
}

export async function discard(files: SiteFile[]): Promise<void> {
  const cache = await open();
  await Promise.all(files.map((file) => cache.delete(keyOf(file))));
}

export const discardEverything = () => caches.delete(cacheName(root));

export const readNotes = async () => (await (await open()).match(NOTES))?.json();

export async function writeNotes(notes: object): Promise<void> {
  await (await open()).put(NOTES, new Response(JSON.stringify(notes)));
}
