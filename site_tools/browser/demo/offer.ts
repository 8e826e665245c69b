/** A figure stays a still picture until the learner agrees to Python's download. */

import { agreeTo, bytesToAskFor, onAgreement } from "../python/consent";
import { documentParsed, make } from "../shared/site";
import { megabytes } from "../shared/words";

const agreed = new Promise<void>(onAgreement);

export async function offerPython(demo: HTMLElement): Promise<void> {
  const [bytes] = await Promise.all([bytesToAskFor("first"), documentParsed]);
  if (!bytes) return;
  const button = make("button", {
    type: "button",
    className: "nn-button primary",
    textContent: `Download (${megabytes(bytes)})`,
    onclick: () => agreeTo("first"),
  });
  const words = "This figure is a still picture, to save data. One download makes them all live.";
  const offer = make("p", { className: "nn-offer" }, make("span", {}, words), button);
  demo.querySelector(".nn-offer")?.remove();
  demo.querySelector(".nn-demo-head")?.after(offer);
  demo.dispatchEvent(new Event("nn-settled", { bubbles: true }));
  await agreed;
  if (offer.contains(document.activeElement)) demo.querySelector<HTMLElement>(".nn-tool")?.focus();
  offer.remove();
}
