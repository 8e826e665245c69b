/** Puts the answer that is in a question's form into words. */

import { ticked } from "./marking";

/** Longer than the course's own boxes allow. The class's spreadsheet has all of it. */
const LONGEST_SHOWN = 20_000;

/** Nodes are the course's own. What a learner typed is only ever a string. */
export type Words = (Node | string)[];

export const copied = (words: Words) =>
  words.map((part) => {
    if (typeof part !== "string") return part.cloneNode(true);
    return part.length > LONGEST_SHOWN ? `${part.slice(0, LONGEST_SHOWN)}… (cut short here)` : part;
  });

export const wordsOf = (row: Element): Words => [...(row.querySelector("span")?.childNodes ?? [])];
export const quoted = (...words: Words): Words => ["“", ...words, "”"];
export const placeOf = (row: Element) => [...(row.parentElement?.children ?? [])].indexOf(row) + 1;
export const partnerOf = (row: Element) => {
  const menu = row.querySelector("select") as HTMLSelectElement;
  return menu.value && (menu.options[menu.selectedIndex]?.text ?? "");
};

export function linesOf(kind: string, form: HTMLFormElement): Words[] {
  const rows = [...form.querySelectorAll("[data-right]")];
  if (kind === "written") return [[form.querySelector("textarea")?.value ?? ""]];
  if (kind === "order") return rows.map((row) => [`${placeOf(row)}. `, ...wordsOf(row)]);
  if (kind === "true-false" || kind === "match") {
    const given = kind === "match" ? partnerOf : ticked;
    return rows.filter(given).map((row) => [...wordsOf(row), ` → ${given(row)}`]);
  }
  if (kind === "number" || kind === "blanks") {
    return rows.map((field) => [(field as HTMLInputElement).value]);
  }
  return rows.filter(ticked).map(wordsOf);
}
