/** The mistakes that a class made in its first answers to one question. */

import type { Mistake } from "./answers";
import type { Item } from "./course";
import { type Result, resultOf, type State } from "./results";
import type { Learner } from "./roster";

export interface Tally {
  item: Item;
  /** How many learners have a first answer. */
  answered: number;
  /** The commonest first. */
  mistakes: (Mistake & { who: Learner[] })[];
}

/** No code is run here, so this is all that can be said of it. */
const CODE_MISTAKES: Partial<Record<State, string>> = {
  wrong: "Checked code that failed, and has not passed yet",
  later: "Checked code that failed, and passed later",
};

function mistakesIn({ first, state }: Result, { question }: Item): Mistake[] {
  if (question) return first?.mistakes ?? [];
  const words = CODE_MISTAKES[state];
  return words ? [{ key: state, words: [words] }] : [];
}

export function tallyOf(item: Item, learners: Learner[]): Tally {
  const [found, tally] = [new Map<string, Tally["mistakes"][0]>(), { item, answered: 0 }];
  for (const learner of learners) {
    const result = resultOf(learner, item);
    if (!result.first || result.state === "changed") continue;
    tally.answered++;
    for (const mistake of mistakesIn(result, item)) {
      if (!found.has(mistake.key)) found.set(mistake.key, { ...mistake, who: [] });
      found.get(mistake.key)?.who.push(learner);
    }
  }
  return { ...tally, mistakes: [...found.values()].sort((a, b) => b.who.length - a.who.length) };
}
