/** The table of learners: by lesson, or by the questions of one lesson. */

import { textOf } from "../questions/shown_words";
import { make } from "../shared/site";
import type { Item, Lesson } from "./course";
import {
  inWords,
  type Measure,
  measuresOf,
  paperOf,
  resultOf,
  STATES,
  type State,
  sum,
} from "./results";
import type { Learner } from "./roster";

export interface Openers {
  lesson(lesson: Lesson): void;
  item(item: Item): void;
  learner(learner: Learner): void;
}

const WHOLE_CLASS = ["Tried by", "Right first", "Right later", "Wrong", "Mean"] as const;

interface Column {
  head: HTMLElement;
  wholeClass: Partial<Record<(typeof WHOLE_CLASS)[number], string | number>>;
  cell(learner: Learner): Node | string;
}

const CAPTIONS: Record<string, string> = { written: "written", exercise: "code" };
const UNCOUNTED_CAPTIONS: Record<string, string> = { predict: "predict", project: "project" };

const small = (words: string) => make("small", {}, words);
const head = (className: string, ...content: (Node | string)[]) =>
  make("th", { scope: "col", className }, ...content);
const mean = (values: number[]) => (values.length ? (sum(values) / values.length).toFixed(1) : "");

function sign(state: State, shown = STATES[state].sign, words = STATES[state].words): HTMLElement {
  const mark = make("span", { className: `nn-sign ${state}`, title: words }, shown);
  mark.setAttribute("role", "img");
  mark.setAttribute("aria-label", words);
  return mark;
}

export function legend(): HTMLElement[] {
  return Object.entries(STATES).map(([state, { sign, words }]) =>
    make("span", {}, make("span", { className: `nn-sign ${state}` }, sign), ` ${words}`),
  );
}

function totalColumn({ label, most, of }: Measure, learners: Learner[]): Column {
  const scores = new Map(learners.map((learner) => [learner, of(learner)]));
  const given = [...scores.values()].filter((score) => score !== undefined);
  return {
    head: head("total", label, small(`of ${most}`)),
    wholeClass: { "Tried by": given.length, Mean: mean(given) },
    cell(learner) {
      const score = scores.get(learner);
      if (score === undefined) return sign("untried", undefined, "No score");
      const bar = make("span", { className: "nn-score" }, String(score));
      bar.style.setProperty("--share", `${(100 * score) / most}%`);
      return bar;
    },
  };
}

function lessonColumn(lesson: Lesson, learners: Learner[], onclick: () => void): Column {
  const main = measuresOf([lesson])[0] as Measure;
  const column = totalColumn(main, learners);
  // A whole course fits across a laptop only if its lessons go by their numbers.
  const name = lesson.title.replace(/^(\d+)\. .*/, "Lesson\n$1");
  const button = make("button", { onclick, title: lesson.title }, name, small(`of ${main.most}`));
  return {
    ...column,
    head: head(lesson.exam ? "total exam" : "total", button),
    cell: (learner) =>
      lesson.exam && paperOf(learner, lesson) === "Not handed in"
        ? sign("started", undefined, "Not handed in")
        : column.cell(learner),
  };
}

const paperColumn = (exam: Lesson): Column => ({
  head: head("total", "Paper"),
  wholeClass: {},
  cell: (learner) => small(paperOf(learner, exam)),
});

function itemColumn(item: Item, learners: Learner[], onclick: () => void): Column {
  const results = learners.map((learner) => resultOf(learner, item));
  const those = (wanted: State) => results.filter(({ state }) => state === wanted);
  const caption = item.counted ? CAPTIONS[item.kind] : (UNCOUNTED_CAPTIONS[item.kind] ?? "extra");
  const button = make(
    "button",
    { onclick, title: textOf([{ html: item.prompt }]) },
    make("span", { className: "nn-unseen" }, "Question "),
    item.number,
    small(caption ?? "\u00a0"),
  );
  const outcomes =
    item.kind === "written"
      ? { Mean: mean(those("written").map(({ marks }) => marks)) }
      : item.marks > 0 && {
          "Right first": those("first").length,
          "Right later": those("later").length,
          Wrong: those("wrong").length,
        };
  return {
    head: head("", button),
    wholeClass: { "Tried by": results.length - those("untried").length, ...outcomes },
    cell(learner) {
      const result = resultOf(learner, item);
      const shown = result.state === "written" ? `${result.marks}/${item.marks}` : undefined;
      return sign(result.state, shown, inWords(result, item));
    },
  };
}

function row(name: Node | string, cells: (Node | string)[]): HTMLElement {
  const data = cells.map((cell) => make("td", {}, cell));
  return make("tr", {}, make("th", { scope: "row" }, name), ...data);
}

function table(columns: Column[], learners: Learner[], open: Openers): HTMLElement {
  const summaries = WHOLE_CLASS.map((label) => ({
    label,
    cells: columns.map(({ wholeClass }) => String(wholeClass[label] ?? "")),
  }))
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ label, cells }) => row(label, cells));
  const rows = learners.map((learner) => {
    const { label, unclear, file } = learner;
    const properties = { onclick: () => open.learner(learner), title: `${label}: ${file.path}` };
    const name = make("button", properties, make("bdi", {}, label));
    if (unclear) name.append(small(file.path.replace(/.*\//, "")));
    return row(
      name,
      columns.map(({ cell }) => cell(learner)),
    );
  });
  return make(
    "table",
    { className: "nn-class-table" },
    make("thead", {}, make("tr", {}, head("", "Learner"), ...columns.map(({ head }) => head))),
    make("tbody", { className: "whole-class" }, ...summaries),
    make("tbody", {}, ...rows),
  );
}

export function courseTable(lessons: Lesson[], learners: Learner[], open: Openers): HTMLElement {
  const columns = [
    ...measuresOf(lessons.filter(({ exam }) => !exam)).map((each) => totalColumn(each, learners)),
    ...lessons.map((lesson) => lessonColumn(lesson, learners, () => open.lesson(lesson))),
  ];
  return table(columns, learners, open);
}

export function lessonTable(lesson: Lesson, learners: Learner[], open: Openers): HTMLElement {
  const columns = [
    ...measuresOf([lesson]).map((each) => totalColumn(each, learners)),
    ...(lesson.exam ? [paperColumn(lesson)] : []),
    ...lesson.items.map((item) => itemColumn(item, learners, () => open.item(item))),
  ];
  return table(columns, learners, open);
}
