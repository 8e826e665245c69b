/** `<nn-demo>`: carries events to Python and frames back. It knows no demo by name. */

import { DownloadError } from "../python/assets";
import { mayHaveToAsk } from "../python/consent";
import type { DemoEvent, Frame } from "../python/protocol";
import { askBeforeLeaving } from "../shared/leaving";
import { closest } from "../shared/parts";
import { documentParsed, make, offerDownload } from "../shared/site";
import { percent } from "../shared/words";
import { onNewTurn, workLoaded } from "../work/saved_work";
import { explain, explainRefusal } from "./faults";
import { listenToGestures } from "./gestures";
import { listenToControls, type Send } from "./inputs";
import { keyOf, linkedSettings, offerLink, withdrawLink } from "./links";
import { DemoMemory, demosAtRisk, forgetDemos, heldOpen } from "./memory";
import { offerPython } from "./offer";
import { patchPanels } from "./patch";
import { DemoSession, hasDemoPython, loading, stopDemoPython } from "./session";
import type { StageElement } from "./stage";
import { Supplies } from "./supplies";

/** Once the learner has been still for this long, rough panels are drawn in full. */
const STILL_MS = 150;
/** How often a demo that follows another is drawn again, while that one plays. */
const FOLLOW_MS = 400;

const demos = new Set<DemoElement>();

loading.addEventListener("progress", () => {
  for (const demo of demos) demo.showProgress();
});

function storeDemos(): void {
  for (const demo of demos) demo.store();
}

addEventListener("pagehide", storeDemos);
addEventListener("visibilitychange", storeDemos); // a phone may drop a hidden page unannounced
askBeforeLeaving(() => {
  storeDemos();
  return demosAtRisk();
});
onNewTurn(() => {
  forgetDemos();
  stopDemoPython();
  for (const demo of demos) demo.startAfresh();
});

const sight = new IntersectionObserver((entries) => {
  for (const entry of entries) (entry.target as DemoElement).setInSight(entry.isIntersecting);
});

export class DemoElement extends HTMLElement {
  private session?: DemoSession;
  private queue: DemoEvent[] = [];
  /** Its page, and which of that page's demos it is. */
  private place = "";
  private memory?: DemoMemory;
  /** Whether this session has been given what the demo remembers. */
  private recalled = false;
  private followsOthers = false;
  private following?: number;
  private supplies = new Supplies();
  private finishing?: number;
  /** Why the last action was not carried out. */
  private refusal = "";
  private linkPlace = ".nn-panels";
  private busy = false;
  private playing = false;
  private inSight = false;
  private askedAt = 0;

  constructor() {
    super();
    const send: Send = (...details) => this.send(...details);
    listenToControls(this, send);
    listenToGestures(this, send);
    this.addEventListener("click", (event) => {
      const way = closest<HTMLElement>(event, "[data-history]")?.dataset.history;
      if (way === "undo" || way === "redo") send({ kind: way });
      const tool = closest<HTMLElement>(event, ".nn-tool");
      this.linkPlace = tool ? ".nn-demo-head" : ".nn-panels";
      if (tool?.dataset.icon === "link") send({ kind: "press", name: "share", arguments: [] });
    });
  }

  connectedCallback(): void {
    demos.add(this);
    sight.observe(this);
    this.open();
  }

  disconnectedCallback(): void {
    demos.delete(this);
    sight.unobserve(this);
    this.store();
    if (heldOpen.has(this.place)) this.session = undefined;
    this.close();
  }

  store(): void {
    this.memory?.store();
  }

  startAfresh(): void {
    [this.memory, this.queue, this.supplies] = [undefined, [], new Supplies()];
    for (const box of this.querySelectorAll("textarea")) box.value = "";
    withdrawLink(this);
    this.close();
    this.open();
  }

  setInSight(inSight: boolean): void {
    this.inSight = inSight;
    this.playOn();
  }

  /** Python's progress, or with a `share`, that of the demo's data. */
  showProgress(share?: number): void {
    const progress = share ?? this.session?.python.progress ?? 0;
    this.toggleAttribute("data-fetching", share !== undefined);
    this.style.setProperty("--progress", String(progress));
    const label = this.querySelector(".nn-demo-progress");
    const words =
      progress < 1 || share !== undefined ? `Loading ${percent(progress)}` : "Starting Python";
    if (label)
      label.textContent = this.matches("[data-state=loading], [data-fetching]") ? words : "";
  }

  private get options(): string {
    return this.dataset.options ?? "{}";
  }

  private get stage(): StageElement {
    return this.parentElement as StageElement;
  }

  private async open(): Promise<void> {
    if (!this.memory && linkedSettings(this) !== null) this.comeIntoView();
    if (!hasDemoPython() && mayHaveToAsk("first")) {
      await offerPython(this);
      if (!this.isConnected || this.session) return;
    }
    this.supplies.addNeedsOf(this);
    this.place = `${location.pathname.replace(/index\.html$/, "")}?${keyOf(this)}`;
    const left = heldOpen.get(this.place);
    this.session =
      left?.python.stopped === false
        ? left
        : new DemoSession(this.getAttribute("name") ?? "", this.options);
    this.recalled = false;
    this.setState("loading");
    this.exchange();
  }

  private async comeIntoView(): Promise<void> {
    await documentParsed;
    this.closest("details")?.toggleAttribute("open", true);
    this.toggleAttribute("data-used", true);
    this.stage.fitAfresh();
    this.scrollIntoView();
  }

  /** What the demo remembers comes before anything that has been queued since. */
  private async recall(session: DemoSession): Promise<void> {
    await workLoaded;
    this.memory ??= new DemoMemory(this.place, this.options);
    const { memory } = this;
    this.supplies.ask(memory.needs);
    await this.deliver(session);
    const events = await memory.recall(session, linkedSettings(this), (done) =>
      this.showProgress(done),
    );
    if (session !== this.session) return;
    this.queue.unshift(...events);
    this.recalled = true;
  }

  private async deliver({ python }: DemoSession): Promise<void> {
    await this.supplies.deliver(python, (share) => this.showProgress(share));
    if (this.hasAttribute("data-fetching")) this.showProgress();
  }

  /** A live demo outlasts a failed download. Actions queued since may count on it, so they go too. */
  private goWithout(session: DemoSession, error: unknown): void {
    const isLive = session === this.session && this.dataset.state === "live";
    if (!isLive || !(error instanceof DownloadError)) throw error;
    this.supplies.withdraw(session.python);
    this.queue = this.queue.filter(({ kind }) => kind !== "press" && kind !== "file");
    this.refusal = explainRefusal(error);
    this.showProgress();
  }

  private close(): void {
    this.refusal = "";
    this.session?.close();
    this.session = undefined;
    this.busy = this.playing = false;
  }

  private send(event: DemoEvent, source?: HTMLElement, file?: File): void {
    if (source) this.supplies.addNeedsOf(source);
    if (event.kind === "file" && source && file) this.supplies.addFile(event, file, source);
    if (event.kind !== "pause") {
      this.toggleAttribute("data-used", true);
      this.refusal = "";
      this.stage.noteUse(event);
      withdrawLink(this);
      for (const other of demos) if (other !== this && other.playing) other.send({ kind: "pause" });
    }
    // Only the newest value of a control matters. Actions and pen strokes all count.
    const last = this.queue.at(-1);
    if (event.kind === "set" && last?.kind === "set" && last.name === event.name) this.queue.pop();
    this.queue.push(event);
    this.exchange();
  }

  /** Send what is queued, and show the frame that comes back. One is in flight at a time. */
  private async exchange(): Promise<void> {
    const { session } = this;
    if (this.busy || !session) return;
    clearTimeout(this.finishing);
    this.busy = true;
    this.toggleAttribute("data-busy", true);
    try {
      await Promise.all([session.python.ready, documentParsed]);
      if (session === this.session && !this.recalled) await this.recall(session);
      await this.deliver(session).catch((error) => this.goWithout(session, error));
      if (session !== this.session) return;
      for (let reply: Promise<Frame> | undefined = this.ask(session); reply; ) {
        const frame: Frame = await reply;
        if (session !== this.session) return;
        this.playing = frame.playing;
        this.memory?.note(frame.kept, session, [...this.supplies.asked]);
        // After a slow frame, ask for the next first, so that Python works while the page paints.
        const slow = performance.now() - this.askedAt > 15;
        this.busy = slow && this.playing && this.inSight && !document.hidden && !this.queue.length;
        reply = this.busy ? this.ask(session) : undefined;
        this.show(frame);
      }
    } catch (error) {
      if (session === this.session) this.fail(error as Error);
    }
  }

  private ask(session: DemoSession): Promise<Frame> {
    const now = performance.now();
    const seconds = this.playing ? Math.max(now - this.askedAt, 1) / 1000 : 0;
    this.askedAt = now;
    return session.update(this.queue.splice(0), seconds);
  }

  private drawAgainSoon(): void {
    this.following ??= window.setTimeout(() => {
      this.following = undefined;
      if (this.busy) this.drawAgainSoon();
      else this.exchange();
    }, FOLLOW_MS);
  }

  private show(frame: Frame): void {
    const waiting = new Set(
      this.queue.flatMap((event) => (event.kind === "set" ? event.name : [])),
    );
    patchPanels(this.child(".nn-panels"), frame, (name) => waiting.has(name));
    const status = this.child("[role=status]");
    // A screen reader cannot keep up with a demo that is playing. It hears where it stops.
    status.setAttribute("aria-live", frame.playing ? "off" : "polite");
    setText(status, frame.status);
    setText(this.child("[role=alert]"), this.refusal || frame.problem);
    if (this.dataset.state !== "live") this.setState("live");
    this.toggleAttribute("data-playing", frame.playing);
    this.toggleAttribute("data-busy", this.busy);
    this.showHistory(frame);
    this.followsOthers = frame.follows_others;
    for (const other of demos)
      if (other.followsOthers && !this.followsOthers) other.drawAgainSoon();
    for (const { name, text } of frame.downloads) offerDownload(name, text);
    if (frame.link) offerLink(this, frame, this.child(this.linkPlace));
    if (!this.queue.length) this.stage.showAnswer();
    if (this.queue.length) this.exchange();
    else if (frame.playing) this.playOn();
    else if (frame.rough) this.finishing = window.setTimeout(() => this.exchange(), STILL_MS);
  }

  private showHistory({ can_undo, can_redo }: Frame): void {
    const [undo, redo] = this.querySelectorAll<HTMLElement>("[data-history]");
    if (!undo || !redo) return;
    const focused = document.activeElement;
    [undo.hidden, redo.hidden] = [!can_undo, !can_redo];
    if (focused === undo && !can_undo) redo.focus();
    if (focused === redo && !can_redo) undo.focus();
  }

  private playOn(): void {
    if (!this.playing || !this.inSight || this.busy) return;
    requestAnimationFrame(() => this.playing && this.exchange());
  }

  private fail(error: Error): void {
    console.warn(error);
    heldOpen.delete(this.place);
    this.close();
    this.setState("error");
    const retry = make("button", {
      className: "nn-button primary",
      textContent: "Retry",
      onclick: () => {
        for (const demo of demos) if (demo.dataset.state === "error") demo.open();
      },
    });
    const show = () => this.child("[role=alert]").replaceChildren(explain(error), retry);
    documentParsed.then(show);
  }

  private setState(state: "loading" | "live" | "error"): void {
    if (this.dataset.state === "error") this.child("[role=alert]").replaceChildren();
    this.dataset.state = state;
    if (state !== "loading") this.dispatchEvent(new Event("nn-settled", { bubbles: true }));
    this.showProgress();
  }

  private child(selector: string): Element {
    return this.querySelector(`:scope > ${selector}`) as Element;
  }
}

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
