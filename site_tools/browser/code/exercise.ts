/** `<nn-exercise>`: an editor, its buttons and its results. */

import { fetchPiece } from "../python/assets";
import { listenToButtons } from "../shared/parts";
import { documentParsed, make, offerDownload } from "../shared/site";
import { dateAndTime, percent } from "../shared/words";
import type { Choice } from "../work/other_versions";
import { SavedElement } from "../work/saved_element";
import { watchWork } from "../work/saved_work";
import { deleted } from "../work/versions";
import type { Answer, Content, Version } from "../work/work_format";
import { ownCode, showUses } from "./earlier";
import type { CreateEditor, Editor } from "./editor";
import { Picture } from "./picture";
import type { Numbers, Report } from "./reports";
import { livePrinter, showResults } from "./results";
import { type OnProgress, type Request, runCode, stopRunning, writeScript } from "./sandbox";

const SECONDS: Record<string, number> = { exercise: 5, scratchpad: 60, project: 180 };

const asContent = (code: string, checked = false): Content => ({
  answer: [["code", code]],
  checked,
});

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
    super.connectedCallback();
    await watchWork(() => showUses(this), this.connection?.signal);
    if (this.isConnected) nearView.observe(this);
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    nearView.unobserve(this);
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

  private codeIn(content?: Content): string {
    return content?.answer[0]?.[1] ?? this.box.defaultValue;
  }

  protected show(content: Content | undefined): void {
    this.stop();
    this.runs++;
    this.picture?.clear();
    this.box.value = this.codeIn(content);
    this.editor?.load(this.box.value);
    this.showHelp(this.work.hints ?? 0);
    this.find(".nn-results").replaceChildren();
    this.sayWhetherPassed();
  }

  private sayWhetherPassed(): void {
    const { passed, passedHere } = this.work;
    const code = this.box.value;
    if (code === passedHere) this.say("passed", "You have passed this.");
    else if (code === passed?.code) {
      const note = passedHere ? "" : "It came from a file. Check it to use it in later exercises.";
      this.say("passed", `You have passed this. ${note}`);
    } else this.say("open", passed ? "You passed this with other code, which is kept below." : "");
  }

  protected earlyInput(): Answer | undefined {
    return this.box.value === this.box.defaultValue ? undefined : asContent(this.box.value).answer;
  }

  protected offer(version: Version): Choice | undefined {
    const code = this.codeIn(version);
    if (code === this.box.defaultValue || code === this.work.passed?.code) return undefined;
    return this.choice(version, `Your code from ${dateAndTime(version.at)}`);
  }

  protected get otherVersions(): Choice[] {
    const { passed, versions } = this.work;
    if (!passed || passed.code === this.codeIn(versions[0])) return super.otherVersions;
    const title = `The code that passed, on ${dateAndTime(passed.at)}`;
    const choice = this.choice(asContent(passed.code, true), title);
    return [{ ...choice, permanent: true }, ...super.otherVersions];
  }

  private choice(content: Content, title: string): Choice {
    const preview = make("pre", { className: "nn-preview" }, this.codeIn(content));
    return { content, title, action: "Use this code", preview };
  }

  /** What Reset has just put away, if it has. */
  private get beforeReset(): Version | undefined {
    const [shown, before] = this.work.versions;
    return shown?.answer.length === 0 ? before : undefined;
  }

  protected showVersions(): void {
    super.showVersions();
    const button = this.find("[name=reset]");
    button.textContent = this.beforeReset ? "Undo reset" : "Reset";
  }

  private edited(code: string): void {
    if (this.box.value !== code) this.box.value = code;
    this.save(asContent(code));
    if (this.dataset.state === "passed") this.find(".nn-results").replaceChildren();
    // A failure stays, to be read while it is mended. A pass is true only of the code that passed.
    if (["passed", "open"].includes(this.dataset.state ?? "")) this.sayWhetherPassed();
  }

  private reset(): void {
    const { answer = [], checked = false } = this.beforeReset ?? {};
    if (answer.length || this.box.value !== this.box.defaultValue)
      this.switchTo({ answer, checked });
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
    const printer = livePrinter(this.find(".nn-results"));
    const onPrinted = (text: string) => run === this.runs && printer(text);
    const report = await runCode(request, seconds, this.progressOf(run), { onShown, onPrinted });
    if (run !== this.runs) return;
    if (check && report.verdict !== "stopped") this.keepCheck(code, report.verdict === "passed");
    this.showReport(report);
    if (report.verdict === "passed" && code !== this.box.value) this.sayWhetherPassed();
  }

  private keepCheck(code: string, right: boolean): void {
    const [at, { work }] = [Math.max(Date.now(), (this.work.passed?.at ?? 0) + 1), this];
    const first = work.first ?? { at, answer: asContent(code).answer, right };
    const passed = right ? { done: true, passed: { at, code }, passedHere: code } : {};
    this.save(asContent(this.box.value, code === this.box.value), { first, ...passed });
    // The learner has improved on the code that passed here before.
    const before = work.passedHere;
    if (right && before && before !== code && before !== this.box.value) {
      this.update((each) => deleted(each, asContent(before)));
    }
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
    const alarming = state === "failed" || state === "stopped";
    for (const role of ["status", "alert"]) {
      const [place, text] = [
        this.find(`[role=${role}]`),
        alarming === (role === "alert") ? words : "",
      ];
      if (place.textContent !== text.trim()) place.textContent = text.trim();
    }
  }

  private moreHelp(): void {
    const hints = this.querySelectorAll(".nn-help > :not([hidden])").length + 1;
    this.update((work) => ({ ...work, hints }));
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
}
