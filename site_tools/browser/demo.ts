/** `<nn-demo>`: carries events to Python and frames back. It knows no demo by name. */

import { explain } from "./faults";
import { toggleFullScreen } from "./full_screen";
import { listenToGestures } from "./gestures";
import { listenToControls, type Send } from "./inputs";
import { linkedSettings, offerLink, withdrawLink } from "./links";
import { closest } from "./parts";
import { patchPanels } from "./patch";
import type { DemoEvent, Frame, Settings, Update } from "./protocol";
import { Python } from "./python";
import { documentParsed, make, offerDownload } from "./site";
import { Supplies } from "./supplies";
import { percent } from "./words";
import { besideThePage } from "./workers";

const HOST = "site_tools.demos._host";
/** Once the learner has been still for this long, rough panels are drawn in full. */
const STILL_MS = 150;

const demos = new Set<DemoElement>();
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

const sight = new IntersectionObserver((entries) => {
  for (const entry of entries) (entry.target as DemoElement).setInSight(entry.isIntersecting);
});

export class DemoElement extends HTMLElement {
  private session?: { id: number; python: Python };
  private queue: DemoEvent[] = [];
  private settings?: Settings;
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
    this.close();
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

  private open(): void {
    this.supplies.addNeedsOf(this);
    this.session = { id: ++sessionCount, python: demoPython() };
    if (this.settings) this.queue.unshift({ kind: "restore", settings: this.settings });
    else this.followLink();
    this.setState("loading");
    this.exchange();
  }

  private followLink(): void {
    const link = linkedSettings(this);
    if (link === null) return;
    this.queue.unshift({ kind: "link", link });
    documentParsed.then(() => {
      this.closest("details")?.toggleAttribute("open", true);
      this.scrollIntoView();
    });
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
      await this.supplies.deliver(session.python, (share) => this.showProgress(share));
      if (this.hasAttribute("data-fetching")) this.showProgress();
      if (session !== this.session) return;
      const ask = () => session.python.call(HOST, "update", [this.takeUpdate(session.id)]);
      for (let reply: Promise<string> | undefined = ask(); reply; ) {
        const frame: Frame = JSON.parse(await reply);
        if (session !== this.session) return;
        this.playing = frame.playing;
        this.settings = frame.settings;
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

  private takeUpdate(id: number): string {
    const now = performance.now();
    const update: Update = {
      id,
      demo: this.getAttribute("name") ?? "",
      options: JSON.parse(this.dataset.options ?? "{}"),
      events: this.queue.splice(0),
      seconds: this.playing ? Math.max(now - this.askedAt, 1) / 1000 : 0,
    };
    this.askedAt = now;
    return JSON.stringify(update);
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
    for (const { name, text } of frame.downloads) offerDownload(name, text);
    if (frame.link) offerLink(this, frame.link, this.child(this.linkPlace));
    if (this.queue.length) this.exchange();
    else if (frame.playing) this.playOn();
    else if (frame.rough) this.finishing = window.setTimeout(() => this.exchange(), STILL_MS);
  }

  private playOn(): void {
    if (!this.playing || !this.inSight || this.busy) return;
    requestAnimationFrame(() => this.playing && this.exchange());
  }

  private fail(error: Error): void {
    console.warn(error);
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
