/** Marks a saved answer on its question's own form, and puts it and its mistakes into words. */

import {
  linesOf,
  partnerOf,
  placeOf,
  quoted,
  type Words,
  wordsOf,
} from "../questions/answer_words";
import { answerIn, fillForm } from "../questions/form_answers";
import { MARKERS, type Marking, reasonFor, reasonOf, ticked } from "../questions/marking";
import { numbersIn } from "../questions/typed_answers";
import type { Answer } from "../work/work_format";
import { type Item, textOf } from "./course";

export interface Mistake {
  /** The same for everyone who made it. */
  key: string;
  words: Words;
  why: Element | null;
}

export interface Reading {
  /** False if it names an option or a field that the question no longer has. */
  matches: boolean;
  /** Undefined if it is not complete enough to mark. */
  right?: boolean;
  lines: Words[];
  mistakes: Mistake[];
  /** The marking points that the learner ticked. */
  points: number[];
}

function wrongRow(kind: string, row: Element): Mistake {
  const thing = quoted(...wordsOf(row));
  const phrases: Record<string, () => Words> = {
    several: () => [ticked(row) ? "Ticked " : "Left out ", ...thing],
    "true-false": () => [`Said ${ticked(row)} to `, ...thing],
    match: () => ["Matched ", ...thing, " with ", ...quoted(partnerOf(row))],
    order: () => ["Put ", ...thing, ` at line ${placeOf(row)}`],
  };
  const words = phrases[kind]?.() ?? ["Chose ", ...thing];
  return {
    key: (row.querySelector("span")?.innerHTML ?? "") + textOf(words),
    words,
    why: reasonOf(row),
  };
}

/** Spellings of one foreseen slip, or of one number, count as one mistake. */
function wrongField(kind: string, field: HTMLInputElement, marking: Marking): Mistake {
  const [typed, slips] = [field.value.trim(), marking.reasons as HTMLElement[]];
  if (kind === "number") {
    const [why = null] = slips;
    const value = why?.dataset.slip ?? numbersIn(typed, "percent" in field.dataset)[0];
    const key = String(Number(value));
    return { key, words: [`Answered ${key.replace("-", "−")}`], why };
  }
  const why = reasonFor(field, field.form as Element);
  const gap = field.getAttribute("aria-label")?.toLowerCase();
  const words = typed ? ["Wrote ", ...quoted(typed), ` in ${gap}`] : [`Left ${gap} empty`];
  return { key: `${gap} ${why?.dataset.slip ?? typed.toLowerCase()}`, words, why };
}

function holds(form: HTMLFormElement, answer: Answer): boolean {
  const typed = [...form.querySelectorAll<HTMLInputElement>("[type=text], textarea")];
  // A text field may tidy its line ends, so only its name is compared.
  const summary = (pairs: Answer) =>
    pairs
      .filter(([, value]) => value)
      .map(([name, value]) => (typed.some((field) => field.name === name) ? name : name + value))
      .sort()
      .join();
  return summary(answerIn(form)) === summary(answer);
}

function read({ kind }: Item, form: HTMLFormElement, answer: Answer): Reading {
  fillForm(form, answer);
  const result = MARKERS[kind]?.(form);
  const marking = typeof result === "object" ? result : undefined;
  const mistakes = marking?.verdicts
    .filter(([, right]) => !right)
    .map(([part]) =>
      part.matches("input")
        ? wrongField(kind, part as HTMLInputElement, marking)
        : wrongRow(kind, part),
    );
  return {
    matches: holds(form, answer),
    right: marking?.right,
    lines: linesOf(kind, form),
    mistakes: mistakes ?? [],
    points: [...form.querySelectorAll(".nn-scheme li")].filter(ticked).map(placeOf),
  };
}

const readings = new WeakMap<Item, Map<string, Reading>>();

/** Many learners give the same answer, so each is marked once. Code is only shown, never run. */
export function readAnswer(item: Item, answer: Answer): Reading {
  if (!item.form)
    return { matches: true, lines: [[answer[0]?.[1] ?? ""]], mistakes: [], points: [] };
  const [known, key] = [readings.get(item) ?? new Map<string, Reading>(), JSON.stringify(answer)];
  const reading = known.get(key) ?? read(item, item.form, answer);
  readings.set(item, known.set(key, reading));
  return reading;
}
