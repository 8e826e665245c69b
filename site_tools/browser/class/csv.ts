/** The class's results as spreadsheets. */

import { unparse } from "papaparse";
import { textOf } from "../questions/shown_words";
import { numbersIn } from "../questions/typed_answers";
import type { Reading } from "./answers";
import type { Course, Item, Lesson } from "./course";
import { inWords, measuresOf, paperOf, resultOf, STATES, strangers } from "./results";
import type { Learner } from "./roster";

type Rows = (string | number)[][];

/** What a spreadsheet would take for a formula, a number or a date. It gets an apostrophe. */
const NOT_TAKEN_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^\s*\d[\d\s.,:/%e+-]*$/i;

export function asCsv(rows: Rows, delimiter: string): string {
  const written = (cell: string | number) => {
    if (typeof cell === "string") return NOT_TAKEN_AS_TEXT.test(cell) ? `'${cell}` : cell;
    // Where columns are split by semicolons, 1.5 would be read as a date.
    return delimiter === ";" && !Number.isInteger(cell) ? String(cell).replace(".", ",") : cell;
  };
  const quotes = (cell: unknown) => typeof cell === "string" && cell !== "";
  const cells = rows.map((row) => row.map(written));
  // Without the mark at the start, Excel does not read it as UTF-8.
  return `\ufeff${unparse(cells, { delimiter, quotes })}\r\n`;
}

/** One row for each learner: the totals of each lesson, then each question. */
export function tableRows(lessons: Lesson[], learners: Learner[]): Rows {
  const measures = lessons.flatMap((lesson) =>
    measuresOf([lesson], true).map((measure) => ({ ...measure, title: lesson.title })),
  );
  const exams = lessons.filter(({ exam }) => exam);
  const items = lessons.flatMap((lesson) => lesson.items);
  return [
    [
      "Learner",
      "File",
      ...measures.map(({ title, label, most }) => `${title}: ${label} (out of ${most})`),
      ...exams.map(({ title }) => `${title}: Paper`),
      ...items.map(({ lesson, number, id }) => `${lesson.title}: Q${number} (${id})`),
    ],
    ...learners.map((learner) => [
      learner.label,
      learner.file.path,
      ...measures.map(({ of }) => of(learner) ?? ""),
      ...exams.map((exam) => paperOf(learner, exam)),
      ...items.map((item) => inWords(resultOf(learner, item), item)),
    ]),
  ];
}

/** A typed number goes in as a number, unless it could be read in two ways. */
function answerText({ kind, question }: Item, reading?: Reading): string | number {
  const typed = kind === "number" ? textOf(reading?.lines[0] ?? []) : "";
  const [number, other] = new Set(numbersIn(typed));
  if (number !== undefined && other === undefined && !typed.endsWith("%")) return number;
  const typedFreely = kind === "written" || !question;
  return (reading?.lines ?? []).map((line) => (typedFreely ? line[0] : textOf(line))).join("\n");
}

/** One row for each answer in each file, with those to questions that this copy does not have. */
export function answerRows(course: Course, learners: Learner[]): Rows {
  const prompts = new Map(
    [...course.items.values()].map((item) => [item, textOf([{ html: item.prompt }])]),
  );
  const rows = learners.flatMap((learner) => {
    const who = [learner.label, learner.file.path];
    const raw = (answer: [string, string][] = []) => answer.map(([, value]) => value).join("\n");
    const known = [...prompts].flatMap(([item, prompt]) => {
      const { state, marks, first, latest, attempt } = resultOf(learner, item);
      if (state === "untried") return [];
      const given =
        state === "changed"
          ? [raw(attempt?.first?.answer), raw(attempt?.answer)]
          : [answerText(item, first), answerText(item, latest)];
      const scored = ["started", "changed", "predicted"].includes(state) ? "" : marks;
      const question = [item.lesson.title, Number(item.number) || item.number, item.id, prompt];
      return [[...who, ...question, STATES[state].words, scored, item.marks || "", ...given]];
    });
    const others = strangers(learner, course).map(([id, { first, answer }]) => [
      ...[...who, "", "", id, "", "Not in this copy of the course", "", ""],
      ...[raw(first?.answer), raw(answer)],
    ]);
    return [...known, ...others];
  });
  const heads = "Learner,File,Lesson,Number,Question id,Question,Result,Marks,Out of";
  return [[...heads.split(","), "First answer", "Latest answer"], ...rows];
}
