/** Dragging and drawing, by pointer or by keyboard. drawing/gestures.py marks what takes them. */

import type { Point } from "../python/protocol";
import { closest } from "../shared/parts";
import type { Send } from "./inputs";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const TAKES_POINTER = "[data-drag], [data-pen]";
const PEN_STEPS_ACROSS = 28;
const TAP_PIXELS = 6;
const HOLD_MS = 400;

/** A slider's name, its value now, and how much it changes for each unit of the figure. */
type Drags = Partial<Record<"across" | "up", [string, number, number]>>;

type OnMove = (move: PointerEvent) => void;

/** A tap draws, and so does a finger that waits or sets off sideways. Any other scrolls the page. */
class Swipe {
  private drawing?: boolean;
  private draw?: OnMove;

  constructor(
    private down: PointerEvent,
    private startStroke: () => OnMove,
  ) {}

  draws({ clientX, clientY }: Touch | PointerEvent, time: number): boolean {
    const [across, down] = [clientX - this.down.clientX, clientY - this.down.clientY].map(
      Math.abs,
    ) as Point;
    if (time - this.down.timeStamp > HOLD_MS) this.drawing ??= true;
    if (Math.hypot(across, down) > TAP_PIXELS) this.drawing ??= across > down;
    return this.drawing ?? false;
  }

  move(event: PointerEvent): void {
    if (!this.draws(event, event.timeStamp)) return;
    this.draw ??= this.startStroke();
    this.draw(event);
  }

  lift(): void {
    if (this.drawing !== false) this.draw ??= this.startStroke();
  }
}

export function listenToGestures(root: HTMLElement, send: Send): void {
  /** A finger on a pad that scrolls, until it is known whether it draws. */
  let undecided: Swipe | undefined;
  // Safari ignores touch-action on the parts of an SVG, and would scroll the page instead.
  root.addEventListener(
    "touchstart",
    (event) =>
      closest(event, `:is(${TAKES_POINTER}):not([data-scrolls])`) && event.preventDefault(),
    { passive: false },
  );
  root.addEventListener(
    "touchmove",
    (event) =>
      event.touches[0] &&
      undecided?.draws(event.touches[0], event.timeStamp) &&
      event.preventDefault(),
    { passive: false },
  );

  root.addEventListener("pointerdown", (down) => {
    const mark = closest<SVGGraphicsElement>(down, TAKES_POINTER);
    undecided = undefined;
    if (!mark || down.button !== 0) return;
    down.preventDefault();
    mark.focus({ preventScroll: true });
    if (mark.dataset.drag) follow(root, down, drag(mark, down, send));
    else if (down.pointerType !== "touch" || !("scrolls" in mark.dataset)) {
      follow(root, down, stroke(mark, down, send));
    } else {
      const swipe = new Swipe(down, () => stroke(mark, down, send));
      follow(
        root,
        down,
        (move) => swipe.move(move),
        () => swipe.lift(),
      );
      undecided = swipe;
    }
  });

  const keyboardPen = new KeyboardPen(root, send);
  root.addEventListener("keydown", (event) => {
    const mark = closest<SVGGraphicsElement>(event, TAKES_POINTER);
    if (!mark) return;
    const used = mark.dataset.drag ? shift(mark, event, send) : keyboardPen.press(mark, event.key);
    if (used) event.preventDefault();
  });
}

/** The root holds the pointer, because a redraw may replace the mark that was grabbed. */
function follow(root: HTMLElement, down: PointerEvent, onMove: OnMove, onLift = () => {}): void {
  const done = new AbortController();
  const listen = (type: "pointermove" | "pointerup" | "pointercancel", then: OnMove) =>
    root.addEventListener(type, (event) => event.pointerId === down.pointerId && then(event), {
      signal: done.signal,
    });
  root.setPointerCapture(down.pointerId);
  listen("pointermove", onMove);
  listen("pointerup", () => {
    done.abort();
    onLift();
  });
  listen("pointercancel", () => done.abort());
}

function drag(mark: SVGGraphicsElement, down: PointerEvent, send: Send) {
  const { across, up }: Drags = JSON.parse(mark.dataset.drag ?? "");
  // Not getScreenCTM, which in some browsers misses the enlargement of a full-screen demo.
  const figure = mark.closest(".nn-figure > svg") as SVGSVGElement;
  const zoom = figure.getBoundingClientRect().width / figure.viewBox.baseVal.width;
  return (move: PointerEvent) => {
    for (const [slider, pixels] of [
      [across, move.clientX - down.clientX],
      [up, down.clientY - move.clientY],
    ] as const) {
      if (!slider) continue;
      const [name, start, rate] = slider;
      send({ kind: "drag", name, value: start + (pixels / zoom) * rate });
    }
  };
}

function shift(mark: SVGElement, event: KeyboardEvent, send: Send): boolean {
  const arrow = ARROWS[event.key];
  const { across, up }: Drags = JSON.parse(mark.dataset.drag ?? "");
  const slider = arrow && (arrow[0] ? (across ?? up) : (up ?? across));
  if (!arrow || !slider) return false;
  const steps = (arrow[0] + arrow[1]) * Math.sign(slider[2]) * (event.shiftKey ? 5 : 1);
  send({ kind: "shift", name: slider[0], steps });
  return true;
}

/** `shares` run from 0 to 1, rightwards and upwards across the pad. */
function ink(pad: SVGElement, shares: Point, starts: boolean, send: Send): void {
  const [x0, x1, y0, y1] = JSON.parse(pad.dataset.extent ?? "");
  const point = [x0 + clamp(shares[0]) * (x1 - x0), y0 + clamp(shares[1]) * (y1 - y0)];
  send({ kind: "press", name: pad.dataset.pen ?? "", arguments: [point, starts] });
}

function stroke(pad: SVGGraphicsElement, down: PointerEvent, send: Send) {
  const box = pad.getBoundingClientRect();
  const draw = ({ clientX, clientY }: PointerEvent, starts = false) =>
    ink(pad, [(clientX - box.left) / box.width, (box.bottom - clientY) / box.height], starts, send);
  draw(down, true);
  return (move: PointerEvent) => {
    // A browser merges the moves within a frame, which would cut the corners off a quick stroke.
    const merged = move.getCoalescedEvents?.() ?? [];
    for (const each of merged.length ? merged : [move]) draw(each);
  };
}

class KeyboardPen {
  private at: Point = [0.5, 0.5];
  private down = false;
  private cursor = Object.assign(document.createElement("i"), { className: "nn-pen" });

  constructor(
    private root: HTMLElement,
    private send: Send,
  ) {
    root.addEventListener("focusout", () => {
      this.down = false;
      this.cursor.remove();
    });
  }

  press(pad: SVGGraphicsElement, key: string): boolean {
    const arrow = ARROWS[key];
    if (arrow) {
      const [x, y] = this.at;
      this.at = [clamp(x + arrow[0] / PEN_STEPS_ACROSS), clamp(y + arrow[1] / PEN_STEPS_ACROSS)];
    } else if (key === " " || key === "Enter") this.down = !this.down;
    else return false;
    if (this.down) ink(pad, this.at, !arrow, this.send);

    const [box, origin] = [pad.getBoundingClientRect(), this.root.getBoundingClientRect()];
    this.cursor.style.left = percent(box.left - origin.left + this.at[0] * box.width, origin.width);
    this.cursor.style.top = percent(
      box.bottom - origin.top - this.at[1] * box.height,
      origin.height,
    );
    this.cursor.classList.toggle("down", this.down);
    this.root.append(this.cursor);
    return true;
  }
}

const clamp = (share: number) => Math.min(Math.max(share, 0), 1);
const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
