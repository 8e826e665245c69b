/** Marks the forms of markup/question_forms.py. */

import { numbersIn, sameAnswer } from "./typed_answers";

export interface Marking {
  right: boolean;
  /** The rows and fields to show as right or wrong. */
  verdicts: [Element, boolean][];
  /** The explanations to show. */
  reasons: (Element | null)[];
  comment?: string;
}

/** A string says what the learner must do before it can be marked. */
type Marker = (form: HTMLFormElement) => Marking | string;

const all = <T extends HTMLElement>(form: Element, selector: string) => [
  ...form.querySelectorAll<T>(selector),
];
export const ticked = (row: Element) =>
  row.querySelector<HTMLInputElement>("input:checked")?.value ?? "";
export const reasonOf = (row: Element) => row.querySelector(".nn-why");
export const fits = (gap: HTMLInputElement, answers = "[]"): boolean =>
  JSON.parse(answers).some((answer: string) => sameAnswer(gap.value, answer));

function tally(verdicts: [Element, boolean][]): Marking {
  const wrong = verdicts.filter(([, right]) => !right);
  const reasons = wrong.map(([row]) => reasonOf(row));
  const comment = `${verdicts.length - wrong.length} of ${verdicts.length} right so far.`;
  return { right: wrong.length === 0, verdicts, reasons, comment };
}

const one: Marker = (form) => {
  const row = all(form, "[data-right]").find(ticked);
  if (!row) return "Choose an answer first.";
  const right = ticked(row) === row.dataset.right;
  return { right, verdicts: [[row, right]], reasons: [reasonOf(row)] };
};

const several: Marker = (form) => {
  const rows = all(form, "[data-right]");
  if (!rows.some(ticked)) return "Choose at least one answer first.";
  const relevant = rows.filter((row) => ticked(row) || row.dataset.right);
  const marking = tally(relevant.map((row) => [row, ticked(row) === row.dataset.right]));
  return { ...marking, comment: "Read the notes, then change your ticks." };
};

const eachRow: Marker = (form) => {
  const rows = all(form, "[data-right]");
  const given = rows.map((row) => row.querySelector("select")?.value ?? ticked(row));
  if (given.includes("")) return "Answer every line first.";
  return tally(rows.map((row, index) => [row, given[index] === row.dataset.right]));
};

const order: Marker = (form) => {
  const rows = all(form, "[data-right]");
  const first = rows.findIndex((row, index) => row.dataset.right !== String(index));
  const judged = first < 0 ? rows : rows.slice(0, first + 1);
  const marking = tally(judged.map((row, index) => [row, index !== first]));
  return { ...marking, comment: `Line ${first + 1} is the first one out of place.` };
};

/** The note on the slip that is in a gap, if it was foreseen, or else the gap's hint. */
export function reasonFor(gap: HTMLInputElement, form: Element): HTMLElement | null {
  const reasons = all(form, `[data-gap="${gap.parentElement?.dataset.number}"]`);
  return reasons.find(({ dataset: { slip } }) => !slip || fits(gap, slip)) ?? null;
}

const blanks: Marker = (form) => {
  const gaps = all<HTMLInputElement>(form, "[data-right]");
  if (gaps.every((gap) => !gap.value.trim())) return "Fill in the gaps first.";
  const verdicts = gaps.map((gap): [Element, boolean] => [gap, fits(gap, gap.dataset.right)]);
  const wrong = gaps.filter((_, index) => !verdicts[index]?.[1]);
  return { ...tally(verdicts), reasons: wrong.map((gap) => reasonFor(gap, form)) };
};

const number: Marker = (form) => {
  const field = form.querySelector("[data-right]") as HTMLInputElement;
  const readings = numbersIn(field.value, "percent" in field.dataset);
  if (readings.length === 0) return "Type one number, such as 12 or −0.5.";
  // The allowance keeps a number exactly on the edge from failing by binary rounding.
  const reach = Number(field.dataset.tolerance) + 1e-12;
  const near = (value: number) => readings.some((each) => Math.abs(each - value) <= reach);
  const expected = Number(field.dataset.right);
  const right = near(expected);
  const slip = all(form, "[data-slip]").find((each) => near(Number(each.dataset.slip)));
  const comment = near(-expected) ? "Check the sign." : "Check your working.";
  return {
    right,
    verdicts: [[field, right]],
    reasons: slip && !right ? [slip] : [],
    comment: slip ? "" : comment,
  };
};

const written: Marker = (form) => {
  if (!form.querySelector("textarea")?.value.trim()) return "Write your own answer first.";
  const points = all(form, ".nn-scheme li");
  const comment = `Your marks: ${points.filter(ticked).length} of ${points.length}.`;
  return {
    right: points.some(ticked),
    verdicts: [],
    reasons: [form.querySelector(".nn-scheme")],
    comment,
  };
};

export const MARKERS: Record<string, Marker> = {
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
