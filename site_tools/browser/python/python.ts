/** The page's end of a worker that runs Python. */

import { onDisk, pageScript } from "../shared/site";
import { DownloadError, download, fetchPiece } from "./assets";
import { unpacked } from "./bytes";
import type { AssetName, FromWorker, LaterParts, Limits, PythonPart } from "./protocol";
import { besideThePage, type RunningWorker, type Spawn } from "./workers";

/** In the order that the worker needs them. */
const PARTS: PythonPart[] = ["wasm", "stdlib", "course", "numpy"];
/** Pyodide hangs, rather than failing, when it cannot start. */
const START_LIMIT_MS = 120_000;

/** Python raised an exception, but is still running. */
export class PythonError extends Error {}

type Waiter<T> = { resolve(value: T): void; reject(error: Error): void };
type Listener = (text: string) => void;

export class Python {
  onProgress = () => {};
  stopped = false;
  readonly ready: Promise<void>;
  private started = false;
  private onBooted = () => {};
  private booted = new Promise<void>((resolve) => {
    this.onBooted = resolve;
  });
  private starting!: Waiter<void>;
  private worker?: RunningWorker;
  private unpacker?: RunningWorker;
  private files = { wanted: new Set<string>(), arrived: new Set<string>() };
  private given = new Set<string>();
  private running?: Promise<void>;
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

  /** How much has been downloaded, from 0 to 1. */
  get progress(): number {
    return this.files.arrived.size / this.files.wanted.size;
  }

  /** Fetch any of these parts that this Python does not have yet. */
  async prepare(name: LaterParts): Promise<void> {
    await Promise.all((ASSETS[name] ?? []).map(this.give, this));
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

  holds(dataFile: string): boolean {
    return this.dataFiles.has(dataFile);
  }

  /** Fetch any of these data files that this Python does not have yet. */
  async provide(names: string[], onProgress: (share: number) => void): Promise<void> {
    const missing = names.filter((name) => !this.holds(name));
    const total = missing.flatMap((name) => ASSETS[`data/${name}`]).length;
    let [arrived, failed] = [0, false];
    const onPiece = () => failed || onProgress(++arrived / total);
    if (total) onProgress(0);
    await Promise.all(
      missing.map(async (name) => {
        const pieces = await download(`data/${name}`, onPiece);
        await this.putFile(`/data/${name}`, await unpacked(pieces));
        this.dataFiles.add(name);
      }),
    ).catch((error) => {
      failed = true; // the other pieces are still arriving, but nothing now waits for them
      throw error;
    });
  }

  stop(reason: Error): void {
    this.stopped = true;
    clearTimeout(this.timer);
    this.worker?.stop();
    this.unpacker?.stop();
    for (const waiter of [this.starting, ...this.calls.values()]) waiter.reject(reason);
    this.calls.clear();
  }

  private async give(file: string): Promise<void> {
    const piece = await this.fetch(file);
    await this.running;
    if (!this.given.has(file)) this.worker?.send({ kind: "later", file, piece });
    this.given.add(file);
  }

  private async fetch(file: string): Promise<string> {
    this.files.wanted.add(file);
    const piece = await fetchPiece<string>(file).catch((error) => {
      this.files.wanted.delete(file);
      throw error;
    });
    this.files.arrived.add(file);
    if (!this.stopped) this.onProgress(); // or it would hide the reason for stopping
    return piece;
  }

  private async start(): Promise<void> {
    const pieces = (name: AssetName) => Promise.all((ASSETS[name] ?? []).map(this.fetch, this));
    const receive = (message: FromWorker) => this.receive(message);
    const [unpacker, worker] = [besideThePage(receive), this.spawn(receive)];
    [this.unpacker, this.worker] = [unpacker, worker];
    const fetchesForItself = this.spawn === besideThePage && !onDisk;
    const decoder = pieces("decoder").then(unpacked);
    const begin = async (each: RunningWorker, name: AssetName, home?: string) => {
      each.send((await pieces(name)).join(""));
      each.send({ kind: "decoder", bytes: await decoder, home });
    };
    const unpacking = begin(unpacker, "unpacker");
    this.running = begin(worker, "worker", fetchesForItself ? pageScript : undefined);
    const downloads = PARTS.map(pieces);
    const handOver = async () => {
      await unpacking;
      for (const [index, name] of PARTS.entries())
        unpacker.send({ kind: "packed", name, pieces: (await downloads[index]) ?? [] });
    };
    const rest = fetchesForItself || this.prepare("later");
    await Promise.all([decoder, this.running, ...downloads, handOver(), rest]);
    if (this.stopped) return;
    this.timer = window.setTimeout(
      () => this.stop(new Error("It took too long to start.")),
      START_LIMIT_MS,
    );
    await this.booted;
    clearTimeout(this.timer);
    unpacker.stop();
    this.started = true;
    this.starting.resolve();
  }

  private receive(message: FromWorker): void {
    if (message.kind === "ready") this.onBooted();
    else if (message.kind === "part")
      this.running?.then(
        () => this.worker?.send(message, [message.content]),
        () => {}, // `start` reports it
      );
    // A service worker may not have seen the worker's own request, and may have the file.
    else if (message.kind === "fetched" && ASSETS.later.includes(message.file))
      this.give(message.file).catch(() => {});
    else if (message.kind === "failed") this.stop(new Error(message.reason));
    else if (message.kind === "message") {
      try {
        this.calls.get(message.call)?.listeners[message.channel]?.(message.value);
      } catch (error) {
        this.stop(error as Error); // a listener has refused what it was sent
      }
    } else if ("call" in message) {
      const waiter = this.calls.get(message.call);
      this.calls.delete(message.call);
      if (message.kind === "result") waiter?.resolve(message.value);
      else if (message.kind === "lacks") waiter?.reject(new DownloadError(message.file));
      else waiter?.reject(new PythonError(message.reason));
    }
  }
}
