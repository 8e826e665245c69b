/** Lays out the parts of bundle/python/parts.py where its sitecustomize.py looks for them. */

import type { PyodideAPI } from "pyodide";
import type { FromWorker } from "../protocol";
import { decoded } from "./brotli";
import { importScript } from "./classic_worker";

export const FOLDER = "/python";
type Files = Pick<PyodideAPI["FS"], "writeFile">;

/** The files of a `file_pack`. */
export function filesOf(pack: Uint8Array): Map<string, Uint8Array> {
  let end = pack.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, end)));
  return new Map(
    index.map(([name, size]) => {
      end += size;
      return [name, pack.subarray(end - size, end)];
    }),
  );
}

export function layOut(FS: Files, files: Map<string, Uint8Array>): void {
  for (const [name, content] of files) FS.writeFile(`${FOLDER}/${name}`, content, { canOwn: true });
}

/** Parts that stay packed until something in them is imported. */
export class LaterParts {
  readonly held = new Map<string, string>();
  /** A part that could not be had. Python may hide that, and go on to a wrong result. */
  lacking?: string;
  decoder!: ArrayBuffer;
  home?: string;

  unpack(FS: Files, file: string): void {
    const piece = this.held.get(file) ?? this.fetched(file);
    this.held.delete(file);
    layOut(FS, filesOf(decoded([piece], this.decoder)));
  }

  /** An import cannot wait for the page, so this blocks. */
  private fetched(file: string): string {
    const currentScript: { piece?: string } = {};
    Object.assign(self, { document: { currentScript } });
    try {
      if (this.home) importScript(new URL(file, this.home).href);
    } catch {
      // It then hands nothing over, like a file that was cut short.
    }
    Reflect.deleteProperty(self, "document");
    self.postMessage({ kind: "fetched", file } satisfies FromWorker);
    if (currentScript.piece) return currentScript.piece;
    this.lacking = file;
    throw new Error(`${file} could not be fetched.`);
  }
}
