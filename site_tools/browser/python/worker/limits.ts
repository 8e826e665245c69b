/** Limits that a worker puts on learners' code. They need no special headers from the host. */

import type { PyodideAPI } from "pyodide";

const PAGE_BYTES = 65_536;
const SIGINT = 2;
const { grow } = WebAssembly.Memory.prototype;

/** Past this, Python raises MemoryError. Otherwise a phone would close the whole tab. */
export function limitMemory(bytes: number): void {
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > bytes)
      throw new RangeError("Too much memory");
    return grow.call(this, pages);
  };
}

/** Raises KeyboardInterrupt once. Pyodide polls index 0 of the buffer, so a getter will do. */
export function limitTime(pyodide: PyodideAPI, seconds: number): void {
  let deadline = performance.now() + seconds * 1000;
  const buffer = {
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = Number.POSITIVE_INFINITY;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(buffer as unknown as Int32Array);
}
