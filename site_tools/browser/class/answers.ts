/** Marks a saved answer, and puts it and its mistakes into words. */

import { linesOf, quoted, type Words } from "../questions/answer_words";
import { belongsTo, inGivenOrder, mark, ticked, typedIn, type Verdict } from "../questions/marking";
import { numbersIn } from "../questions/typed_answers";
import type { Answer } from "../work/work_format";
import type { Item, Question } from "./course";

export interface Mistake {
  /** The same for everyone who made it. */
  key: string;
  words: Words;
  /** The course's note on it, in HTML. */
  why?: string;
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

function wrongRow({ key: question, wording }: Question, answer: Answer, { key }: Verdict): Words {
  const thing = quoted({ html: wording[key] ?? "" });
  const among = (parts: { key: string }[]) => parts.findIndex((part) => part.key === key);
  const given = question.values?.[typedIn(answer, key)] ?? "";
  const phrases: Record<string, () => Words> = {
    several: () => [among(ticked(question, answer)) < 0 ? "Left out " : "Ticked ", ...thing],
    "true-false": () => [`Said ${given} to `, ...thing],
    match: () => ["Matched ", ...thing, " with ", ...quoted(given)],
    order: () => ["Put ", ...thing, ` at line ${among(inGivenOrder(question, answer)) + 1}`],
  };
  return phrases[question.kind]?.() ?? ["Chose ", ...thing];
}

/** Spellings of one foreseen slip, or of one number, count as one mistake. */
function mistakeOf(question: Question, answer: Answer, verdict: Verdict): Mistake {
  const { kind, parts, percent } = question.key;
  const { key, reason = key } = verdict;
  const [why, typed] = [question.reasons[reason], typedIn(answer, key).trim()];
  if (kind === "number") {
    const slip = parts[0]?.slips?.find((_, index) => reason === `${key}/${index}`);
    const value = String(Number(slip?.[0] ?? numbersIn(typed, percent)[0]));
    return { key: value, words: [`Answered ${value.replace("-", "−")}`], why };
  }
  if (kind === "blanks") {
    const gap = `gap ${parts.findIndex((part) => part.key === key) + 1}`;
    const words = typed ? ["Wrote ", ...quoted(typed), ` in ${gap}`] : [`Left ${gap} empty`];
    return { key: reason === key ? `${key} ${typed.toLowerCase()}` : reason, words, why };
  }
  const words = wrongRow(question, answer, verdict);
  return { key: JSON.stringify(words), words, why };
}

function read(question: Question, answer: Answer): Reading {
  const { key, wording } = question;
  const result = mark(key, answer);
  const marking = typeof result === "object" ? result : undefined;
  const wrong = marking?.verdicts.filter(({ right }) => !right) ?? [];
  const points = key.kind === "written" ? ticked(key, answer) : [];
  return {
    matches: belongsTo(key, answer),
    right: marking?.right,
    lines: linesOf(key, answer, (part) => wording[part] ?? ""),
    mistakes: wrong.map((verdict) => mistakeOf(question, answer, verdict)),
    points: points.map((point) => key.parts.indexOf(point) + 1),
  };
}

const readings = new WeakMap<Item, Map<string, Reading>>();

/** Many learners give the same answer, so each is marked once. Code is only shown, never run. */
export function readAnswer(item: Item, answer: Answer): Reading {
  if (!item.question)
    return { matches: true, lines: [[answer[0]?.[1] ?? ""]], mistakes: [], points: [] };
  const [known, key] = [readings.get(item) ?? new Map<string, Reading>(), JSON.stringify(answer)];
  const reading = known.get(key) ?? read(item.question, answer);
  readings.set(item, known.set(key, reading));
  return reading;
}
