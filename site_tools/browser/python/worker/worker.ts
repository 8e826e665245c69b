/** The worker's end: collects the parts of Python, starts it, and answers calls. */

import "./classic_worker";
import type { PyodideAPI } from "pyodide";
import { FAST_PRODUCT, type FromWorker, type PythonPart, type ToWorker } from "../protocol";
import { boot } from "./boot";
import { limitMemory, limitTime } from "./limits";
import { LaterParts } from "./parts";

const post = (message: FromWorker) => self.postMessage(message);
const fail = (error: unknown) => post({ kind: "failed", reason: String(error) });

const arrived = new Map<PythonPart, ArrayBuffer>();
const awaited = new Map<PythonPart, (content: ArrayBuffer) => void>();
const later = new LaterParts();

async function part(name: PythonPart): Promise<ArrayBuffer> {
  const content =
    arrived.get(name) ?? (await new Promise<ArrayBuffer>((got) => awaited.set(name, got)));
  arrived.delete(name);
  return content;
}

let pyodide: PyodideAPI;
const modules = new Map<string, ReturnType<PyodideAPI["pyimport"]>>();

function answer(request: Extract<ToWorker, { kind: "call" }>): void {
  const { call, module, method, limits } = request;
  // Looked up first, because `pyodide.ffi` itself throws once Python has exited.
  const { PythonError } = pyodide.ffi;
  later.lacking = undefined;
  const reply = (message: FromWorker) =>
    post(later.lacking ? { kind: "lacks", call, file: later.lacking } : message);
  try {
    if (!modules.has(module)) modules.set(module, pyodide.pyimport(module));
    if (limits) {
      limitMemory(limits.bytes);
      limitTime(pyodide, limits.seconds);
    }
    const senders = Array.from(
      { length: request.channels ?? 0 },
      (_, channel) => (value: string) => post({ kind: "message", call, channel, value }),
    );
    const values = [...request.arguments, ...senders];
    reply({ kind: "result", call, value: modules.get(module)[method](...values) });
  } catch (error) {
    if (error instanceof PythonError) {
      reply({ kind: "raised", call, reason: error.message });
    } else fail(error);
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "call") return answer(data);
  if (data.kind === "file" && data.path === `/data/${FAST_PRODUCT}`) {
    new Function(new TextDecoder().decode(data.bytes))();
    return useFastProduct(pyodide).catch(fail); // it is done before the next message
  }
  if (data.kind === "file") {
    pyodide.FS.mkdirTree("/data");
    return pyodide.FS.writeFile(data.path, new Uint8Array(data.bytes));
  }
  if (data.kind === "decoder") [later.decoder, later.home] = [data.bytes, data.home];
  if (data.kind === "later") later.held.set(data.file, data.piece);
  if (data.kind !== "part") return;
  const deliver = awaited.get(data.name);
  awaited.delete(data.name);
  if (deliver) deliver(data.content);
  else arrived.set(data.name, data.content);
};

boot(part, later).then((started) => {
  pyodide = started;
  post({ kind: "ready" });
}, fail);
