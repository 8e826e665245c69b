/** `<nn-question>`: marks an answer and keeps it. In an exam, exam.ts does the keeping. */

import { closest } from "../shared/parts";
import { make } from "../shared/site";
import { dateAndTime } from "../shared/words";
import type { Choice } from "../work/other_versions";
import { SavedElement } from "../work/saved_element";
import type { Answer, Content, Version } from "../work/work_format";
import { linesOf } from "./answer_words";
import { answerIn, type Field, fillForm } from "./form_answers";
import { type AnswerKey, type Marking, mark, marksEarned } from "./marking";
import { shown } from "./shown_words";

export class QuestionElement extends SavedElement {
  private handedIn = false;

  constructor() {
    super();
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.inExam) this.check();
    });
    // Ticking a marking point is part of being marked. Any other change starts a new try.
    this.addEventListener("input", (event) => this.keep(closest(event, ".nn-scheme") !== null));
    this.addEventListener("click", (event) => {
      const mover = closest<HTMLElement>(event, "[data-move]");
      if (mover) this.move(mover);
      if (closest(event, "[name=reveal]")) this.reveal();
    });
  }

  connectedCallback(): void {
    if (!this.inExam) super.connectedCallback();
  }

  private get inExam(): boolean {
    return this.closest("nn-exam") !== null;
  }

  private get form(): HTMLFormElement {
    return this.find("form");
  }

  private get key(): AnswerKey {
    return JSON.parse(this.dataset.key as string);
  }

  get kind(): string {
    return this.dataset.kind ?? "";
  }

  get answer(): Answer {
    return answerIn(this.form);
  }

  get answered(): boolean {
    return typeof this.mark() !== "string";
  }

  /** For each mark that it carries in an exam, whether that was earned: by this, or on the page. */
  marks(answer = this.answer): boolean[] {
    return marksEarned(this.key, answer);
  }

  /** Once an exam is handed in, its answers are fixed, and the right ones are on show. */
  showInExam(answer: Answer, handedIn: boolean): void {
    this.handedIn = handedIn;
    this.show({ answer, checked: handedIn });
  }

  private mark(): Marking | string {
    return mark(this.key, this.answer);
  }

  private partNamed(key: string): Element | null {
    return this.querySelector(`[data-part="${key}"]`);
  }

  private check(): void {
    const marking = this.mark();
    if (typeof marking === "string") this.say(marking);
    else this.keep(true);
  }

  private keep(checked: boolean): void {
    const { answer, work } = this;
    const marking = checked ? this.mark() : "";
    const marked = typeof marking !== "string";
    const done = work.done || (marked && (marking.right || this.kind === "predict"));
    const first = work.first ?? (marked ? { at: Date.now(), answer } : undefined);
    this.save({ answer, checked: marked }, { done, first });
    this.showMarking(marking);
  }

  protected show(content: Content | undefined): void {
    fillForm(this.form, content?.answer ?? []);
    this.showMarking(content?.checked ? this.mark() : "");
  }

  earlyInput(): Answer | undefined {
    const touched =
      this.querySelector("input:checked") !== null ||
      [...this.querySelectorAll<Field>("[type=text], select, textarea")].some((each) => each.value);
    return touched ? this.answer : undefined;
  }

  protected offer(version: Version): Choice {
    const wording = (key: string) => this.partNamed(key)?.querySelector("span")?.innerHTML ?? "";
    const lines = linesOf(this.key, version.answer, wording);
    const rows = lines.map((line) => make("div", { dir: "auto" }, ...shown(line)));
    return {
      content: version,
      title: `Another answer, from ${dateAndTime(version.at)}`,
      action: "Use this answer",
      preview: make("div", { className: "nn-preview" }, ...rows),
    };
  }

  private showMarking(result: Marking | string): void {
    const marking = typeof result === "string" ? undefined : result;
    for (const each of this.querySelectorAll("[data-verdict]")) {
      each.removeAttribute("data-verdict");
      each.removeAttribute("aria-invalid");
    }
    for (const { key, right } of marking?.verdicts ?? []) {
      const part = this.partNamed(key);
      part?.setAttribute("data-verdict", right ? "right" : "wrong");
      if (!right && part?.matches("input")) part.setAttribute("aria-invalid", "true");
    }
    for (const each of this.querySelectorAll<HTMLElement>("[data-reason]")) {
      each.hidden = !marking?.verdicts.some(({ reason }) => reason === each.dataset.reason);
    }
    for (const each of this.querySelectorAll<HTMLElement>(".nn-scheme")) each.hidden = !marking;
    const predicted = marking !== undefined && this.kind === "predict";
    const written = this.kind === "written";
    const finished = predicted || (marking !== undefined && (marking.right || written));
    for (const each of this.querySelectorAll("input")) each.disabled = predicted;
    this.find(".nn-explanation").hidden = !finished;
    this.find(".nn-answer").hidden = true;
    this.find("[name=reveal]").hidden = !marking || finished;
    this.find<HTMLButtonElement>(".primary").disabled = predicted;
    const notRight = written ? "marking" : "wrong";
    this.dataset.state = marking ? (marking.right ? "right" : notRight) : "open";
    this.say(marking ? this.verdict(marking) : "", [
      ...this.querySelectorAll(".nn-why:not([hidden])"),
    ]);
    for (const each of this.querySelectorAll("textarea")) each.readOnly = this.handedIn;
    if (this.handedIn) this.showExamMarking(marking);
  }

  private showExamMarking(marking: Marking | undefined): void {
    const written = this.kind === "written";
    for (const each of this.querySelectorAll("input")) each.disabled = !(written && marking);
    if (written) this.find(".nn-scheme").hidden = false;
    else if (!marking?.right) this.reveal();
    // Screen readers should hear the result, and not every verdict at once.
    this.find("[role=status]").setAttribute("aria-live", "off");
    if (!marking) this.say("Not answered: 0 marks.");
    else if (!written) this.say(marking.right ? "Right: 1 mark." : "Wrong: 0 marks.");
  }

  private verdict({ right, comment = "" }: Marking): string {
    if (this.kind === "written") return comment;
    if (this.kind === "predict") return right ? "You predicted it." : "Not this time.";
    return right ? "Right." : `Not yet. ${comment}`.trim();
  }

  /** Reasons appear beside their rows. They are repeated here, unseen, for screen readers. */
  private say(words: string, reasons: Element[] = []): void {
    const spoken = document.createElement("span");
    spoken.className = "nn-unseen";
    spoken.textContent = reasons.map((each) => each.textContent).join(" ");
    this.find("[role=status]").replaceChildren(words, spoken);
  }

  private reveal(): void {
    this.find(".nn-answer").hidden = this.find(".nn-explanation").hidden = false;
  }

  private move(button: HTMLElement): void {
    const row = button.closest("li") as Element;
    // The neighbour moves, not the row, so that the button keeps the focus.
    if (button.dataset.move === "up")
      row.previousElementSibling && row.after(row.previousElementSibling);
    else if (row.nextElementSibling) row.before(row.nextElementSibling);
    this.keep(false);
    const rows = [...(row.parentElement?.children ?? [])];
    this.say(`Now line ${rows.indexOf(row) + 1} of ${rows.length}.`);
  }
}
