/** Decides which files are whose. A file holds only a name, so its answers are the evidence. */

import { equal, lastChanged, merged, NO_WORK } from "../work/versions";
import { type Items, tidyName, type Work } from "../work/work_format";
import { type Attempt, attemptsIn } from "./attempts";
import type { Handed } from "./files";

export interface Learner {
  /** Their name, with a number if it is shared. */
  label: string;
  name: string;
  file: Handed;
  items: Items;
  attempts: Map<string, Attempt>;
  /** When they last worked, in milliseconds since 1970. */
  at: number;
  /** Whether the name alone does not say who this is. */
  unclear: boolean;
}

export interface Note {
  file: Handed;
  kind: "refused" | "repeated" | "kept";
  words: string;
}

export interface Roster {
  learners: Learner[];
  notes: Note[];
}

const GUEST = "Guest";
const inOrder = new Intl.Collator(undefined, { numeric: true }).compare;

const sameName = (a: Learner, b: Learner) => a.name.toLowerCase() === b.name.toLowerCase();
const sameWork = (a: Work, b?: Work) => lastChanged(a) > 0 && equal(a.versions, b?.versions);
/** Two people do not give the same answer in the same millisecond. */
const sharedBy = (a: Learner, b: Learner) =>
  [...a.items].filter(([id, work]) => sameWork(work, b.items.get(id))).length;
const linesOf = (work = NO_WORK) => [
  ...work.versions.map(({ line }) => line),
  ...Object.keys(work.replaced),
];
/** Nor do they write on the same line of versions. */
const related = (a: Learner, b: Learner) =>
  [...a.items].some(([id, work]) =>
    linesOf(work).some((x) => linesOf(b.items.get(id)).includes(x)),
  );
const answered = ({ items }: Learner) => [...items.values()].filter(lastChanged).length;

function learnerIn(file: Handed): Learner[] {
  if (!file.work) return [];
  const [name, { items }] = [tidyName(file.work.name) || GUEST, file.work];
  const at = [...items.values()].reduce((latest, work) => Math.max(latest, lastChanged(work)), 0);
  const attempts = attemptsIn(items);
  return [{ label: name, name, file, items, attempts, at, unclear: name === GUEST }];
}

/** Format 1 did not record what took the place of what, so there only the times can tell. */
function isCoveredBy(work: Work, later = NO_WORK): boolean {
  const unrecorded = work.versions.every(({ line }) => /^(v1|gathered)-/.test(line));
  if (unrecorded && lastChanged(later) > lastChanged(work)) return true;
  return equal(merged(later, work).versions, later.versions);
}

/** Why `older` adds nothing to `newer`, which has the same name, if that is so. */
function repeats(older: Learner, newer: Learner): string | undefined {
  const [shared, { path }] = [sharedBy(older, newer), newer.file];
  if (shared === answered(older) && shared === answered(newer)) {
    return shared || older.file.path === path ? `It is a repeat of ${path}.` : undefined;
  }
  if (!related(older, newer) || older.name === GUEST) return undefined;
  const within = [...older.items].every(([id, work]) => isCoveredBy(work, newer.items.get(id)));
  return within ? `It is an older copy of ${newer.name}’s work in ${path}.` : undefined;
}

function tellApart(learners: Learner[], notes: Note[]): void {
  for (const learner of learners) {
    const namesakes = learners.filter((other) => sameName(learner, other));
    if (namesakes.length === 1) continue;
    learner.label = `${learner.name} (${namesakes.indexOf(learner) + 1})`;
    learner.unclear = true;
  }
  for (const learner of learners.filter(({ unclear }) => unclear)) {
    const twin = learners.find(
      (other) => other !== learner && sameName(learner, other) && related(learner, other),
    );
    const cause =
      learner.name === GUEST ? "It was saved with no name." : "Another file has this name.";
    const doubt = twin
      ? ` It shares some answers with ${twin.label}, so they may be one learner, or one laptop.`
      : "";
    const words = `${cause}${doubt} It has its own row, as ${learner.label}.`;
    notes.push({ file: learner.file, kind: "kept", words });
  }
}

export function rosterOf(files: Handed[]): Roster {
  const notes: Note[] = files
    .filter(({ fault }) => fault)
    .map((file) => ({ file, kind: "refused", words: `${file.fault} It was left out.` }));
  const kept: Learner[] = [];
  // Newest first. Of two copies, the one with the shorter name is more likely the original.
  const candidates = files
    .flatMap(learnerIn)
    .sort(
      (a, b) =>
        b.at - a.at || b.items.size - a.items.size || a.file.path.length - b.file.path.length,
    );
  for (const learner of candidates) {
    const namesakes = learner.file.apart ? [] : kept.filter((other) => sameName(learner, other));
    const cause = namesakes.map((other) => repeats(learner, other)).find(Boolean);
    if (!cause) kept.push(learner);
    else notes.push({ file: learner.file, kind: "repeated", words: `${cause} It was left out.` });
  }
  kept.sort((a, b) => inOrder(a.name, b.name) || inOrder(a.file.path, b.file.path));
  tellApart(kept, notes);
  return { learners: kept, notes };
}
