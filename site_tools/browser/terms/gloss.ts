/** `<nn-gloss>`: a term that opens its meaning in place. Without popovers it stays a link. */

import { documentParsed, make } from "../shared/site";

/** Left open, a card would cover whatever the keyboard moves on to. */
function closeIfLeft(): void {
  document.querySelector<HTMLElement>(".nn-meaning:popover-open:not(:focus-within)")?.hidePopover();
}

export class GlossElement extends HTMLElement {
  async connectedCallback(): Promise<void> {
    await documentParsed;
    const link = this.querySelector("a");
    const card = document.getElementById(this.dataset.card ?? "");
    if (!link || !card?.showPopover) return;
    const button = make("button", { popoverTargetElement: card }, ...link.childNodes);
    button.setAttribute("aria-haspopup", "dialog");
    button.onclick = () => {
      const { left, bottom } = button.getBoundingClientRect();
      card.style.setProperty("--left", `${left + scrollX}px`);
      card.style.top = `${bottom + scrollY}px`;
      // With the focus on it, a screen reader reads the card out.
      card.autofocus = true;
      addEventListener("keyup", closeIfLeft);
    };
    link.replaceWith(button);
  }
}
