/** `<nn-demo>`: carries events to Python and frames back. It knows no demo by name. */

import { DemoMemory, forgetDemos, someUnstored } from "./demo_memory";
import { explain } from "./faults";
import { toggleFullScreen } from "./full_screen";
import { listenToGestures } from "./gestures";
import { listenToControls, type Send } from "./inputs";
import { askBeforeLeaving } from "./leaving";
import { keyOf, linkedSettings, offerLink, withdrawLink } from "./links";
import { pageWasSwapped } from "./page_turns";
import { closest } from "./parts";
import { patchPanels } from "./patch";
import type { DemoEvent, Frame, Journal, Update } from "./protocol";
import { Python, PythonError } from "./python";
import { documentParsed, make, offerDownload } from "./site";
import { Supplies } from "./supplies";
import { percent } from "./words";
import { onNewTurn, workLoaded } from "./work/saved_work";
import { besideThePage } from "./workers";

const HOST = "site_tools.demos._host";
/** Once the learner has been still for this long, rough panels are drawn in full. */
const STILL_MS = 150;

/** How often a demo that follows another is drawn again, while that one plays. */
const FOLLOW_MS = 400;

interface Session {
  id: number;
  python: Python;
}

const demos = new Set<DemoElement>();
/** By place, the demos that could not be brought back. They stay open when their page is swapped. */
const atRisk = new Map<string, Session>();
let sessionCount = 0;
let shared: Python | undefined;

/** One Python serves every demo, and outlives the page when Material swaps in the next. */
export function demoPython(): Python {
  if (!shared || shared.stopped) {
    shared = new Python(besideThePage);
    shared.onProgress = () => {
      for (const demo of demos) demo.showProgress();
    };
  }
  return shared;
}

function storeDemos(): void {
  for (const demo of demos) demo.store();
}

addEventListener("pagehide", storeDemos);
addEventListener("visibilitychange", storeDemos); // a phone may drop a hidden page unannounced
askBeforeLeaving(() => {
  storeDemos();
  return atRisk.size > 0 || someUnstored();
});
onNewTurn(() => {
  forgetDemos();
  atRisk.clear();
  const python = shared;
  shared = undefined;
  for (const demo of demos) demo.startAfresh();
  python?.stop(new Error("The name has changed."));
});

const sight = new IntersectionObserver((entries) => {
  for (const entry of entries) (entry.target as DemoElement).setInSight(entry.isIntersecting);
});

export class DemoElement extends HTMLElement {
  private session?: Session;
  private queue: DemoEvent[] = [];
  /** Its page, and which of that page's demos it is. */
  private place = "";
  private memory?: DemoMemory;
  /** Whether this session has been given what the demo remembers. */
  private recalled = false;
  private followsOthers = false;
  private outOfDate = false;
  private supplies = new Supplies();
  private finishing?: number;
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
      else if (tool) toggleFullScreen(this, tool);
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
    if (atRisk.has(this.place)) this.session = undefined;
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
    if (this.outOfDate) this.followOthers();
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

  private open(): void {
    this.supplies.addNeedsOf(this);
    this.place = `${location.pathname}?${keyOf(this)}`;
    const left = atRisk.get(this.place);
    this.session =
      left?.python.stopped === false ? left : { id: ++sessionCount, python: demoPython() };
    this.recalled = false;
    if (!this.memory && linkedSettings(this) !== null) this.comeIntoView();
    this.setState("loading");
    this.exchange();
  }

  private async comeIntoView(): Promise<void> {
    await documentParsed;
    this.closest("details")?.toggleAttribute("open", true);
    this.scrollIntoView();
  }

  /** Brings the demo back as it was, then follows a new link. Both come before anything queued. */
  private async recall(session: Session): Promise<void> {
    await workLoaded;
    const first = !this.memory;
    this.memory ??= new DemoMemory(this.place, this.dataset.options ?? "");
    const { kept } = this.memory;
    const { journal, settings } = kept;
    const [link, events] = [linkedSettings(this), [] as DemoEvent[]];
    if (atRisk.get(this.place) === session) events.push({ kind: "redraw" }, { kind: "pause" });
    else if (journal?.length) {
      this.supplies.ask(kept.needs);
      await this.catchUp(session, journal);
    } else if (!journal && settings) events.push({ kind: "restore", settings });
    if (session !== this.session) return;
    if (first && link !== null && (link !== kept.link || openedByLink()))
      events.push({ kind: "link", link });
    kept.link = link;
    this.queue.unshift(...events);
    this.recalled = true;
  }

  private async catchUp(session: Session, journal: Journal): Promise<void> {
    await this.deliver(session);
    for (let done = 0; done < 1 && session === this.session; ) {
      const update = JSON.stringify(this.update(session.id, journal));
      done = Number(await session.python.call(HOST, "catch_up", [update]));
      this.showProgress(done);
    }
    this.showProgress();
  }

  private async deliver({ python }: Session): Promise<void> {
    await this.supplies.deliver(python, (share) => this.showProgress(share));
    if (this.hasAttribute("data-fetching")) this.showProgress();
  }

  private close(): void {
    const { session } = this;
    this.session = undefined;
    this.busy = this.playing = false;
    // If Python has stopped, there is nothing left to close.
    session?.python.call(HOST, "close", [session.id]).catch(() => {});
  }

  private send(event: DemoEvent, source?: HTMLElement, file?: File): void {
    if (source) this.supplies.addNeedsOf(source);
    if (event.kind === "file" && source && file) this.supplies.addFile(event, file, source);
    if (event.kind !== "pause") {
      this.toggleAttribute("data-used", true);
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
      await this.deliver(session);
      if (session !== this.session) return;
      const ask = () => session.python.call(HOST, "update", [this.takeUpdate(session.id)]);
      for (let reply: Promise<string> | undefined = ask(); reply; ) {
        const frame: Frame = JSON.parse(await reply);
        if (session !== this.session) return;
        this.playing = frame.playing;
        this.remember(frame, session);
        // After a slow frame, ask for the next first, so that Python works while the page paints.
        const slow = performance.now() - this.askedAt > 15;
        this.busy = slow && this.playing && this.inSight && !document.hidden && !this.queue.length;
        reply = this.busy ? ask() : undefined;
        this.show(frame);
      }
    } catch (error) {
      if (session === this.session) this.fail(error as Error);
    }
  }

  private update(id: number, events: Update["events"], seconds = 0): Update {
    const options = JSON.parse(this.dataset.options ?? "{}");
    return { id, demo: this.getAttribute("name") ?? "", options, events, seconds };
  }

  private takeUpdate(id: number): string {
    const now = performance.now();
    const seconds = this.playing ? Math.max(now - this.askedAt, 1) / 1000 : 0;
    [this.askedAt, this.outOfDate] = [now, false];
    return JSON.stringify(this.update(id, this.queue.splice(0), seconds));
  }

  private remember({ kept, link, follows_others }: Frame, session: Session): void {
    this.memory?.note(kept, [...this.supplies.asked]);
    if (link && this.memory) this.memory.kept.link = link;
    if (kept.at_risk) atRisk.set(this.place, session);
    else atRisk.delete(this.place);
    this.followsOthers = follows_others;
    if (follows_others) return;
    for (const other of demos) {
      if (!other.followsOthers || other.outOfDate) continue;
      other.outOfDate = true;
      setTimeout(() => other.followOthers(), FOLLOW_MS);
    }
  }

  private followOthers(): void {
    if (this.outOfDate && this.inSight) this.exchange();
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
    setText(this.child("[role=alert]"), frame.problem);
    if (this.dataset.state !== "live") this.setState("live");
    this.toggleAttribute("data-playing", frame.playing);
    this.toggleAttribute("data-busy", this.busy);
    this.showHistory(frame);
    for (const { name, text } of frame.downloads) offerDownload(name, text);
    if (frame.link) offerLink(this, frame, this.child(this.linkPlace));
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
    atRisk.delete(this.place);
    // The journal may be what it failed on.
    if (this.memory && !this.recalled && error instanceof PythonError)
      this.memory.kept.journal = null;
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

/** And not reloaded, or come back to. */
function openedByLink(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "navigate" && !pageWasSwapped();
}
