/** How a learner did on a question, and on a lesson. */

import type { Work } from "../work/work_format";
import { type Reading, readAnswer } from "./answers";
import type { Course, Item, Lesson } from "./course";
import type { Learner } from "./roster";

export const STATES = {
  first: { sign: "✓", words: "Right first time" },
  later: { sign: "↻", words: "Right later" },
  wrong: { sign: "✗", words: "Wrong" },
  written: { sign: "2/3", words: "Self-marked" },
  started: { sign: "…", words: "Started" },
  untried: { sign: "·", words: "Not tried" },
  changed: { sign: "?", words: "Question has changed" },
};
export type State = keyof typeof STATES;

export interface Result {
  state: State;
  /** As on the learner's own progress bar. */
  done: boolean;
  /** Right first time in a lesson, or right in an exam. A written answer has the learner's ticks. */
  marks: number;
  first?: Reading;
  /** In an exam, from the last paper that was handed in. */
  latest?: Reading;
  work?: Work;
}

export interface Measure {
  label: string;
  most: number;
  /** Undefined if the learner has not begun a lesson, or handed in an exam. */
  of(learner: Learner): number | undefined;
}

export type Paper = "Not tried" | "Not handed in" | "Handed in" | "Sat again" | "Sitting again";

export function paperOf(learner: Learner, exam: Lesson): Paper {
  const works = exam.items.flatMap(({ id }) => learner.items.get(id) ?? []);
  const again = works.some(({ previous }) => previous);
  if (works.some(({ checked }) => checked)) return again ? "Sat again" : "Handed in";
  if (again) return "Sitting again";
  return works.length ? "Not handed in" : "Not tried";
}

const unmarked = ({ answer }: Work): State =>
  answer.some(([, value]) => value.trim()) ? "started" : "untried";

function lessonState({ kind, form }: Item, work: Work, latest: Reading, first?: Reading): State {
  if (!(first ?? latest).matches || (kind === "written" && !latest.matches)) return "changed";
  if (!first) return unmarked(work);
  if (!form) {
    // Nothing is run here, so an exercise's file is taken at its word.
    if (!work.done) return "wrong";
    return work.first?.[0]?.[1] === work.passed ? "first" : "later";
  }
  if (first.right === undefined) return "changed";
  if (kind === "written") return "written";
  if (first.right) return "first";
  return work.done && kind !== "predict" ? "later" : "wrong";
}

function examState({ kind }: Item, latest: Reading, first?: Reading): State {
  if (!latest.matches) return "changed";
  if (latest.right === undefined) return "untried";
  if (kind === "written") return "written";
  if (!latest.right) return "wrong";
  return first?.right ? "first" : "later";
}

function judge(learner: Learner, item: Item, work: Work): Result {
  const paper = item.lesson.exam ? paperOf(learner, item.lesson) : undefined;
  const first = work.first && readAnswer(item, work.first);
  const latest = readAnswer(item, paper === "Sitting again" ? (work.previous ?? []) : work.answer);
  let state = paper ? examState(item, latest, first) : lessonState(item, work, latest, first);
  if (paper === "Not handed in") state = unmarked(work);
  const right = state === "first" || (paper && state === "later");
  const marks = state === "written" ? latest.points.length : right ? item.marks : 0;
  return { state, done: work.done, marks, first, latest, work };
}

const results = new WeakMap<Work, Result>();

export function resultOf(learner: Learner, item: Item): Result {
  const work = learner.items.get(item.id);
  if (!work) return { state: "untried", done: false, marks: 0 };
  const result = results.get(work) ?? judge(learner, item, work);
  results.set(work, result);
  return result;
}

export const tried = (learner: Learner, item: Item) => resultOf(learner, item).state !== "untried";

/** A learner's work on questions that this copy of the course does not have. */
export const strangers = (learner: Learner, course: Course) =>
  [...learner.items].filter(([id]) => !course.items.has(id));

export function inWords({ state, marks }: Result, item: Item): string {
  const { words } = STATES[state];
  return state === "written" ? `${words}: ${marks} of ${item.marks}` : words;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** The totals for one exam, or for any number of lessons. The first is the main one. */
export function measuresOf(lessons: Lesson[]): Measure[] {
  const exam = lessons.find((lesson) => lesson.exam);
  const all = lessons.flatMap(({ items }) => items);
  const counted = all.filter((item) => item.counted);
  const written = counted.filter(({ kind }) => kind === "written");
  const marked = counted.filter(({ kind }) => kind !== "written");
  const scored = (learner: Learner) =>
    exam ? !paperOf(learner, exam).startsWith("Not") : all.some((item) => tried(learner, item));
  const measure = (label: string, among: Item[], field: "done" | "marks"): Measure => ({
    label,
    most: field === "marks" ? sum(among.map(({ marks }) => marks)) : among.length,
    of: (learner) =>
      scored(learner)
        ? sum(among.map((item) => Number(resultOf(learner, item)[field])))
        : undefined,
  });
  const measures = exam
    ? [
        measure("Marks", counted, "marks"),
        measure("Choices", marked, "marks"),
        measure("Self-marked", written, "marks"),
      ]
    : [measure("Done", counted, "done"), measure("Right first time", marked, "marks")];
  return measures.filter(({ most }) => most > 0);
}
