/** `<nn-stage>`: keeps the demo inside it fitted to the screen. It needs no Python. */

import type { DemoEvent } from "../python/protocol";
import { closest } from "../shared/parts";
import { type Cause, fit, heightOf } from "./fit";
import { toggleFullScreen } from "./full_screen";
import { reveal } from "./reveal";
import { Tabs } from "./tabs";

const stages = new Set<StageElement>();

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    // Fitting changes the size, which an observer reports as an error until the next frame.
    sizes.unobserve(target);
    (target as StageElement).keepFitted();
    requestAnimationFrame(() => target.isConnected && sizes.observe(target));
  }
});

addEventListener("resize", () => {
  for (const stage of stages) stage.keepFitted();
});
addEventListener("nn-header-resized", () => {
  for (const stage of stages) stage.fitAfresh();
});

export class StageElement extends HTMLElement {
  onFitted?: () => void;
  private tabs = new Tabs(this, (panel) => {
    this.fit("tab");
    reveal(panel);
  });
  /** The screen and the panels that it was last fitted to, and how tall it then was. */
  private fitted = { to: "", height: 0 };
  /** What the learner has used since the last answer, and the panels that there were before. */
  private asked?: { names: Set<string>; panels: HTMLElement[] };

  constructor() {
    super();
    this.addEventListener("click", (event) => {
      const button = closest<HTMLElement>(event, ".nn-tool[data-icon=enlarge]");
      if (button) toggleFullScreen(this, button);
    });
    this.addEventListener("focusin", (event) => {
      const target = closest(event, ".nn-panels :focus-visible");
      if (target) reveal(target);
    });
    this.addEventListener(
      "toggle",
      (event) => {
        this.fitAfresh();
        const fold = closest(event, "details[open]:focus-within");
        if (fold) reveal(fold);
      },
      { capture: true },
    );
  }

  connectedCallback(): void {
    stages.add(this);
    sizes.observe(this);
    this.keepFitted(); // before a page that has been swapped in is scrolled to its anchor
  }

  disconnectedCallback(): void {
    stages.delete(this);
    sizes.unobserve(this);
  }

  get demo(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  get panels(): HTMLElement[] {
    return [...this.querySelectorAll<HTMLElement>(".nn-panel")];
  }

  fitAfresh(): void {
    this.fit("other");
  }

  /** While a demo is in use its pictures only ever shrink, or they would pulse with every step. */
  keepFitted(): void {
    if (!this.ready) return;
    if (this.circumstances !== this.fitted.to) this.fit("other");
    else if (heightOf(this.demo) !== this.fitted.height) {
      this.fit(this.demo.hasAttribute("data-used") ? "growth" : "other");
    }
  }

  noteUse(event: DemoEvent): void {
    this.tabs.settled = true;
    this.asked ??= { names: new Set(), panels: this.panels };
    if (event.kind === "press" || event.kind === "set" || event.kind === "file") {
      this.asked.names.add(event.name);
    }
  }

  /** Once a frame has answered the learner, shows whatever it opened or said. */
  showAnswer(): void {
    if (!this.asked) return;
    const { names, panels: before } = this.asked;
    this.asked = undefined;
    const answer = this.panels.find(({ dataset }) =>
      dataset.answers?.split(" ").some((name) => names.has(name)),
    );
    // Where one set of panels has given way to another, nothing has been opened.
    const kept = before.every((panel) => panel.isConnected);
    const opened = kept ? this.panels.find((panel) => !before.includes(panel)) : undefined;
    const wanted = answer ?? opened;
    if (!wanted) return;
    this.keepFitted();
    if (this.tabs.choose(wanted.dataset.tab)) this.fit("tab");
    reveal(wanted);
  }

  private fit(cause: Cause): void {
    if (!this.ready) return;
    fit(this, this.tabs, cause);
    this.fitted = { to: this.circumstances, height: heightOf(this.demo) };
    this.onFitted?.();
  }

  /** Whether it has all been parsed, and is on show. */
  private get ready(): boolean {
    return this.querySelector(".nn-history") !== null && this.offsetWidth > 0;
  }

  private get circumstances(): string {
    return [
      this.demo.offsetWidth,
      document.documentElement.clientHeight,
      this.querySelector("nn-demo > [role=alert]")?.hasChildNodes(),
      ...this.panels.flatMap(({ className, dataset }) => [
        className,
        dataset.panel,
        dataset.column,
        dataset.tab,
        dataset.first === undefined,
      ]),
    ].join();
  }
}
