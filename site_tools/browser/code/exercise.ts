/** `<nn-exercise>`: an editor, its buttons and its results. */

import { fetchPiece } from "../assets";
import { listenToButtons } from "../parts";
import { documentParsed, offerDownload } from "../site";
import { percent } from "../words";
import { SavedElement } from "../work/saved_element";
import { savedWork } from "../work/saved_work";
import type { Work } from "../work/work_format";
import { ownCode, showUses } from "./earlier";
import type { CreateEditor, Editor } from "./editor";
import { Picture } from "./picture";
import type { Numbers, Report } from "./reports";
import { showResults } from "./results";
import { type OnProgress, type Request, runCode, stopRunning, writeScript } from "./sandbox";

const SECONDS: Record<string, number> = { exercise: 5, scratchpad: 60, project: 180 };

const nearView = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) (target as ExerciseElement).loadEditor();
    }
  },
  { rootMargin: "300px" },
);

export class ExerciseElement extends SavedElement {
  private editor?: Editor;
  private picture?: Picture;
  private runs = 0;
  /** What Reset replaced, until the next edit. */
  private beforeReset?: string;

  constructor() {
    super();
    listenToButtons(this, {
      run: () => this.run(false),
      check: () => this.run(true),
      stop: () => this.stop(),
      download: () => this.download(),
      help: () => this.moreHelp(),
      reset: () => this.reset(),
    });
    this.addEventListener(
      "input",
      ({ target }) => target === this.box && this.edited(this.box.value),
    );
    this.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run(false);
    });
  }

  async connectedCallback(): Promise<void> {
    await super.connectedCallback();
    if (!this.isConnected) return;
    nearView.observe(this);
    savedWork.addEventListener("change", this.showUses);
    this.showUses();
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    nearView.unobserve(this);
    savedWork.removeEventListener("change", this.showUses);
    this.editor?.destroy();
    this.stop();
  }

  async loadEditor(): Promise<void> {
    // If it does not arrive, the plain text box goes on working.
    const create = await fetchPiece<CreateEditor>(ASSETS.editor[0] ?? "").catch(() => undefined);
    if (!create || this.editor) return;
    const typing = document.activeElement === this.box;
    this.editor = create(this.find(".nn-editor"), this.box.value, (code) => this.edited(code));
    this.box.hidden = true;
    if (typing) this.editor.focus(this.box.selectionStart);
  }

  private get box(): HTMLTextAreaElement {
    return this.find("textarea");
  }

  protected show(work: Work | undefined): void {
    this.stop();
    this.runs++;
    this.picture?.clear();
    this.load(work?.answer[0]?.[1] ?? this.box.defaultValue);
    this.offerUndo(undefined);
    this.showHelp(work?.hints ?? 0);
    this.find(".nn-results").replaceChildren();
    const note = work?.imported
      ? "This came from a file. Check it to use it in later exercises."
      : "";
    this.say(work?.done ? "passed" : "open", work?.done ? `You have passed this. ${note}` : "");
  }

  protected keepEarlyInput(): boolean {
    const touched = this.box.value !== this.box.defaultValue;
    if (touched) this.edited(this.box.value);
    return touched;
  }

  private load(code: string): void {
    this.box.value = code;
    this.editor?.load(code);
  }

  private edited(code: string): void {
    if (this.box.value !== code) this.box.value = code;
    this.offerUndo(undefined);
    this.save({ answer: [["code", code]], checked: false });
  }

  private reset(): void {
    const replaced = this.beforeReset === undefined ? this.box.value : undefined;
    this.load(this.beforeReset ?? this.box.defaultValue);
    this.edited(this.box.value);
    this.offerUndo(replaced === this.box.value ? undefined : replaced);
  }

  private offerUndo(code: string | undefined): void {
    this.beforeReset = code;
    this.find("[name=reset]").classList.toggle("undo", code !== undefined);
    this.find("[name=reset]").textContent = code === undefined ? "Reset" : "Undo reset";
  }

  private stop(): void {
    if (this.dataset.state === "running") stopRunning();
  }

  private request(check: boolean): Request {
    const { function: name = "", sources: files = "{}", project = "null" } = this.dataset;
    const sources = JSON.parse(files);
    const own = ownCode(Object.keys(sources).filter((each) => each !== name));
    return { name, sources, code: this.box.value, check, own, project: JSON.parse(project) };
  }

  private progressOf(run: number): OnProgress {
    return (progress) => {
      const loading = progress === 1 ? "Starting Python…" : `Loading ${percent(Number(progress))}`;
      if (run === this.runs) this.say("running", progress === "running" ? "Running…" : loading);
    };
  }

  private async run(check: boolean): Promise<void> {
    await documentParsed;
    const [run, request] = [++this.runs, this.request(check)];
    const { code } = request;
    this.find(".nn-results").replaceChildren();
    this.picture ??= Picture.within(this);
    this.picture?.clear();
    const seconds = SECONDS[this.dataset.kind ?? ""] ?? 0;
    const onShown = (numbers: Numbers) => run === this.runs && this.picture?.show(numbers);
    const report = await runCode(request, seconds, this.progressOf(run), this.picture && onShown);
    if (run !== this.runs) return;
    if (check) {
      const passed =
        report.verdict === "passed" ? { done: true, passed: code, imported: false } : {};
      const first = this.work?.first ?? [["code", code]];
      this.save({ answer: [["code", this.box.value]], checked: true, first, ...passed });
    }
    this.showReport(report);
  }

  private async download(): Promise<void> {
    await documentParsed;
    const [run, { file = "" }] = [++this.runs, this.dataset];
    const script = await writeScript(this.request(false), this.progressOf(run));
    if (run !== this.runs) return;
    if (typeof script !== "string") return this.showReport(script);
    offerDownload(file, script);
    this.say("ran", `Look for ${file} in your downloads. Run it with: python ${file}`);
  }

  private showReport(report: Report): void {
    const { verdict, message, line } = report;
    this.say(verdict, line ? `Line ${line}: ${message}` : message);
    this.editor?.pointAt(line);
    showResults(report, this.find(".nn-results"));
  }

  private say(state: string, words: string): void {
    this.dataset.state = state;
    this.find("[role=status]").textContent = state === "failed" ? "" : words.trim();
    this.find("[role=alert]").textContent = state === "failed" ? words : "";
  }

  private moreHelp(): void {
    const hints = this.querySelectorAll(".nn-help > :not([hidden])").length + 1;
    this.save({ answer: [["code", this.box.value]], hints });
    this.showHelp(hints);
  }

  /** The hints come one at a time, and the solution last. */
  private showHelp(count: number): void {
    const helps = [...this.querySelectorAll<HTMLElement>(".nn-help > *")];
    helps.forEach((help, index) => {
      help.hidden = index >= count;
    });
    const button = this.querySelector("[name=help]");
    if (!button) return;
    button.textContent = count < helps.length - 1 ? "Hint" : "Solution";
    button.toggleAttribute("disabled", count >= helps.length);
  }

  private showUses = (): void => showUses(this);
}
