/** Reads work in format 1, which had one answer for each item. */

import { NO_WORK, portable } from "./versions";
import { type Answer, isAnswer, isRecord, type Work } from "./work_format";

interface Work1 {
  at: number;
  answer: Answer;
  checked: boolean;
  done: boolean;
  first?: Answer;
  /** In an exam, the answer from the sitting before. `resat` says that there was one before that. */
  previous?: Answer;
  resat?: boolean;
  passed?: string;
  /** `passed` came from a file. */
  imported?: boolean;
  hints?: number;
}

function isWork1(value: unknown): value is Work1 {
  return (
    isRecord(value) &&
    Number.isSafeInteger(value.at) &&
    isAnswer(value.answer) &&
    typeof value.checked === "boolean" &&
    typeof value.done === "boolean" &&
    (value.first === undefined || isAnswer(value.first)) &&
    (value.previous === undefined || isAnswer(value.previous)) &&
    (value.passed === undefined || typeof value.passed === "string") &&
    (value.hints === undefined || Number.isSafeInteger(value.hints))
  );
}

/** Undefined if it is damaged. The same work always gives the same result, so it merges with itself. */
export function fromVersion1(old: unknown): Work | undefined {
  if (!isWork1(old)) return undefined;
  const { at, answer, first, previous, passed, hints } = old;
  const answers = [answer, ...(previous ? [previous] : []), ...(old.resat ? [[]] : [])];
  const has = (field: string) => answer.some(([name]) => name === field);
  const work = portable({
    ...NO_WORK,
    versions: answers.map((each, age) => ({
      line: `v1-${at}-${age}`,
      at: at - age,
      answer: each,
      checked: old.checked || age > 0,
    })),
    // Format 1 counted a written answer as done before it had any marks.
    done: old.done && (has("point") || !has("text")),
    first: first && { at, answer: first, ...(has("code") && { right: first[0]?.[1] === passed }) },
    passed: passed === undefined ? undefined : { at, code: passed },
    hints,
  });
  return { ...work, passedHere: old.imported ? undefined : passed };
}
