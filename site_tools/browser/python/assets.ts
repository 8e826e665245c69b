/** Fetches packed assets with script tags, which work both over HTTP and from a disk. */

import { pageScript } from "../shared/site";
import type { AssetName } from "./protocol";

export class DownloadError extends Error {}

/** Otherwise browsers hold scripts like these back until the whole page has been read. */
const PRIORITY = "high";

/** Pieces that have arrived, or are on their way. A retry asks only for the others. */
const pieces = new Map<string, Promise<unknown>>();

/** What a script hands over as `document.currentScript.piece`. */
export function fetchPiece<Piece>(file: string): Promise<Piece> {
  if (!pieces.has(file)) pieces.set(file, load(file));
  return pieces.get(file) as Promise<Piece>;
}

/** Asks for it afresh, and does not keep it. */
export function load(file: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { piece?: unknown } = document.createElement("script");
    script.fetchPriority = PRIORITY;
    script.src = new URL(file, pageScript).href;
    // A file that was cut short may still "load", but it hands nothing over.
    script.onload = script.onerror = () => {
      script.remove();
      if (script.piece) return resolve(script.piece);
      pieces.delete(file);
      reject(new DownloadError(file));
    };
    document.head.append(script);
  });
}

export function download(name: AssetName, onPiece = () => {}): Promise<string[]> {
  return Promise.all(
    (ASSETS[name] ?? []).map(async (file) => {
      const text = await fetchPiece<string>(file);
      onPiece();
      return text;
    }),
  );
}
