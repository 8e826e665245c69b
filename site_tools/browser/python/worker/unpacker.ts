/** A worker of its own unpacks Python's first parts, while the other is busy starting. */

import type { FromWorker, ToWorker } from "../protocol";
import { decoded } from "./brotli";

let decoder: ArrayBuffer;

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "decoder") decoder = data.bytes;
  if (data.kind !== "packed") return;
  const content = decoded(data.pieces, decoder).buffer;
  const part: FromWorker = { kind: "part", name: data.name, content };
  self.postMessage(part, { transfer: [content] });
};
