/** Marks an answer against its question's key. Lessons, exams and the class page all use this. */

import type { Answer } from "../work/work_format";
import { numbersIn, sameAnswer } from "./typed_answers";

/** An option, a statement, a step, a marking point, or a field to type in. */
export interface Part {
  key: string;
  /** What it may be given, or for a step its place. A wrong option has nothing here. */
  right: string[];
  /** For each foreseen slip, the ways to write it. */
  slips?: string[][];
}

/** model/answer_key.py writes it. */
export interface AnswerKey {
  kind: string;
  /** In the order that they are first shown. */
  parts: Part[];
  /** What a row can be given, with the words for each. */
  values?: Record<string, string>;
  tolerance?: number;
  percent?: boolean;
}

export interface Verdict {
  key: string;
  right: boolean;
  /** Names the note to show: the part's key, and then the number of a foreseen slip. */
  reason?: string;
}

export interface Marking {
  right: boolean;
  verdicts: Verdict[];
  comment?: string;
}

/** A string says what the learner must do before it can be marked. */
type Marker = (question: AnswerKey, answer: Answer) => Marking | string;

const valuesOf = (answer: Answer, field: string) =>
  answer.filter(([name]) => name === field).map(([, value]) => value);

export const typedIn = (answer: Answer, field: string) => valuesOf(answer, field)[0] ?? "";

/** The options that were chosen, or the marking points that were ticked. */
export const ticked = ({ kind, parts }: AnswerKey, answer: Answer) =>
  parts.filter(({ key }) => valuesOf(answer, kind === "written" ? "point" : "pick").includes(key));

/** What a row was given, if the question has such a value. */
export const givenTo = ({ values = {} }: AnswerKey, answer: Answer, { key }: Part) =>
  valuesOf(answer, key).find((value) => Object.keys(values).includes(value));

export function inGivenOrder({ parts }: AnswerKey, answer: Answer): Part[] {
  const order = valuesOf(answer, "order");
  return [...parts].sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
}

const verdict = (key: string, right: boolean, reason = key): Verdict =>
  right ? { key, right } : { key, right, reason };

function tally(verdicts: Verdict[], comment?: string): Marking {
  const count = verdicts.filter(({ right }) => right).length;
  comment ??= `${count} of ${verdicts.length} right so far.`;
  return { right: count === verdicts.length, verdicts, comment };
}

function slipIn({ key, slips = [] }: Part, fits: (ways: string[]) => boolean): string | undefined {
  const index = slips.findIndex(fits);
  return index < 0 ? undefined : `${key}/${index}`;
}

const one: Marker = (question, answer) => {
  const [chosen] = ticked(question, answer);
  if (!chosen) return "Choose an answer first.";
  const right = chosen.right.length > 0;
  return { right, verdicts: [{ key: chosen.key, right, reason: chosen.key }] };
};

const several: Marker = (question, answer) => {
  const chosen = ticked(question, answer);
  if (!chosen.length) return "Choose at least one answer first.";
  const verdicts = question.parts
    .filter((part) => chosen.includes(part) || part.right.length)
    .map((part) => verdict(part.key, chosen.includes(part) && part.right.length > 0));
  return tally(verdicts, "Read the notes, then change your ticks.");
};

const eachRow: Marker = (question, answer) => {
  const given = question.parts.map((part) => givenTo(question, answer, part));
  if (given.includes(undefined)) return "Answer every line first.";
  return tally(question.parts.map(({ key, right }, i) => verdict(key, right[0] === given[i])));
};

const order: Marker = (question, answer) => {
  const steps = inGivenOrder(question, answer);
  const first = steps.findIndex(({ right }, index) => right[0] !== String(index));
  const judged = first < 0 ? steps : steps.slice(0, first + 1);
  const verdicts = judged.map(({ key }, index) => verdict(key, index !== first));
  return tally(verdicts, `Line ${first + 1} is the first one out of place.`);
};

const blanks: Marker = ({ parts }, answer) => {
  if (parts.every(({ key }) => !typedIn(answer, key).trim())) return "Fill in the gaps first.";
  return tally(
    parts.map((gap) => {
      const fits = (ways: string[]) =>
        ways.some((way) => sameAnswer(typedIn(answer, gap.key), way));
      return verdict(gap.key, fits(gap.right), slipIn(gap, fits));
    }),
  );
};

const number: Marker = ({ parts, tolerance = 0, percent }, answer) => {
  const field = parts[0] as Part;
  const readings = numbersIn(typedIn(answer, field.key), percent);
  if (readings.length === 0) return "Type one number, such as 12 or −0.5.";
  // The allowance keeps a number exactly on the edge from failing by binary rounding.
  const near = (value: number) => readings.some((x) => Math.abs(x - value) <= tolerance + 1e-12);
  const [expected, slip] = [Number(field.right[0]), slipIn(field, ([way]) => near(Number(way)))];
  const comment = near(-expected) ? "Check the sign." : "Check your working.";
  return tally([verdict(field.key, near(expected), slip)], slip ? "" : comment);
};

const written: Marker = (question, answer) => {
  if (!typedIn(answer, "text").trim()) return "Write your own answer first.";
  const { length } = ticked(question, answer);
  const comment = `Your marks: ${length} of ${question.parts.length}.`;
  return { right: length > 0, verdicts: [], comment };
};

const MARKERS: Record<string, Marker> = {
  choice: one,
  predict: one,
  several,
  "true-false": eachRow,
  match: eachRow,
  order,
  blanks,
  number,
  written,
};

export const mark: Marker = (question, answer) => MARKERS[question.kind]?.(question, answer) ?? "";

/** For each mark that a question carries in an exam, whether the answer earns it. */
export function marksEarned(question: AnswerKey, answer: Answer): boolean[] {
  const marking = mark(question, answer);
  const answered = typeof marking !== "string";
  if (question.kind !== "written") return [answered && marking.right];
  return question.parts.map((point) => answered && ticked(question, answer).includes(point));
}

/** False if the answer names an option or a field that the question no longer has. */
export function belongsTo({ kind, parts, values }: AnswerKey, answer: Answer): boolean {
  const has = (wanted: string) => parts.some(({ key }) => key === wanted);
  const known = ([name, value]: Answer[0]) => {
    if (kind === "written") return name === "text" || (name === "point" && has(value));
    if (kind === "number" || kind === "blanks") return has(name);
    if (values) return has(name) && Object.keys(values).includes(value);
    return name === (kind === "order" ? "order" : "pick") && has(value);
  };
  const given = answer.filter(([, value]) => value);
  return given.every(known) && (kind !== "order" || [0, parts.length].includes(given.length));
}
