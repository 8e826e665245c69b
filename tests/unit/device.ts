/** A browser's storage, with the course's own store of work on top of it. */

import { Entries } from "../../site_tools/browser/work/entries";
import { noticeGap } from "../../site_tools/browser/work/guests";
import { openFile } from "../../site_tools/browser/work/joining";
import { upgrade } from "../../site_tools/browser/work/upgrade";
import { Author } from "../../site_tools/browser/work/versions";
import { fileText, readWorkFile } from "../../site_tools/browser/work/work_file";
import { WorkStore } from "../../site_tools/browser/work/work_store";

export const PAPER = { id: "paper-mock", questions: ["q1", "q2", "q3"] };
let lines = 0;

export class Device {
  storage = new Map<string, string>();
  room = Infinity;
  time = 1_800_000_000_000;
  store: WorkStore;

  async load(course = "/course/", newTab = false) {
    const entries = new Entries((report) => {
      const everything = { entries: [...this.storage], writable: true, newTab };
      queueMicrotask(() => report({ kind: "everything", ...everything }));
      return async (changes) => {
        const next = new Map(this.storage);
        for (const [key, value] of changes)
          value === null ? next.delete(key) : next.set(key, value);
        if (this.room < Infinity && [...next].join().length > this.room) return false;
        this.storage = next;
        return true;
      };
    });
    await entries.loaded;
    const now = () => this.time;
    this.store = new WorkStore(entries, course, new Author(now, () => `line${lines++}`));
    upgrade(this.store, [PAPER]);
    noticeGap(this.store, newTab);
    return this;
  }

  download(name = this.store.profile) {
    return fileText({ name, items: this.store.all(name) });
  }

  async open(file: string) {
    return openFile(this.store, await readWorkFile(new Blob([file]), [PAPER]));
  }

  /** Every text that can be reached, under any name. */
  get texts() {
    const works = ["", ...this.store.profiles].flatMap((name) => [
      ...this.store.all(name).values(),
    ]);
    const answers = works.flatMap(({ versions }) => versions.flatMap(({ answer }) => answer));
    return new Set(answers.map(([, text]) => text).filter((text) => text.startsWith("text")));
  }
}
