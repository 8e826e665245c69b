/** Where data is dear or the link is very slow, Python is fetched only once the learner agrees. */

import { onDisk, pageScript } from "../shared/site";

type Download = keyof typeof BYTES;

const SLOW_LINKS = ["slow-2g", "2g", "3g"];
/** Only Chromium describes the link. Elsewhere, the page's own small script is the measure. */
const SLOW_SCRIPT_MS = 4000;
const FILES: Record<Download, string[]> = { first: ASSETS.wasm, later: ASSETS.later };

const agreed = new Set<Download>();
const agreement = new EventTarget();
const storedAs = (download: Download) => `nn-python-${download}:${FILES[download][0]}`;

function isSparing(): boolean {
  const { saveData, effectiveType = "" } = navigator.connection ?? {};
  const [script] = performance.getEntriesByName(pageScript);
  const slow = SLOW_LINKS.includes(effectiveType) || (script?.duration ?? 0) > SLOW_SCRIPT_MS;
  return !onDisk && navigator.onLine && (Boolean(saveData) || slow);
}

function hasAgreed(download: Download): boolean {
  try {
    return agreed.has(download) || storedAs(download) in sessionStorage;
  } catch {
    return false;
  }
}

/** False means go ahead. True means that `bytesToAskFor` must be awaited first. */
export const mayHaveToAsk = (download: Download) => isSparing() && !hasAgreed(download);

async function isKept(download: Download): Promise<boolean> {
  const kept = (file: string) => caches.match(new URL(file, pageScript), { ignoreSearch: true });
  try {
    return (await Promise.all(FILES[download].map(kept))).every(Boolean);
  } catch {
    return false; // a page with no HTTPS has no such cache
  }
}

/** Nothing if the learner has agreed already, or the files are on the device. */
export async function bytesToAskFor(...downloads: Download[]): Promise<number> {
  let bytes = 0;
  for (const download of downloads)
    if (mayHaveToAsk(download) && !(await isKept(download))) bytes += BYTES[download];
  return bytes;
}

/** It holds for this tab, until Python changes. */
export function agreeTo(...downloads: Download[]): void {
  for (const download of downloads) {
    agreed.add(download);
    try {
      sessionStorage.setItem(storedAs(download), "");
    } catch {
      // Then it holds for this page.
    }
  }
  agreement.dispatchEvent(new Event("agreed"));
}

export const onAgreement = (act: () => void) => agreement.addEventListener("agreed", act);
