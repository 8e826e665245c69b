/** `<nn-keep>`: the choices of what to keep on this device, and how far each has got. */

import { listenToButtons, slot } from "../shared/parts";
import { documentParsed, make } from "../shared/site";
import { canInstall, install } from "./install";
import { faultWords, OBSTACLES, type Stage, sizeWords, stageOf, summary } from "./keep_words";
import type { ChoiceStatus, Order, Status } from "./messages";
import { obstacle, tell } from "./register";
import { COURSE } from "./release";

const POLL_MS = { busy: 300, idle: 2000 };
const RETRY_MS = 10_000;
const ACTIONS = {
  offered: { name: "keep", label: "Keep" },
  fetching: { name: "pause", label: "Pause" },
  stopped: { name: "retry", label: "Try again" },
  kept: { name: "ask", label: "Remove" },
} satisfies Record<Stage, object>;

/** A live region is read out whenever it is written to. */
function say(element: Element | null, words: string): void {
  if (element && element.textContent !== words) element.textContent = words;
}

export class KeepElement extends HTMLElement {
  private timer?: number;
  private orders = 0;
  private lastTried = 0;
  private toRemove = "";

  async connectedCallback(): Promise<void> {
    await documentParsed;
    if (obstacle) return this.showObstacle(obstacle);
    const choiceOf = (button: Element) => button.closest("li")?.dataset.choice ?? COURSE;
    const dialog = this.querySelector("dialog") as HTMLDialogElement;
    listenToButtons(this, {
      keep: (button) => {
        // The promise covers saved work too. Without it, a browser short of room erases both.
        navigator.storage?.persist?.().catch(() => false);
        this.send({ kind: "keep", choice: choiceOf(button) });
      },
      pause: (button) => this.send({ kind: "pause", choice: choiceOf(button) }),
      retry: () => this.send({ kind: "retry" }),
      ask: (button) => {
        this.toRemove = choiceOf(button);
        slot(dialog, "course").hidden = this.toRemove !== COURSE;
        slot(dialog, "extra").hidden = this.toRemove === COURSE;
        dialog.showModal();
      },
      remove: () => {
        dialog.close();
        this.send({ kind: "remove", choice: this.toRemove });
      },
      cancel: () => dialog.close(),
      install: () => install(),
    });
    this.send({ kind: "status" });
  }

  disconnectedCallback(): void {
    clearTimeout(this.timer);
  }

  private async send(order: Order): Promise<void> {
    const number = ++this.orders;
    const after = (ms: number, next: Order) => {
      clearTimeout(this.timer);
      if (this.isConnected) this.timer = window.setTimeout(() => this.send(next), ms);
    };
    if (order.kind !== "status") this.lastTried = Date.now();
    after(RETRY_MS, { kind: "status" }); // a worker that is stopped or replaced never replies
    const status = await tell(order).catch(() => undefined);
    if (number !== this.orders) return;
    if (!status?.choices.length) {
      return this.showObstacle(status || !navigator.onLine ? "unlisted" : "browser");
    }
    this.show(status);
    const unfinished = status.choices.some(({ chosen, kept }) => chosen && !kept);
    const dropped = status.fault ? status.fault.kind === "cut" : unfinished && !status.working;
    const retry = dropped && Date.now() - this.lastTried > RETRY_MS;
    after(POLL_MS[status.working ? "busy" : "idle"], { kind: retry ? "retry" : "status" });
  }

  private showObstacle(kind: keyof typeof OBSTACLES): void {
    this.dataset.state = "unable";
    say(this.querySelector("[role=status]"), OBSTACLES[kind]);
  }

  private show(status: Status): void {
    this.dataset.state = "ready";
    for (const row of this.querySelectorAll<HTMLElement>("[data-choice]")) {
      row.hidden = !status.choices.some(({ name }) => name === row.dataset.choice);
    }
    for (const choice of status.choices) this.showChoice(choice, stageOf(choice, status));
    say(this.querySelector("[role=status]"), summary(status));
    say(this.querySelector("[role=alert]"), status.fault ? faultWords(status.fault, status) : "");
    const rowOffersRetry = this.querySelector("[data-stage=stopped]") !== null;
    slot(this, "retry").hidden = !status.fault || rowOffersRetry;
    slot(this, "install").hidden = !canInstall();
  }

  private showChoice(choice: ChoiceStatus, stage: Stage): void {
    const row = this.rowFor(choice.name);
    const [action, remove] = row.querySelectorAll("button");
    const [bar, isCourse] = [row.querySelector("progress"), choice.name === COURSE];
    if (!action || !remove || !bar) return;
    row.dataset.stage = stage;
    Object.assign(bar, { max: choice.bytes, value: choice.arrived });
    say(slot(row, "size"), sizeWords(choice, stage));
    // One button takes each part in turn, so that it keeps the keyboard's focus.
    const { name, label } = ACTIONS[stage];
    action.name = name;
    say(action, isCourse && stage === "offered" ? "Keep the course on this device" : label);
    action.classList.toggle("primary", stage === "stopped" || (isCourse && stage === "offered"));
    say(remove, stage === "offered" ? "Remove what is here" : "Remove");
    remove.hidden =
      stage !== "stopped" && (stage !== "offered" || choice.arrived < choice.bytes / 20);
  }

  /** The page describes the choices that it knows of. Any other goes by its file's name. */
  private rowFor(name: string): HTMLElement {
    let row = this.querySelector<HTMLElement>(`[data-choice="${CSS.escape(name)}"]`);
    if (!row) {
      row = make("li", {}, make("strong", {}, name), make("span"));
      row.dataset.choice = name;
      this.querySelector("ul")?.append(row);
    }
    if (row.querySelector("progress")) return row;
    const size = make("span", { className: "nn-keep-size" });
    size.dataset.slot = "size";
    const bar = make("progress");
    const buttons = make(
      "div",
      { className: "nn-row" },
      make("button", { className: "nn-button" }),
      make("button", { className: "nn-button", name: "ask" }),
    );
    buttons.setAttribute("role", "group");
    for (const part of [bar, buttons]) {
      part.setAttribute("aria-label", row.firstElementChild?.textContent ?? name);
    }
    row.append(size, bar, buttons);
    return row;
  }
}
