/** The file that a learner downloads, hands in, and opens on another device. */

import { gathered, type Paper } from "./papers";
import { fromVersion1 } from "./version_1";
import { portable } from "./versions";
import { FORMAT, type Items, isRecord, isWork, VERSION, type Work } from "./work_format";

export const LARGEST_FILE_BYTES = 10_000_000;

export interface WorkFile {
  name: string;
  items: Items;
}

export class FileError extends Error {}

const READERS = new Map<unknown, (saved: unknown) => Work | undefined>([
  [1, fromVersion1],
  [2, (saved) => (isWork(saved) ? saved : undefined)],
]);

export function fileText({ name, items }: WorkFile): string {
  const works = Object.fromEntries([...items].map(([id, work]) => [id, portable(work)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, name, items: works }, null, 1);
}

/** The whole file, or a FileError that says why none of it can be used. */
export async function readWorkFile(file: Blob, papers: Paper[]): Promise<WorkFile> {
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
  const read = READERS.get(version);
  if (!read || typeof name !== "string" || !isRecord(items)) {
    throw new FileError("It is damaged: its version, name or answers are missing.");
  }
  const works = Object.entries(items).map(([id, saved]): [string, Work] => {
    const work = /^[a-z0-9][a-z0-9-]{0,99}$/.test(id) && read(saved);
    if (!work) throw new FileError(`It is damaged at "${id.slice(0, 40)}".`);
    return [id, portable(work)];
  });
  return { name, items: gathered(new Map(works), papers) };
}
