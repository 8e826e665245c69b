/** Links to a demo's settings. They use the address's query, because anchors use its hash. */

import type { Frame } from "../python/protocol";
import { make, onDisk } from "../shared/site";
import { reveal } from "./reveal";

/** The second `neuron` on a page is `neuron.2`. */
export function keyOf(demo: Element): string {
  const name = demo.getAttribute("name") ?? "";
  const place = [...document.getElementsByName(name)]
    .filter((each) => each.tagName === demo.tagName)
    .indexOf(demo as HTMLElement);
  return place > 0 ? `${name}.${place + 1}` : name;
}

/** What runtime/links.py packed for this demo, if the page was opened by such a link. */
export function linkedSettings(demo: Element): string | null {
  return new URLSearchParams(location.search).get(keyOf(demo));
}

/** The link is shown after `place`, which should be near the button that asked for it. */
export async function offerLink(
  demo: Element,
  { link: packed, missing_from_link: missing }: Frame,
  place: Element,
): Promise<void> {
  const address = new URL(`?${keyOf(demo)}=${packed}`, location.href).href;
  const field = make("input", { type: "text", readOnly: true, value: address });
  field.onfocus = () => field.select();
  const words = make("span", { ariaLive: "polite" }, "Copy this link:");
  const limits = [
    missing && `It holds the settings, and leaves out ${missing}.`,
    onDisk && "It opens this copy of the course, so it works only where this folder is.",
  ].filter(Boolean);
  const note = limits.length ? make("span", { className: "nn-note" }, limits.join(" ")) : "";
  withdrawLink(demo);
  const offer = make("label", { className: "nn-link" }, words, field, note);
  place.after(offer);
  reveal(offer);
  try {
    await navigator.clipboard.writeText(address);
    words.textContent = "This link is copied:";
  } catch {
    field.focus(); // The clipboard needs HTTPS, and may be refused.
  }
}

/** Once the demo has changed, the link on show would be out of date. */
export function withdrawLink(demo: Element): void {
  demo.querySelector(".nn-link")?.remove();
}
