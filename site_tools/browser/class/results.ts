/** How a learner did on a question, and on a lesson. */

import { isBlank } from "../work/versions";
import { type Reading, readAnswer } from "./answers";
import { type Attempt, paperState } from "./attempts";
import type { Course, Item, Lesson } from "./course";
import type { Learner } from "./roster";

export const STATES = {
  first: { sign: "✓", words: "Right first time" },
  later: { sign: "↻", words: "Right later" },
  wrong: { sign: "✗", words: "Wrong" },
  written: { sign: "2/3", words: "Self-marked" },
  predicted: { sign: "○", words: "Predicted" },
  started: { sign: "…", words: "Started" },
  untried: { sign: "·", words: "Not tried" },
  changed: { sign: "?", words: "Question has changed" },
};
export type State = keyof typeof STATES;

export interface Result {
  state: State;
  /** As on the learner's own progress bar. */
  done: boolean;
  /** For the first answer in a lesson, or the last in an exam. A written one has the learner's ticks. */
  marks: number;
  first?: Reading;
  /** In an exam, from the last paper that was handed in. */
  latest?: Reading;
  attempt?: Attempt;
}

export interface Measure {
  label: string;
  most: number;
  /** Undefined if the learner has not begun a lesson, or handed in an exam. */
  of(learner: Learner): number | undefined;
}

export const paperOf = (learner: Learner, exam: Lesson) =>
  paperState(learner.items.get(exam.paper));

const unmarked = ({ answer }: Attempt): State => (isBlank(answer) ? "untried" : "started");

function lessonState(item: Item, attempt: Attempt, latest: Reading, first?: Reading): State {
  const { kind, question } = item;
  if (!(first ?? latest).matches || (kind === "written" && !latest.matches)) return "changed";
  if (!first) return unmarked(attempt);
  // Nothing is run here, so an exercise's file is taken at its word.
  const right = question ? first.right : Boolean(attempt.first?.right);
  if (right === undefined) return "changed";
  if (kind === "written") return "written";
  if (kind === "predict") return "predicted";
  if (right) return "first";
  return attempt.done ? "later" : "wrong";
}

function examState({ kind }: Item, latest: Reading, first?: Reading): State {
  if (!latest.matches) return "changed";
  if (latest.right === undefined) return "untried";
  if (kind === "written") return "written";
  if (!latest.right) return "wrong";
  return first?.right ? "first" : "later";
}

function marksFor(item: Item, state: State, latest: Reading, first?: Reading): number {
  if (state === "written") return latest.points.length;
  if (state === "first" || (item.lesson.exam && state === "later")) return item.marks;
  const inParts = item.marks > 1 && first && (state === "later" || state === "wrong");
  return inParts ? item.marks - first.mistakes.length : 0;
}

function judge(learner: Learner, item: Item, attempt: Attempt): Result {
  const paper = item.lesson.exam ? paperOf(learner, item.lesson) : undefined;
  const marked = attempt.first && !isBlank(attempt.first.answer);
  const first = marked ? readAnswer(item, attempt.first?.answer ?? []) : undefined;
  const latest = readAnswer(item, attempt.answer);
  let state = paper ? examState(item, latest, first) : lessonState(item, attempt, latest, first);
  if (paper === "Not handed in") state = unmarked(attempt);
  const marks = marksFor(item, state, latest, first);
  return { state, done: attempt.done, marks, first, latest, attempt };
}

const results = new WeakMap<Attempt, Result>();

export function resultOf(learner: Learner, item: Item): Result {
  const attempt = learner.attempts.get(item.id);
  if (!attempt) return { state: "untried", done: false, marks: 0 };
  const result = results.get(attempt) ?? judge(learner, item, attempt);
  results.set(attempt, result);
  return result;
}

export const tried = (learner: Learner, item: Item) => resultOf(learner, item).state !== "untried";

/** A learner's work on questions that this copy of the course does not have. */
export const strangers = (learner: Learner, course: Course) =>
  [...learner.attempts].filter(([id]) => !course.items.has(id));

export function inWords({ state, marks }: Result, item: Item): string {
  const { words } = STATES[state];
  return state === "written" ? `${words}: ${marks} of ${item.marks}` : words;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

type Score = (result: Result) => number | boolean;
const marks: Score = (result) => result.marks;

/** The totals for one exam, or for any number of lessons. The first is the main one. */
export function measuresOf(lessons: Lesson[], inFull = false): Measure[] {
  const exam = lessons.find((lesson) => lesson.exam);
  const all = lessons.flatMap(({ items }) => items);
  const counted = all.filter((item) => item.counted);
  const written = counted.filter(({ kind }) => kind === "written");
  const marked = counted.filter(({ kind }) => kind !== "written");
  const scored = (learner: Learner) =>
    exam ? !paperOf(learner, exam).startsWith("Not") : all.some((item) => tried(learner, item));
  const measure = (label: string, among: Item[], score: Score): Measure => ({
    label,
    most: score === marks ? sum(among.map((item) => item.marks)) : among.length,
    of: (learner) =>
      scored(learner)
        ? sum(among.map((item) => Number(score(resultOf(learner, item)))))
        : undefined,
  });
  const onWorksheet = counted.filter(({ number }) => Number(number));
  const measures = exam
    ? [
        measure("Marks", counted, marks),
        measure("Choices", marked, marks),
        measure("Self-marked", written, marks),
      ]
    : [
        measure("Done", counted, ({ done }) => done),
        measure("Right first time", marked, ({ state }) => state === "first"),
        ...(inFull ? [measure("Worksheet marks", onWorksheet, marks)] : []),
      ];
  return measures.filter(({ most }) => most > 0);
}
