/** Where room is short, the panels that name a tab take turns. Paper shows them all. */

import { make } from "../shared/site";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
let bars = 0;

export class Tabs {
  shown = false;
  private chosen?: string;
  /** Until the learner does something, the demo says which tab is first. */
  settled = false;
  private id = `nn-tabs-${++bars}`;
  private bar = make("div", { className: "nn-tab-bar" });

  /** `onChoice` is given the first panel of a tab that the learner has chosen. */
  constructor(
    private stage: HTMLElement,
    private onChoice: (panel: HTMLElement) => void,
  ) {
    this.bar.setAttribute("role", "tablist");
    this.bar.setAttribute("aria-label", "Parts of the figure");
    this.bar.onkeydown = (event) => this.move(event);
  }

  get possible(): boolean {
    return this.labels.length > 1;
  }

  /** Returns whether that changes what is on show. */
  choose(label: string | undefined): boolean {
    this.settled = true;
    if (label === undefined || label === this.chosen) return false;
    this.chosen = label;
    return this.shown;
  }

  show(shown: boolean): void {
    const { labels, panels } = this;
    this.shown = shown;
    this.bar.hidden = !shown;
    if (!this.settled || !labels.includes(this.chosen ?? "")) {
      this.chosen = (panels.find((panel) => "first" in panel.dataset) ?? panels[0])?.dataset.tab;
    }
    for (const panel of this.stage.querySelectorAll<HTMLElement>(".nn-panel")) {
      const label = shown ? panel.dataset.tab : undefined;
      panel.toggleAttribute("data-away", label !== undefined && label !== this.chosen);
      setAttributes(panel, {
        id: label && `${this.id}-panel-${panels.indexOf(panel)}`,
        role: label && "tabpanel",
        "aria-labelledby": label && `${this.id}-${labels.indexOf(label)}`,
      });
    }
    if (shown) this.drawBar(labels, panels);
  }

  private get panels(): HTMLElement[] {
    return [...this.stage.querySelectorAll<HTMLElement>(".nn-panel[data-tab]")];
  }

  private get labels(): string[] {
    return [...new Set(this.panels.map((panel) => panel.dataset.tab ?? ""))];
  }

  private drawBar(labels: string[], panels: HTMLElement[]): void {
    const { bar } = this;
    while (bar.children.length > labels.length) bar.lastElementChild?.remove();
    labels.forEach((label, index) => {
      const tab = bar.children[index] ?? bar.appendChild(make("button", { type: "button" }));
      const own = panels.filter((panel) => panel.dataset.tab === label);
      if (tab.textContent !== label) tab.textContent = label;
      (tab as HTMLElement).onclick = () => {
        if (this.choose(label)) this.onChoice(own[0] as HTMLElement);
      };
      setAttributes(tab, {
        id: `${this.id}-${index}`,
        role: "tab",
        tabindex: label === this.chosen ? "0" : "-1",
        "aria-selected": String(label === this.chosen),
        "aria-controls": own.map((panel) => panel.id).join(" "),
      });
    });
    // Tabs that change the main picture lead the whole figure. Others sit above their panels.
    const leading = panels.some((panel) => panel.matches(".main"));
    const grid = this.stage.querySelector(".nn-panels") as Element;
    const next = leading ? grid.querySelector(":scope > :not(.nn-tab-bar)") : panels[0];
    bar.classList.toggle("leading", leading);
    if (bar.nextElementSibling !== next) next?.before(bar);
  }

  private move(event: KeyboardEvent): void {
    const tabs = [...this.bar.children] as HTMLElement[];
    const step = STEPS[event.key];
    const ends: Record<string, number> = { Home: 0, End: -1 };
    const index = step ? tabs.indexOf(event.target as HTMLElement) + step : ends[event.key];
    if (index === undefined) return;
    event.preventDefault();
    const tab = tabs.at(index % tabs.length);
    tab?.click();
    tab?.focus();
  }
}

function setAttributes(element: Element, values: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
}
