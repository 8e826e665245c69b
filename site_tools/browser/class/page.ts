/** `<nn-class>`: a class's files, held in memory only, and what they show. */

import type { Mount } from "../shared/on_demand";
import { field, listenToButtons, slot } from "../shared/parts";
import { make, offerDownload } from "../shared/site";
import { counted, firstFew } from "../shared/words";
import { learnerCards, mistakeCard, writtenCard } from "./cards";
import { type Course, type Item, type Lesson, readCourse } from "./course";
import { answerRows, asCsv, tableRows } from "./csv";
import { type Chosen, chosenFrom, droppedFrom, type Handed, readAll, TooMuch } from "./files";
import { resultOf, strangers, tried } from "./results";
import { type Learner, type Note, rosterOf } from "./roster";
import { courseTable, legend, lessonTable, type Openers } from "./table";
import { tallyOf } from "./tally";

const QUESTIONS_AT_A_TIME = 5;

/** These outlive the page when Material swaps in another, so that Back finds the class again. */
let files: Handed[] = [];
let course: Course;
let onShow: ClassPage | undefined;

function otherQuestions(learner: Learner): Note[] {
  const unknown = strangers(learner, course).map(([id]) => id);
  const changed = [...course.items.values()]
    .filter((item) => resultOf(learner, item).state === "changed")
    .map(({ id }) => id);
  const note = (ids: string[], cause: string): Note[] => {
    const words = `It answers ${counted(ids.length, "question")} that ${cause} (${firstFew(ids)}). Such answers are not marked, but are in the spreadsheet of answers. The rest of the file is used.`;
    return ids.length ? [{ file: learner.file, kind: "kept", words }] : [];
  };
  return [
    ...note(unknown, "this copy of the course does not have"),
    ...note(changed, "this copy of the course words differently"),
  ];
}

class ClassPage {
  private learners: Learner[] = [];
  private adding = Promise.resolve();

  constructor(
    private element: HTMLElement,
    left: AbortSignal,
  ) {
    listenToButtons(element, {
      "choose-files": () => this.field("files").click(),
      "choose-folder": () => this.field("folder").click(),
      clear: () => {
        this.change([]);
        this.field("choose-files").focus();
      },
      table: () => this.download("class-table.csv", tableRows(this.lessons, this.learners)),
      answers: () => this.download("class-answers.csv", answerRows(course, this.learners)),
      close: () => this.dialog.close(),
    });
    for (const input of [this.field("files"), this.field("folder")]) {
      input.onchange = () => {
        this.add(chosenFrom(input.files ?? []));
        input.value = ""; // so that the same file can be chosen again
      };
    }
    this.listenToDrops(left);
    this.field("lesson").append(...course.lessons.map(({ title }, i) => new Option(title, `${i}`)));
    this.field("lesson").onchange = () => this.showLesson();
    // Where 1.5 is written 1,5, Excel expects semicolons.
    this.field("semicolons").checked = (1.5).toLocaleString().includes(",");
    this.place("legend").append(...legend());
    for (const button of element.querySelectorAll("button")) button.disabled = false;
    this.change(files);
  }

  private field(name: string): HTMLInputElement {
    return field(this.element, name);
  }

  private place(name: string): HTMLElement {
    return slot(this.element, name);
  }

  private get dialog(): HTMLDialogElement {
    return this.element.querySelector("dialog") as HTMLDialogElement;
  }

  private get chosen(): Lesson | undefined {
    return course.lessons[Number.parseInt(this.field("lesson").value, 10)];
  }

  private get lessons(): Lesson[] {
    return this.chosen ? [this.chosen] : course.lessons;
  }

  /** Anywhere on the page, or a near miss would open the file and lose the class. */
  private listenToDrops(signal: AbortSignal): void {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.place("drop").classList.toggle("over", event.type === "dragover");
      if (event.type === "drop") this.add(droppedFrom(event.dataTransfer));
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, listener, { signal });
    }
  }

  /** One batch at a time, so that two quick drops cannot pass the limits or undo each other. */
  private add(batch: Chosen[] | Promise<Chosen[]>): void {
    this.place("status").textContent = "Reading…";
    this.adding = Promise.all([batch, this.adding])
      .then(async ([chosen]) => {
        const added = await readAll(chosen, files);
        this.change([...files, ...added], added.length ? "" : "There were no files in that.");
      })
      .catch((error) => {
        const cause =
          error instanceof TooMuch ? error.message : "The drop could not be read. Try the buttons.";
        this.change(files, `${cause} None of these was added.`);
      });
  }

  change(now: Handed[], problem = ""): void {
    files = now;
    this.dialog.close();
    const { learners, notes } = rosterOf(files);
    this.learners = learners;
    notes.push(...learners.flatMap(otherQuestions));
    const leftOut = files.length - learners.length;
    this.place("status").textContent = files.length
      ? `${counted(learners.length, "learner")}, from ${counted(files.length, "file")}.${leftOut ? ` ${leftOut} left out.` : ""}`
      : "";
    this.place("problem").textContent = problem;
    this.place("notes").replaceChildren(...notes.map((note) => this.noteRow(note)));
    this.place("notes").hidden = !notes.length;
    this.place("results").hidden = !learners.length;
    this.field("clear").hidden = !files.length;
    this.place("details").replaceChildren();
    this.showLesson();
  }

  private fileButton(label: string, file: Handed, replacement: Handed[]): HTMLElement {
    const onclick = () => {
      this.change(files.flatMap((each) => (each === file ? replacement : each)));
      this.field("choose-files").focus();
    };
    return make("button", { className: "nn-button", onclick }, label);
  }

  private noteRow({ file, kind, words }: Note): HTMLElement {
    const button =
      kind === "repeated"
        ? this.fileButton("Give it a row", file, [{ ...file, apart: true }])
        : this.fileButton(kind === "kept" ? "Remove" : "Dismiss", file, []);
    const text = make("span", {}, make("strong", {}, file.path), " ", words);
    return make("li", { className: kind }, text, button);
  }

  private showLesson(): void {
    const { learners, chosen } = this;
    const openers: Openers = {
      lesson: (lesson) => {
        this.field("lesson").value = String(course.lessons.indexOf(lesson));
        this.field("lesson").focus();
        this.showLesson();
      },
      item: (item) => this.open(`Question ${item.number}`, [this.cardFor(item)]),
      learner: (learner) =>
        this.open(learner.label, [
          ...learnerCards(learner, this.lessons, course),
          this.fileButton("Remove from the table", learner.file, []),
        ]),
    };
    this.place("table").replaceChildren(
      chosen
        ? lessonTable(chosen, learners, openers)
        : courseTable(course.lessons, learners, openers),
    );
    this.place("table").scrollLeft = 0;
    this.place("legend").hidden = !chosen;
    this.place("overview").hidden = Boolean(chosen);

    const items = this.lessons.flatMap((lesson) => lesson.items);
    const tallies = items
      .map((item) => tallyOf(item, learners))
      .filter(({ mistakes }) => mistakes.length)
      .sort((a, b) => (b.mistakes[0]?.who.length ?? 0) - (a.mistakes[0]?.who.length ?? 0));
    this.list("mistakes", tallies, mistakeCard);
    const answered = (item: Item) => learners.some((one) => tried(one, item));
    const written = items.filter((item) => item.kind === "written" && answered(item));
    this.list("written", written, (item) => this.cardFor(item));
  }

  private cardFor(item: Item): HTMLElement {
    const { learners } = this;
    return item.kind === "written"
      ? writtenCard(item, learners)
      : mistakeCard(tallyOf(item, learners));
  }

  private list<T>(name: string, things: T[], cardOf: (thing: T) => HTMLElement): void {
    const waiting = [...things];
    const more = make("button", { className: "nn-button" });
    const showMore = () => {
      const cards = waiting.splice(0, QUESTIONS_AT_A_TIME).map(cardOf);
      more.before(...cards);
      more.textContent = `Show more (${counted(waiting.length, "question")} left)`;
      more.hidden = !waiting.length;
      return cards[0];
    };
    more.onclick = () => showMore()?.querySelector("a")?.focus();
    this.place(name).replaceChildren(things.length ? more : make("p", {}, "There are none here."));
    showMore();
  }

  private open(title: string, content: Node[]): void {
    this.place("title").textContent = title;
    this.place("details").replaceChildren(...content);
    this.dialog.showModal();
    this.dialog.scrollTop = 0;
  }

  private download(name: string, rows: Parameters<typeof asCsv>[0]): void {
    offerDownload(name, asCsv(rows, this.field("semicolons").checked ? ";" : ","));
  }
}

const mount: Mount = (element, left, { askBeforeLeaving, onNewTurn }) => {
  if (!course) {
    askBeforeLeaving(() => files.length > 0);
    onNewTurn(() => onShow?.change([]));
  }
  course ??= readCourse(document.getElementById("nn-questions")?.dataset.lessons ?? "[]");
  onShow = new ClassPage(element, left);
};

Object.assign(document.currentScript as HTMLScriptElement, { piece: mount });
