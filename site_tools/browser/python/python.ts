/** The page's end of a worker that runs Python. */

import { download } from "./assets";
import { unpacked } from "./bytes";
import type { FromWorker, Limits, PythonPart } from "./protocol";
import type { RunningWorker, Spawn } from "./workers";

/** In the order that the worker needs them. */
const PARTS: PythonPart[] = ["wasm", "stdlib", "numpy", "course"];
/** Pyodide hangs, rather than failing, when it cannot start. */
const START_LIMIT_MS = 120_000;

/** Python raised an exception, but is still running. */
export class PythonError extends Error {}

type Waiter<T> = { resolve(value: T): void; reject(error: Error): void };
type Listener = (text: string) => void;

export class Python {
  /** How much has been downloaded, from 0 to 1. */
  progress = 0;
  onProgress = () => {};
  stopped = false;
  readonly ready: Promise<void>;
  private started = false;
  private starting!: Waiter<void>;
  private worker?: RunningWorker;
  private timer?: number;
  private calls = new Map<number, Waiter<string> & { listeners: Listener[] }>();
  private callCount = 0;
  private dataFiles = new Set<string>();

  constructor(private spawn: Spawn) {
    this.ready = new Promise((resolve, reject) => {
      this.starting = { resolve, reject };
    });
    this.ready.catch(() => {}); // it may fail before anything is waiting for it
    this.start().catch((error) => this.stop(error));
  }

  /** Call a function in a Python module. Calls are answered in order. */
  async call(
    module: string,
    method: string,
    values: unknown[],
    limits?: Limits,
    listeners: Listener[] = [],
  ): Promise<string> {
    // Without a wait, the worker has its task before the caller goes on to anything slow.
    if (!this.started) await this.ready;
    return new Promise((resolve, reject) => {
      if (this.stopped) return reject(new Error("Python has stopped."));
      const call = ++this.callCount;
      this.calls.set(call, { resolve, reject, listeners });
      this.worker?.send({
        kind: "call",
        call,
        module,
        method,
        arguments: values,
        limits,
        channels: listeners.length,
      });
    });
  }

  async putFile(path: string, bytes: ArrayBuffer): Promise<void> {
    await this.ready;
    this.worker?.send({ kind: "file", path, bytes }, [bytes]);
  }

  /** Fetch any of these data files that this Python does not have yet. */
  async provide(names: string[], onProgress: (share: number) => void): Promise<void> {
    const missing = names.filter((name) => !this.dataFiles.has(name));
    const total = missing.flatMap((name) => ASSETS[`data/${name}`]).length;
    let arrived = 0;
    if (total) onProgress(0);
    await Promise.all(
      missing.map(async (name) => {
        const pieces = await download(`data/${name}`, () => onProgress(++arrived / total));
        await this.putFile(`/data/${name}`, await unpacked(pieces));
        this.dataFiles.add(name);
      }),
    );
  }

  stop(reason: Error): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.worker?.stop();
    for (const waiter of [this.starting, ...this.calls.values()]) waiter.reject(reason);
    this.calls.clear();
  }

  private async start(): Promise<void> {
    const total = [...PARTS, "worker" as const].flatMap((name) => ASSETS[name]).length;
    let arrived = 0;
    const count = () => {
      this.progress = ++arrived / total;
      this.onProgress();
    };
    const worker = this.spawn((message) => this.receive(message));
    this.worker = worker;
    const running = download("worker", count).then((code) => worker.send(code.join("")));
    await Promise.all(
      PARTS.map(async (name) => {
        const [pieces] = await Promise.all([download(name, count), running]);
        if (name === "wasm") return worker.send({ kind: "part", name, content: pieces });
        // The worker is busy with the wasm, which it needs first, so the page unpacks the rest.
        const content = await unpacked(pieces);
        worker.send({ kind: "part", name, content }, [content]);
      }),
    );
    if (this.stopped) return;
    this.timer = window.setTimeout(
      () => this.stop(new Error("It took too long to start.")),
      START_LIMIT_MS,
    );
    await this.ready;
    this.started = true;
    clearTimeout(this.timer);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "ready") this.starting.resolve();
    else if (message.kind === "failed") this.stop(new Error(message.reason));
    else if (message.kind === "message") {
      try {
        this.calls.get(message.call)?.listeners[message.channel]?.(message.value);
      } catch (error) {
        this.stop(error as Error); // a listener has refused what it was sent
      }
    } else {
      const waiter = this.calls.get(message.call);
      this.calls.delete(message.call);
      if (message.kind === "result") waiter?.resolve(message.value);
      else waiter?.reject(new PythonError(message.reason));
    }
  }
}
