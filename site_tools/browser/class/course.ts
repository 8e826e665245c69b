/** The course's questions, as outputs/class_page.py writes them. Words are the course's own HTML. */

import type { AnswerKey } from "../questions/marking";

export interface Question {
  key: AnswerKey;
  /** Of each part, by its key. */
  wording: Record<string, string>;
  reasons: Record<string, string>;
  answer: string;
  explanation: string;
}

export interface Item {
  id: string;
  kind: string;
  /** As on the worksheet, or a letter if it is only on screen. */
  number: string;
  /** Whether it counts towards a learner's progress. Predictions and extensions do not. */
  counted: boolean;
  prompt: string;
  /** What it is worth on paper. A prediction is worth nothing. */
  marks: number;
  /** Code has none. */
  question?: Question;
  lesson: Lesson;
}

export interface Lesson {
  title: string;
  address: string;
  exam: boolean;
  /** In an exam, the id that its sittings are kept under. */
  paper: string;
  items: Item[];
}

export interface Course {
  /** Pages with something to count: lessons, then exams. */
  lessons: Lesson[];
  items: Map<string, Item>;
}

export function readCourse(json: string): Course {
  const pages: Lesson[] = JSON.parse(json);
  for (const page of pages) {
    page.exam = Boolean(page.paper);
    for (const item of page.items) item.lesson = page;
  }
  return {
    lessons: pages.filter(({ items }) => items.some(({ counted }) => counted)),
    items: new Map(pages.flatMap(({ items }) => items.map((item) => [item.id, item]))),
  };
}
