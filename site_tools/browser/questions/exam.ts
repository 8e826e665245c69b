/** `<nn-exam>`: questions that are marked together, at the end. markup/exam.py makes its parts. */

import { closest, listenToButtons, slot } from "../shared/parts";
import { make } from "../shared/site";
import { counted, dateAndTime } from "../shared/words";
import type { Choice } from "../work/other_versions";
import {
  answerTo,
  asPartOfSitting,
  dateOf,
  handedInAt,
  has,
  isUnanswered,
  NOTHING_TO_TICK,
  questionOf,
  SAT_AGAIN,
} from "../work/papers";
import { SavedElement } from "../work/saved_element";
import { isBlank } from "../work/versions";
import type { Answer, Content, Version } from "../work/work_format";
import type { QuestionElement } from "./question";

const outOf = (marks: boolean[]) => `${marks.filter(Boolean).length} of ${marks.length}`;
const listed = (numbers: number[]) =>
  `question${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}`;

export class ExamElement extends SavedElement {
  constructor() {
    super();
    // First, because an action cannot move the focus while a dialog is open.
    this.addEventListener("click", (event) => closest(event, "button")?.closest("dialog")?.close());
    this.addEventListener("input", (event) => {
      if (!closest(event, "nn-question")) return;
      this.save({ answer: this.sitting, checked: this.handedIn });
      this.showState();
    });
    listenToButtons(this, {
      ask: () => this.ask(),
      back: () => this.goToQuestion(({ answered }) => !answered),
      "hand-in": () => this.handIn(),
      mark: () => this.goToQuestion(({ kind, answered }) => kind === "written" && answered),
      finish: () => {
        this.save({ answer: [...this.sitting, NOTHING_TO_TICK], checked: true });
        this.goTo("#hand-in");
      },
      result: () => this.goTo("#hand-in"),
      "ask-again": () => slot<HTMLDialogElement>(this, "again").showModal(),
      again: () => {
        this.switchTo({ answer: [SAT_AGAIN], checked: false });
        this.goTo(".nn-notices");
      },
    });
  }

  private get questions(): QuestionElement[] {
    return [...this.querySelectorAll<QuestionElement>("nn-question")];
  }

  private get handedIn(): boolean {
    return this.work.versions[0]?.checked ?? false;
  }

  private get onThePage(): Answer {
    return this.questions.flatMap(({ id, answer }) => asPartOfSitting(id, answer));
  }

  /** With whatever the saved one holds besides, such as a question that this copy does not have. */
  private get sitting(): Answer {
    const ids = new Set(this.questions.map(({ id }) => id));
    const saved = this.work.versions[0]?.answer ?? [];
    return [...this.onThePage, ...saved.filter((field) => !ids.has(questionOf(field)))];
  }

  protected show(content: Content | undefined): void {
    for (const question of this.questions) {
      question.showInExam(answerTo(question.id, content?.answer ?? []), content?.checked ?? false);
    }
    this.showState();
  }

  protected earlyInput(): Answer | undefined {
    return this.questions.some((question) => question.earlyInput()) ? this.onThePage : undefined;
  }

  protected offer(version: Version): Choice | undefined {
    const { answer, checked } = version;
    if (isUnanswered(answer)) return undefined;
    const answers = this.questions.map(({ id }) => answerTo(id, answer));
    const marks = this.questions.flatMap((question, index) => question.marks(answers[index]));
    const state = checked
      ? `handed in, with ${outOf(marks)} marks`
      : `not handed in, with ${counted(answers.filter((each) => !isBlank(each)).length, "answer")}`;
    return {
      content: version,
      title: `Your paper from ${dateAndTime(dateOf(version))}: ${state}`,
      action: "Bring back this paper",
    };
  }

  private showState(): void {
    slot(this, "reminder").textContent = "";
    if (this.handedIn) this.showResult();
    else {
      const { sitting } = this;
      this.dataset.state = isUnanswered(sitting) && has(sitting, SAT_AGAIN) ? "cleared" : "open";
    }
  }

  private showResult(): void {
    const { questions } = this;
    const written = questions.filter(({ kind }) => kind === "written");
    const choices = questions.filter(({ kind }) => kind !== "written");
    const marked =
      has(this.sitting, NOTHING_TO_TICK) ||
      written.every(({ answered }) => !answered) ||
      written.some((question) => question.marks().includes(true));
    const score = (some: QuestionElement[]) => {
      const marks = some.flatMap((question) => question.marks());
      return marked || some === choices ? outOf(marks) : `? of ${marks.length}`;
    };
    this.dataset.state = marked ? "marked" : "marking";
    slot(this, "choice").textContent = score(choices);
    slot(this, "written").textContent = score(written);
    slot(this, "total").textContent = score(questions);
    this.showRevision();
  }

  private showRevision(): void {
    const sections = new Map<string, { link: Node; lost: number[] }>();
    this.questions.forEach((question, index) => {
      const links =
        question.closest(".nn-practice")?.querySelectorAll<HTMLAnchorElement>(".nn-revise a") ?? [];
      question.marks().forEach((earned, mark) => {
        const link = links[mark] ?? links[0];
        if (earned || !link) return;
        const section = sections.get(link.href) ?? { link: link.cloneNode(true), lost: [] };
        section.lost.push(index + 1);
        sections.set(link.href, section);
      });
    });
    const worstFirst = [...sections.values()].sort((a, b) => b.lost.length - a.lost.length);
    slot(this, "advice").textContent = sections.size
      ? "Start at the top, where you lost most. A point that you have not ticked counts as lost."
      : "You lost no marks, so there is nothing to revise from this paper.";
    slot(this, "revise").replaceChildren(
      ...worstFirst.map(({ link, lost }) => {
        const marks = counted(lost.length, "mark");
        return make("li", {}, link, make("span", {}, `${marks}, in ${listed([...new Set(lost)])}`));
      }),
    );
  }

  private ask(): void {
    const { questions } = this;
    const missing = questions.flatMap(({ answered }, index) => (answered ? [] : [index + 1]));
    if (missing.length === questions.length) {
      slot(this, "reminder").textContent = "Answer at least one question first.";
      return;
    }
    slot(this, "missing").textContent = missing.length
      ? `You have not answered ${listed(missing)}.`
      : "You have answered every question.";
    slot<HTMLDialogElement>(this, "hand-in").showModal();
  }

  private handIn(): void {
    const answer = [...this.sitting, handedInAt(Date.now())];
    const first = this.work.first ?? { at: Date.now(), answer };
    this.save({ answer, checked: true }, { done: true, first });
    this.show(this.work.versions[0]);
    this.goTo("#hand-in");
  }

  private goToQuestion(wanted: (question: QuestionElement) => boolean): void {
    this.goTo(`#question-${this.questions.findIndex(wanted) + 1}`);
  }

  private goTo(selector: string): void {
    this.showState(); // first, because it changes the page's height
    const place = this.querySelector<HTMLElement>(selector);
    place?.focus({ preventScroll: true });
    place?.scrollIntoView();
  }
}
