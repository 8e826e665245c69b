/** Words as nodes for the page, or as plain text. */

import { make } from "../shared/site";
import type { Words } from "./answer_words";

/** Longer than the course's own boxes allow. The class's spreadsheet has all of it. */
const LONGEST_SHOWN = 20_000;

export const nodesOf = (html: string) => make("template", { innerHTML: html }).content;

export const shown = (words: Words) =>
  words.map((part) => {
    if (typeof part !== "string") return nodesOf(part.html);
    return part.length > LONGEST_SHOWN ? `${part.slice(0, LONGEST_SHOWN)}… (cut short here)` : part;
  });

const MATHS: Record<string, (parts: string[]) => string> = {
  mfrac: ([top, bottom]) => `(${top})/(${bottom})`,
  msqrt: (parts) => `√(${parts.join("")})`,
  msub: ([base, below]) => `${base}_${below}`,
  msup: ([base, above]) => `${base}^${above}`,
  msubsup: ([base, below, above]) => `${base}_${below}^${above}`,
};

/** Its bare text would turn a half into 12. */
function flattened(node: Node): string {
  if (!node.hasChildNodes()) return node.textContent ?? "";
  const written = node instanceof Element && MATHS[node.localName];
  if (written) return written([...node.children].map(flattened));
  return [...node.childNodes].map(flattened).join("");
}

/** For a tooltip or a spreadsheet. */
export const textOf = (words: Words) =>
  words
    .map((part) => (typeof part === "string" ? part : flattened(nodesOf(part.html))))
    .join("")
    .replace(/\s+/g, " ")
    .trim();
