/** `<nn-question>`: marks an answer and keeps it. In an exam, exam.ts says when to mark. */

import { closest } from "../parts";
import { SavedElement } from "../work/saved_element";
import type { Work } from "../work/work_format";
import { answerIn, type Field, fillForm } from "./form_answers";
import { MARKERS, type Marking } from "./marking";

export class QuestionElement extends SavedElement {
  private handedIn = false;

  constructor() {
    super();
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.closest("nn-exam")) this.check();
    });
    // Ticking a marking point is part of being marked. Any other change starts a new try.
    this.addEventListener("input", (event) => this.keep(closest(event, ".nn-scheme") !== null));
    this.addEventListener("click", (event) => {
      const mover = closest<HTMLElement>(event, "[data-move]");
      if (mover) this.move(mover);
      if (closest(event, "[name=reveal]")) this.reveal();
    });
  }

  private get form(): HTMLFormElement {
    return this.find("form");
  }

  get kind(): string {
    return this.dataset.kind ?? "";
  }

  get answered(): boolean {
    return typeof this.mark() !== "string";
  }

  /** For each mark that it carries in an exam, whether that was earned. */
  get marks(): boolean[] {
    const marking = this.mark();
    const points = [...this.querySelectorAll<HTMLInputElement>("[name=point]")];
    if (this.kind === "written") return points.map((point) => this.answered && point.checked);
    return [typeof marking !== "string" && marking.right];
  }

  handIn(): void {
    if (this.answered) this.keep(true);
  }

  /** Once an exam is handed in, its answers are fixed, and the right ones are on show. */
  showHandedIn(handedIn: boolean): void {
    if (handedIn === this.handedIn) return;
    this.handedIn = handedIn;
    this.show(this.work);
  }

  /** Start a blank paper. The saved answer is kept as `previous`. */
  putAway(): void {
    if (!this.work) return;
    const { answer, previous } = this.work;
    this.save({ answer: [], checked: false, previous: answer, resat: previous && true });
    this.show(this.work);
  }

  /** Undo that. A first sitting must not come back looking like a second. */
  bringBack(): void {
    if (!this.work) return;
    const { previous = [], resat } = this.work;
    this.save({ answer: previous, checked: false, previous: resat ? [] : undefined });
    this.show(this.work);
  }

  private mark(): Marking | string {
    return MARKERS[this.kind]?.(this.form) ?? "";
  }

  private check(): void {
    const marking = this.mark();
    if (typeof marking === "string") this.say(marking);
    else this.keep(true);
  }

  private keep(checked: boolean): void {
    const answer = answerIn(this.form);
    const marking = checked ? this.mark() : "";
    const marked = typeof marking !== "string";
    const done = this.work?.done || (marked && (marking.right || this.kind === "predict"));
    const first = this.work?.first ?? (marked ? answer : undefined);
    this.save({ answer, checked: marked, done, first });
    this.showMarking(marking);
  }

  protected show(work: Work | undefined): void {
    fillForm(this.form, work?.answer ?? []);
    this.showMarking(work?.checked || this.handedIn ? this.mark() : "");
  }

  protected keepEarlyInput(): boolean {
    const touched =
      this.querySelector("input:checked") !== null ||
      [...this.querySelectorAll<Field>("[type=text], select, textarea")].some((each) => each.value);
    if (touched) this.keep(false);
    return touched;
  }

  private showMarking(result: Marking | string): void {
    const marking = typeof result === "string" ? undefined : result;
    for (const each of this.querySelectorAll("[data-verdict]")) {
      each.removeAttribute("data-verdict");
      each.removeAttribute("aria-invalid");
    }
    for (const [each, right] of marking?.verdicts ?? []) {
      each.setAttribute("data-verdict", right ? "right" : "wrong");
      if (!right && each.matches("input")) each.setAttribute("aria-invalid", "true");
    }
    for (const each of this.querySelectorAll<HTMLElement>(".nn-why, .nn-scheme")) {
      each.hidden = !marking?.reasons.includes(each);
    }
    const predicted = marking !== undefined && this.kind === "predict";
    const finished = predicted || (marking?.right ?? false);
    for (const each of this.querySelectorAll("input")) each.disabled = predicted;
    this.find(".nn-explanation").hidden = !finished;
    this.find(".nn-answer").hidden = true;
    this.find("[name=reveal]").hidden = !marking || finished;
    this.find<HTMLButtonElement>(".primary").disabled = predicted;
    this.dataset.state = marking ? (marking.right ? "right" : "wrong") : "open";
    this.say(marking ? this.verdict(marking) : "", marking?.reasons);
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
  private say(words: string, reasons: (Element | null)[] = []): void {
    const spoken = document.createElement("span");
    spoken.className = "nn-unseen";
    spoken.textContent = reasons
      .map((each) => (each?.matches(".nn-why") ? each.textContent : ""))
      .join(" ");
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
