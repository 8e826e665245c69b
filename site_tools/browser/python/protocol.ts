/** The messages between the page and the worker. */

export type PythonPart = "wasm" | "stdlib" | "numpy" | "course";
/** The modules that only some demos, or only learners' code, need. Each file is a whole part. */
export type LaterParts = "later" | `demo/${string}`;
export type TeacherPage = "class_page" | "check_page";
type Script = "worker" | "unpacker" | "decoder" | "editor" | TeacherPage;
export type AssetName = PythonPart | LaterParts | Script | `data/${string}`;

/** As in runtime/data.py. The worker runs this data file. */
export const FAST_PRODUCT = "fast-product.js";

export type Settings = Record<string, string | number | boolean>;
export type Point = [number, number];

/** What a learner did. runtime/events.py and runtime/history.py act on these. */
export type DemoEvent =
  | { kind: "set"; name: string; value: string | number | boolean }
  | { kind: "drag"; name: string; value: number }
  | { kind: "shift"; name: string; steps: number }
  | { kind: "press"; name: string; arguments: unknown[] }
  | { kind: "file"; name: string; file: string; size: number; path: string }
  | { kind: "restore"; settings: Settings }
  | { kind: "link"; link: string }
  | { kind: "pause" | "undo" | "redo" | "redraw" };

/** From runtime/journal.py. Only Python looks inside its entries. */
export type Journal = unknown[];

/** What is needed to bring a demo back. */
export interface Kept {
  settings: Settings;
  /** Where the journal has changed from, and its entries from there. Null if there is none. */
  changes: [number, Journal] | null;
  /** Whether some work could not be brought back. */
  at_risk: boolean;
}

export interface Update {
  id: number;
  demo: string;
  options: Settings;
  events: DemoEvent[] | Journal;
  /** How long the demo has played since its last frame. */
  seconds: number;
}

export interface Frame {
  order: string[];
  /** Only the panels that changed. */
  panels: Record<string, string>;
  status: string;
  problem: string;
  playing: boolean;
  /** Some panels were drawn in a hurry. A frame with no events finishes them. */
  rough: boolean;
  settings: Settings;
  downloads: { name: string; text: string }[];
  /** Packed settings, if the learner has just asked for a link. */
  link: string;
  missing_from_link: string;
  kept: Kept;
  can_undo: boolean;
  can_redo: boolean;
  /** Its view shows something that another demo changes. */
  follows_others: boolean;
}

export interface Limits {
  seconds: number;
  bytes: number;
}

type Part = { kind: "part"; name: PythonPart; content: ArrayBuffer };

export type ToWorker =
  | { kind: "file"; path: string; bytes: ArrayBuffer }
  /** With a `home`, it may fetch later parts from there for itself. */
  | { kind: "decoder"; bytes: ArrayBuffer; home?: string }
  | { kind: "packed"; name: PythonPart; pieces: string[] }
  | Part
  | { kind: "later"; file: string; piece: string }
  | {
      kind: "call";
      call: number;
      module: string;
      method: string;
      arguments: unknown[];
      limits?: Limits;
      /** Python gets this many more arguments: functions that send text while the call runs. */
      channels?: number;
    };

export type FromWorker =
  | Part
  | { kind: "ready" }
  | { kind: "fetched"; file: string }
  | { kind: "lacks"; call: number; file: string }
  | { kind: "failed"; reason: string }
  | { kind: "message"; call: number; channel: number; value: string }
  | { kind: "result"; call: number; value: string }
  | { kind: "raised"; call: number; reason: string };
