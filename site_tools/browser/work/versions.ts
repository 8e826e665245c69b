/**
 * What can happen to one item's work. A version goes only when `replaced` says that the learner typed
 * over it or deleted it. So merging loses nothing, and gives one result in any order.
 */

import type { Answer, Content, Version, Work } from "./work_format";

export const NO_WORK: Work = { versions: [], replaced: {}, done: false };

/** Gives versions their lines and times. Each page has one. */
export class Author {
  /** Only this page adds to the lines that it began, and only at their ends, so none can fork. */
  private ends = new Map<string, number>();

  constructor(
    readonly now: () => number,
    private newLine: () => string,
  ) {}

  stamp(work: Work, after?: Version): Pick<Version, "line" | "at"> {
    // A clock that has been set back must not make new work look old.
    const at = Math.max(this.now(), lastChanged(work) + 1);
    const line = after && this.ends.get(after.line) === after.at ? after.line : this.newLine();
    this.ends.set(line, at);
    return { line, at };
  }
}

export const lastChanged = (work?: Work) => work?.versions[0]?.at ?? 0;
export const isBlank = (answer: Answer) => answer.every(([, value]) => !value.trim());
export const equal = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const inOrder = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Ties are broken by content, so that every device chooses alike. */
function newestFirst<T extends { at: number }>(things: (T | undefined)[]): T[] {
  const distinct = new Map(things.flatMap((each) => (each ? [[JSON.stringify(each), each]] : [])));
  return [...distinct]
    .sort(([a, { at: x }], [b, { at: y }]) => y - x || inOrder(a, b))
    .map(([, each]) => each);
}

/** All that either knows. What stays on a device comes from `ours` alone. */
export function merged(ours: Work, theirs: Work): Work {
  const both = [ours, theirs];
  const replaced = new Map<string, number>();
  for (const [line, at] of both.flatMap((work) => Object.entries(work.replaced))) {
    replaced.set(line, Math.max(at, replaced.get(line) ?? at));
  }
  const versions = both
    .flatMap((work) => work.versions)
    .filter(({ line, at }) => at > (replaced.get(line) ?? -Infinity))
    .map(({ line, at, answer, checked }) => ({ line, at, answer, checked }));
  return {
    versions: newestFirst(versions),
    replaced: Object.fromEntries([...replaced].sort(([a], [b]) => inOrder(a, b))),
    done: ours.done || theirs.done,
    first: newestFirst([ours.first, theirs.first]).at(-1),
    passed: newestFirst([ours.passed, theirs.passed])[0],
    hints: Math.max(ours.hints ?? 0, theirs.hints ?? 0) || undefined,
    passedHere: ours.passedHere,
    unsent: ours.unsent,
  };
}

/** As it goes into a file. */
export const portable = (work: Work) => merged(NO_WORK, work);

function changed(work: Work, added: Version[], gone: Version[]): Work {
  const oldestFirst = [...gone].sort((a, b) => a.at - b.at);
  const replaced = Object.fromEntries(oldestFirst.map(({ line, at }) => [line, at]));
  return merged(work, { ...NO_WORK, versions: added, replaced });
}

const copiesOf = (work: Work, { answer, checked }: Content) =>
  work.versions.filter((each) => each.checked === checked && equal(each.answer, answer));

/** Losing this much at one stroke is more likely a slip, such as a key pressed over a selection. */
const CHARACTERS_WORTH_KEEPING = 40;
const sizeOf = ({ answer }: Content) => answer.reduce((sum, [, value]) => sum + value.length, 0);

/** The learner has changed what is on show. */
export function edited(work: Work, content: Content, author: Author): Work {
  const [shown] = work.versions;
  const lost = shown ? sizeOf(shown) - sizeOf(content) : 0;
  // `passed` holds only one code, which another device's can take the place of.
  const passed = work.passed && shown?.answer[0]?.[1] === work.passed.code;
  if (lost > Math.max(CHARACTERS_WORTH_KEEPING, sizeOf(content)))
    return switched(work, content, author);
  if (passed && !equal(shown?.answer, content.answer)) return switched(work, content, author);
  const version = { ...content, ...author.stamp(work, shown) };
  return changed(work, [version], shown ? copiesOf(work, shown) : []);
}

/** Something else goes on show, such as a blank start or an older version. What was there is kept. */
export function switched(work: Work, content: Content, author: Author): Work {
  const gone = [...copiesOf(work, content), ...work.versions.filter((v) => isBlank(v.answer))];
  return changed(work, [{ ...content, ...author.stamp(work) }], gone);
}

export function deleted(work: Work, { answer }: Content): Work {
  const gone = work.versions.filter((each) => equal(each.answer, answer));
  return changed(work, [], gone);
}

/** The versions that are not on show, without blanks or repeats. */
export function othersOf({ versions }: Work): Version[] {
  const seen = new Set<string>();
  return versions.filter(({ answer }, index) => {
    const repeat = seen.size === seen.add(JSON.stringify(answer)).size;
    return index > 0 && !repeat && !isBlank(answer);
  });
}
