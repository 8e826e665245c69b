/** An exam is one item, and each sitting is one version of it. So a sitting always moves whole. */

import { isBlank, merged, NO_WORK } from "./versions";
import type { Answer, Items, Version, Work } from "./work_format";

export interface Paper {
  id: string;
  questions: string[];
}

/** Fields of a sitting that belong to no question. */
export const SAT_AGAIN: Answer[0] = ["again", "yes"];
export const NOTHING_TO_TICK: Answer[0] = ["marked", "yes"];

const HANDED_IN = "handed-in";

export const handedInAt = (time: number): Answer[0] => [HANDED_IN, String(time)];

/** A version's own time changes when it is brought back, or marked. */
export const dateOf = ({ answer, at }: Version) =>
  Number(answer.find(([name]) => name === HANDED_IN)?.[1]) || at;

export const has = (sitting: Answer, [field]: Answer[0]) => sitting.some(([n]) => n === field);

/** A sitting's fields are named QUESTION/FIELD. */
export const questionOf = ([name]: Answer[0]) => name.slice(0, Math.max(name.indexOf("/"), 0));

export const asPartOfSitting = (question: string, answer: Answer): Answer =>
  answer.map(([name, value]) => [`${question}/${name}`, value]);

export const answerTo = (question: string, sitting: Answer): Answer =>
  sitting
    .filter((field) => questionOf(field) === question)
    .map(([name, value]) => [name.slice(question.length + 1), value]);

export const isUnanswered = (sitting: Answer) => isBlank(sitting.filter(questionOf));

/** A sitting counts for each question that it answers. */
export function answersIn({ versions: [shown] }: Work): number {
  const given = shown?.answer.filter((field) => questionOf(field) && field[1].trim()) ?? [];
  return new Set(given.map(questionOf)).size || Number(shown !== undefined);
}

/** Each paper takes the work on its questions, whether saved one by one or under another page's id. */
export function gathered(items: Items, papers: Paper[]): Items {
  const result = new Map(items);
  for (const { id, questions } of papers) {
    const loose = questions.flatMap((question): [string, Work][] => {
      const work = items.get(question);
      return work ? [[question, work]] : [];
    });
    const moved = [...result].filter(
      ([other, { versions }]) =>
        !papers.some((paper) => paper.id === other) &&
        versions.some(({ answer }) => answer.some((each) => questions.includes(questionOf(each)))),
    );
    const found = [...moved.map(([, work]) => work), ...(loose.length ? [asPaper(loose)] : [])];
    for (const [other] of [...loose, ...moved]) result.delete(other);
    for (const work of found) result.set(id, merged(result.get(id) ?? NO_WORK, work));
  }
  return result;
}

/** The newest answers are one sitting, those before them are another, and so on. */
function asPaper(works: [string, Work][]): Work {
  const count = Math.max(...works.map(([, { versions }]) => versions.length));
  const newest = Math.max(...works.map(([, { versions }]) => versions[0]?.at ?? 0));
  const joined = (pick: (work: Work) => { answer: Answer } | undefined) =>
    works.flatMap(([question, work]) => asPartOfSitting(question, pick(work)?.answer ?? []));
  const versions = Array.from({ length: count }, (_, age): Version => {
    const [at, answer] = [newest - age, joined((work) => work.versions[age])];
    const checked = works.some(([, work]) => work.versions[age]?.checked);
    if (age + 1 < count) answer.push(SAT_AGAIN);
    if (checked) answer.push(handedInAt(at));
    return { line: `gathered-${newest}-${age}`, at, answer, checked };
  });
  const first = joined((work) => work.first);
  return {
    ...NO_WORK,
    versions,
    done: first.length > 0,
    first: first.length ? { at: newest - count, answer: first } : undefined,
  };
}
