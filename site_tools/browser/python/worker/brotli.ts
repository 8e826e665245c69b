/** Undoes `as_brotli_scripts` of bundle/scripts.py. */

import { BrotliDecStream, BrotliStreamResultCode, initSync } from "brotli-dec-wasm/web";
import { fromBase64 } from "../bytes";

/** A browser moves to optimised code only between calls, so one long call would be slow. */
const STEP_BYTES = 1 << 17;

export function decoded(pieces: string[], decoder: ArrayBuffer): Uint8Array<ArrayBuffer> {
  initSync({ module: decoder });
  const stream = new BrotliDecStream();
  const steps: Uint8Array[] = [];
  for (let input of pieces.map(fromBase64)) {
    for (let more = true; more; ) {
      const step = stream.dec(input.subarray(0, STEP_BYTES), STEP_BYTES);
      steps.push(step.buf);
      input = input.subarray(step.input_offset);
      more = step.code === BrotliStreamResultCode.NeedsMoreOutput || input.length > 0;
      step.free();
    }
  }
  const whole = new Uint8Array(stream.total_out());
  stream.free();
  let filled = 0;
  for (const step of steps) {
    whole.set(step, filled);
    filled += step.length;
  }
  return whole;
}
