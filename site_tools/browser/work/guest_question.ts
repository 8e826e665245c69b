/** Asks whether the work that was saved with no name, on an earlier visit, is this learner's. */

import { closest } from "../shared/parts";
import { make } from "../shared/site";
import { dateAndTime } from "../shared/words";
import { claim, mustAsk, noticeGap, setAside, unclaimedUntil } from "./guests";
import { savedWork } from "./saved_work";

/** `answered` gets a sentence on what was done. */
export function whoseWork(answered: (outcome: string) => void): HTMLElement[] {
  const button = (label: string, act: () => Promise<string>) =>
    make("button", { className: "nn-button", onclick: () => act().then(answered) }, label);
  const mine = (ownDevice: boolean) => () => claim(savedWork, ownDevice).then(() => "");
  const when = dateAndTime(unclaimedUntil(savedWork));
  return [
    make("p", {}, `Someone worked here with no name, on ${when}. Was that you?`),
    make(
      "div",
      { className: "nn-row" },
      button("Yes", mine(false)),
      button("Yes, and only I use this device", mine(true)),
      button("No, start afresh", async () => {
        const name = await setAside(savedWork);
        return `That work is now on the My work page, under the name “${name}”.`;
      }),
    ),
  ];
}

/** False if the learner closes it with no answer. */
export function askWhoseWork(): Promise<boolean> {
  const dialog = make("dialog", { className: "nn-dialog", ariaLabel: "Whose work is it?" });
  dialog.append(...whoseWork(() => dialog.close("answered")));
  document.querySelector(".md-content__inner")?.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "answered");
    };
  });
}

export const KEEPS_WORK = "nn-question, nn-exercise, nn-exam";

/** Nothing can be added to the earlier work until it is claimed, so two people's never mixes. */
export function guardEarlierWork(): void {
  const guard = (event: Event) => {
    noticeGap(savedWork);
    const passing = event instanceof KeyboardEvent && /^(Tab|Shift|Escape)$/.test(event.key);
    if (passing || !mustAsk(savedWork) || !closest(event, KEEPS_WORK)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!document.querySelector("dialog[open]")) askWhoseWork();
  };
  for (const type of ["click", "keydown", "beforeinput", "input", "paste", "cut", "drop"]) {
    addEventListener(type, guard, { capture: true });
  }
}
