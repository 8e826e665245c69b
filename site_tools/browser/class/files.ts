/** Gathers the files that a teacher chose or dropped, and reads them. */

import { onDisk } from "../shared/site";
import { papers } from "../work/outline";
import { FileError, LARGEST_FILE_BYTES, readWorkFile, type WorkFile } from "../work/work_file";
import { sum } from "./results";

const MOST_FILES = 500;
const MOST_BYTES = 100_000_000;
/** File managers leave these in folders. */
const LITTER = /^(\..*|thumbs\.db|desktop\.ini|__macosx)$/i;

export interface Chosen {
  path: string;
  file: File;
}

export interface Handed {
  path: string;
  bytes: number;
  /** Missing if the file could not be used, and then `fault` says why. */
  work?: WorkFile;
  fault?: string;
  /** The teacher has said that it is not a repeat. */
  apart?: boolean;
}

export class TooMuch extends Error {}

function requireRoom(files: number, bytes: number): void {
  if (files > MOST_FILES) throw new TooMuch(`This page takes up to ${MOST_FILES} files.`);
  if (bytes > MOST_BYTES) throw new TooMuch(`This page takes up to ${MOST_BYTES / 1e6} MB in all.`);
}

export function chosenFrom(files: Iterable<File>): Chosen[] {
  return [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(
      ({ path }) =>
        !path
          .split("/")
          .slice(1)
          .some((name) => LITTER.test(name)),
    );
}

type Entry = FileSystemEntry | FileSystemHandle;

async function open(entry: Entry): Promise<File | Entry[]> {
  const inside: Entry[] = [];
  if ("kind" in entry) {
    if (entry.kind === "file") return (entry as FileSystemFileHandle).getFile();
    for await (const each of (entry as FileSystemDirectoryHandle).values()) inside.push(each);
    return inside;
  }
  if (entry.isFile) {
    return new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    // A folder is handed over in batches, and the last is empty.
    const batch = await new Promise<Entry[]>((...ends) => reader.readEntries(...ends));
    if (!batch.length) return inside;
    inside.push(...batch);
  }
}

async function walk(entries: Entry[], folder: string, found: Chosen[]): Promise<Chosen[]> {
  for (const entry of entries.filter(({ name }) => !LITTER.test(name))) {
    const [path, content] = [folder + entry.name, await open(entry)];
    if (Array.isArray(content)) await walk(content, `${path}/`, found);
    else requireRoom(found.push({ path, file: content }), 0);
  }
  return found;
}

export async function droppedFrom({ items, files }: DataTransfer): Promise<Chosen[]> {
  const dropped = [...items].filter(({ kind }) => kind === "file");
  if (!dropped.some((item) => item.webkitGetAsEntry()?.isDirectory)) return chosenFrom(files);
  // On a page from a disk, Chromium can read a folder only through a handle. Others have none.
  const entries = await Promise.all(
    dropped.map((item) => (onDisk && item.getAsFileSystemHandle?.()) || item.webkitGetAsEntry()),
  );
  return walk(
    entries.flatMap((entry) => entry ?? []),
    "",
    [],
  );
}

async function read({ path, file }: Chosen): Promise<Handed> {
  try {
    return { path, bytes: file.size, work: await readWorkFile(file, papers()) };
  } catch (error) {
    const reason = error instanceof FileError ? error.message : "It could not be read.";
    const fault = /\.zip$/i.test(path) ? "It is a zip file. Unzip it, and add the folder." : reason;
    return { path, bytes: 0, fault };
  }
}

/** All of them, or none if they would not fit beside those that are `already` here. */
export async function readAll(chosen: Chosen[], already: Handed[]): Promise<Handed[]> {
  const sizes = [
    ...already.map(({ bytes }) => bytes),
    ...chosen.map(({ file }) => (file.size > LARGEST_FILE_BYTES ? 0 : file.size)),
  ];
  requireRoom(sizes.length, sum(sizes));
  return Promise.all(chosen.map(read));
}
