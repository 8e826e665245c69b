/** `<nn-exam>`: questions that are marked together, at the end. markup/exam.py makes its parts. */

import { closest, listenToButtons, slot } from "../parts";
import { make } from "../site";
import { counted } from "../words";
import { savedWork } from "../work/saved_work";
import { exportWork } from "../work/transfer";
import type { QuestionElement } from "./question";

const listed = (numbers: number[]) =>
  `question${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}`;

export class ExamElement extends HTMLElement {
  /** Set by a learner whose written answers earn nothing, which no tick can show. */
  private nothingToTick = false;
  private waiting = false;

  constructor() {
    super();
    // First, because an action cannot move the focus while a dialog is open.
    this.addEventListener("click", (event) =>
      closest(event, "button:not([name=export])")?.closest("dialog")?.close(),
    );
    listenToButtons(this, {
      ask: () => this.ask(),
      back: () => this.goToQuestion(({ answered }) => !answered),
      "hand-in": () => this.handIn(),
      mark: () => this.goToQuestion(({ kind, answered }) => kind === "written" && answered),
      finish: () => {
        this.nothingToTick = true;
        this.goTo("#hand-in");
      },
      result: () => this.goTo("#hand-in"),
      "ask-again": () => slot<HTMLDialogElement>(this, "again").showModal(),
      export: exportWork,
      again: () => this.clear(),
      undo: () => this.bringBack(),
    });
  }

  async connectedCallback(): Promise<void> {
    await savedWork.ready;
    if (!this.isConnected) return;
    savedWork.addEventListener("change", this.showSoon);
    this.showSoon();
  }

  disconnectedCallback(): void {
    savedWork.removeEventListener("change", this.showSoon);
  }

  private get questions(): QuestionElement[] {
    return [...this.querySelectorAll<QuestionElement>("nn-question")];
  }

  /** Waits until every question has caught up with the change. */
  private showSoon = (): void => {
    if (!this.waiting) queueMicrotask(() => this.show());
    this.waiting = true;
  };

  private show(): void {
    this.waiting = false;
    const { questions } = this;
    const works = questions.map(({ id }) => savedWork.get(id));
    const handedIn = works.some((work) => work?.checked);
    for (const question of questions) question.showHandedIn(handedIn);
    slot(this, "reminder").textContent = "";
    if (handedIn) this.showResult();
    else {
      const blank = !questions.some(({ answered }) => answered);
      this.dataset.state = blank && works.some((work) => work?.previous) ? "cleared" : "open";
      this.nothingToTick = false;
    }
  }

  private showResult(): void {
    const { questions } = this;
    const written = questions.filter(({ kind }) => kind === "written");
    const choices = questions.filter(({ kind }) => kind !== "written");
    const marked =
      this.nothingToTick ||
      written.every(({ answered }) => !answered) ||
      written.some(({ marks }) => marks.includes(true));
    const score = (some: QuestionElement[]) => {
      const marks = some.flatMap((question) => question.marks);
      return `${marked || some === choices ? marks.filter(Boolean).length : "?"} of ${marks.length}`;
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
      question.marks.forEach((earned, mark) => {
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
    for (const question of this.questions) question.handIn();
    this.goTo("#hand-in");
  }

  private clear(): void {
    for (const question of this.questions) question.putAway();
    this.goTo(".nn-notices");
  }

  private bringBack(): void {
    for (const question of this.questions) question.bringBack();
    this.handIn();
  }

  private goToQuestion(wanted: (question: QuestionElement) => boolean): void {
    this.goTo(`#question-${this.questions.findIndex(wanted) + 1}`);
  }

  private goTo(selector: string): void {
    this.show(); // first, because it changes the page's height
    const place = this.querySelector<HTMLElement>(selector);
    place?.focus({ preventScroll: true });
    place?.scrollIntoView();
  }
}
