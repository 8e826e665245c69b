/** Saved work, as it is stored and exported. docs/guide/saved-work.md describes the format. */

export const FORMAT = "neural-networks-by-hand";
export const VERSION = 1;
export const LARGEST_FILE_BYTES = 10_000_000;
const LONGEST_NAME = 40;

export const tidyName = (name: string) =>
  name
    .normalize()
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_NAME)
    .replace(/\p{Surrogate}/gu, "");

/** A form's fields, as names and values. */
export type Answer = [string, string][];

export interface Work {
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  answer: Answer;
  /** Whether `answer` has been marked. */
  checked: boolean;
  /** Whether it has ever been right. */
  done: boolean;
  /** The first answer that was marked. */
  first?: Answer;
  /** In an exam that is being sat again, the answer from the sitting before. */
  previous?: Answer;
  /** `previous` was not the first sitting. */
  resat?: boolean;
  /** The last code that passed an exercise. */
  passed?: string;
  /** `passed` came from a file, so it is not used until it has been checked here. */
  imported?: boolean;
  hints?: number;
}

export interface WorkFile {
  format: typeof FORMAT;
  version: typeof VERSION;
  name: string;
  items: Record<string, Work>;
}

export class FileError extends Error {}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isAnswer = (value: unknown): value is Answer =>
  Array.isArray(value) &&
  value.every(
    (pair) => Array.isArray(pair) && pair.length === 2 && pair.every((x) => typeof x === "string"),
  );

export function isWork(value: unknown): value is Work {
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

/** The whole file, or a FileError that says why none of it can be used. */
export async function readWorkFile(file: Blob): Promise<WorkFile> {
  if (file.size > LARGEST_FILE_BYTES) {
    throw new FileError(`It is over ${LARGEST_FILE_BYTES / 1e6} MB, far larger than saved work.`);
  }
  if (file.size === 0) throw new FileError("It is empty, so its download or copy did not finish.");
  let content: unknown;
  try {
    content = JSON.parse(await file.text());
  } catch {
    throw new FileError("It is damaged, or it is not saved work from this course.");
  }
  if (!isRecord(content) || content.format !== FORMAT) {
    throw new FileError("It is not saved work from this course.");
  }
  const { version, name, items } = content;
  if (typeof version === "number" && version > VERSION) {
    throw new FileError("It comes from a newer version of the course. Open it in that version.");
  }
  if (version !== VERSION || typeof name !== "string" || !isRecord(items)) {
    throw new FileError("It is damaged: its version, name or answers are missing.");
  }
  for (const [id, work] of Object.entries(items)) {
    if (!/^[a-z0-9][a-z0-9-]{0,99}$/.test(id) || !isWork(work)) {
      throw new FileError(`It is damaged at "${id.slice(0, 40)}".`);
    }
  }
  return content as unknown as WorkFile;
}
