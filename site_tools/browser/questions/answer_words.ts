/** Puts an answer into words. */

import type { Answer } from "../work/work_format";
import { type AnswerKey, givenTo, inGivenOrder, ticked, typedIn } from "./marking";

/** HTML is the course's own. What a learner typed is only ever a string. */
export type Words = (string | { html: string })[];

export const quoted = (...words: Words): Words => ["“", ...words, "”"];

/** `wording` gives a part's HTML, by its key. */
export function linesOf(
  question: AnswerKey,
  answer: Answer,
  wording: (key: string) => string,
): Words[] {
  const { kind, parts, values } = question;
  const words = ({ key }: { key: string }) => ({ html: wording(key) });
  if (kind === "written") return [[typedIn(answer, "text")]];
  if (kind === "number" || kind === "blanks") return parts.map(({ key }) => [typedIn(answer, key)]);
  if (kind === "order") {
    return inGivenOrder(question, answer).map((step, index) => [`${index + 1}. `, words(step)]);
  }
  if (!values) return ticked(question, answer).map((option) => [words(option)]);
  return parts.flatMap((row) => {
    const given = givenTo(question, answer, row);
    return given ? [[words(row), ` → ${values[given]}`]] : [];
  });
}
