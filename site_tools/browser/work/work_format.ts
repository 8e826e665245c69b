/** Saved work, as it is stored and exported. docs/guide/saved-work.md describes the format. */

export const FORMAT = "neural-networks-by-hand";
export const VERSION = 2;
const LONGEST_NAME = 40;

/** The profile of someone who has not given a name. */
export const GUEST = "";

export const tidyName = (name: string) =>
  name
    .normalize()
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_NAME)
    .replace(/\p{Surrogate}/gu, "");

/** A form's fields, as names and values. */
export type Answer = [string, string][];

export interface Content {
  answer: Answer;
  /** Whether `answer` has been marked. An exam's paper is marked by being handed in. */
  checked: boolean;
}

export interface Version extends Content {
  /** Shared by versions that each took the place of the one before. */
  line: string;
  /** When it was written, in milliseconds since 1970. */
  at: number;
}

export interface Work {
  /** The newest first. That one is on show. */
  versions: Version[];
  /** For a line, the time up to which the learner has typed over its versions, or deleted them. */
  replaced: Record<string, number>;
  /** Whether it has ever been right. */
  done: boolean;
  /** The first answer that was marked. Code also says whether it was `right`. */
  first?: { at: number; answer: Answer; right?: boolean };
  /** The last code that passed an exercise. */
  passed?: { at: number; code: string };
  hints?: number;
  /** The last code that passed on this device. No other is run unasked. It is in no file. */
  passedHere?: string;
  /** It has changed since the learner's last download. It is in no file. */
  unsent?: boolean;
}

export type Items = Map<string, Work>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isAnswer = (value: unknown): value is Answer =>
  Array.isArray(value) &&
  value.every(
    (pair) => Array.isArray(pair) && pair.length === 2 && pair.every((x) => typeof x === "string"),
  );

const isTimed = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && Number.isSafeInteger(value.at);

const isVersion = (value: unknown) =>
  isTimed(value) &&
  typeof value.line === "string" &&
  isAnswer(value.answer) &&
  typeof value.checked === "boolean";

export function isWork(value: unknown): value is Work {
  if (!isRecord(value)) return false;
  const { versions, replaced, done, first, passed, hints } = value;
  return (
    Array.isArray(versions) &&
    versions.every(isVersion) &&
    isRecord(replaced) &&
    Object.values(replaced).every(Number.isSafeInteger) &&
    typeof done === "boolean" &&
    (first === undefined || (isTimed(first) && isAnswer(first.answer))) &&
    (passed === undefined || (isTimed(passed) && typeof passed.code === "string")) &&
    (hints === undefined || Number.isSafeInteger(hints))
  );
}
