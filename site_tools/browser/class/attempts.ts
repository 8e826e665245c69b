/** A learner's file, question by question, as a teacher wants to see it. */

import { answerTo, dateOf, has, isUnanswered, questionOf, SAT_AGAIN } from "../work/papers";
import { isBlank, othersOf } from "../work/versions";
import type { Answer, Items, Version, Work } from "../work/work_format";

export interface Attempt {
  /** The latest that is not blank. In an exam, from the last paper that was handed in. */
  answer: Answer;
  /** Other versions that the learner has kept. */
  others: Answer[];
  first?: Work["first"];
  done: boolean;
  hints?: number;
}

export type PaperState =
  "Not tried" | "Not handed in" | "Handed in" | "Sat again" | "Sitting again";

const isPaper = ({ versions }: Work) => versions.some(({ answer }) => answer.some(questionOf));

export function attemptsIn(items: Items): Map<string, Attempt> {
  return new Map(
    [...items].flatMap(([id, work]) => (isPaper(work) ? ofPaper(work) : [[id, ofItem(work)]])),
  );
}

function ofItem(work: Work): Attempt {
  const kept = [...work.versions.slice(0, 1), ...othersOf(work)].map(({ answer }) => answer);
  const [answer = [], ...others] = kept.filter((each) => !isBlank(each));
  return { answer, others, first: work.first, done: work.done, hints: work.hints };
}

function ofPaper({ versions, first }: Work): [string, Attempt][] {
  const [last] = versions.filter(({ checked }) => checked).sort((a, b) => dateOf(b) - dateOf(a));
  const { answer: sitting } = last ?? (versions[0] as Version);
  const asked = new Set([...sitting, ...(first?.answer ?? [])].map(questionOf).filter(Boolean));
  return [...asked].map((id) => {
    const earliest = first && { ...first, answer: answerTo(id, first.answer) };
    return [id, { answer: answerTo(id, sitting), others: [], first: earliest, done: false }];
  });
}

export function paperState(work?: Work): PaperState {
  const [shown, ...rest] = work?.versions ?? [];
  const handedIn = rest.filter(({ checked }) => checked);
  if (!shown?.checked) {
    if (handedIn.length) return "Sitting again";
    return shown && !isUnanswered(shown.answer) ? "Not handed in" : "Not tried";
  }
  // One paper that was self-marked on two devices is still one sitting.
  const written = ({ answer }: Version) =>
    JSON.stringify(answer.filter((field) => questionOf(field) && !field[0].endsWith("/point")));
  const twice = handedIn.some((other) => written(other) !== written(shown));
  const again = [shown, ...handedIn].some(({ answer }) => has(answer, SAT_AGAIN));
  return twice || again ? "Sat again" : "Handed in";
}
