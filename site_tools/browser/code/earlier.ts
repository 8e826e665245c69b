/** The earlier exercises that a piece of code builds on, and whose answers it will get. */

import { make, siteRoot } from "../shared/site";
import { savedWork } from "../work/saved_work";

const workOn = (name: string) => savedWork?.get(`code-${name.replaceAll("_", "-")}`);

/** The learner's code for an exercise, if it has passed on this device. */
const passedCode = (name: string) => workOn(name)?.passedHere;

export function ownCode(names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const code = passedCode(name);
      return code ? [[name, code]] : [];
    }),
  );
}

export function showUses(exercise: Element): void {
  const note = exercise.querySelector<HTMLElement>(".nn-uses");
  const names = note?.dataset.names?.split(" ").filter(Boolean) ?? [];
  const parts = names.flatMap((name, index) => [
    index ? ", " : "You can call ",
    make("code", {}, name),
    passedCode(name) ? " (yours)" : " (ours, until yours passes)",
  ]);
  note?.replaceChildren(...parts, ...(parts.length ? ["."] : []));

  for (const link of exercise.querySelectorAll<HTMLAnchorElement>(".nn-whose a")) {
    const { name = "", page = "" } = link.dataset;
    const yours = Boolean(passedCode(name));
    const unchecked = workOn(name)?.passed;
    if (page) link.href = new URL(page, siteRoot).href;
    link.classList.toggle("yours", yours);
    link.lastElementChild?.replaceChildren(
      yours ? "yours" : unchecked ? "ours, until you check yours" : "ours",
    );
  }
}
