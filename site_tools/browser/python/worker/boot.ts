/** Starts Pyodide inside a worker from bytes, with no request of its own. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { PythonPart } from "../protocol";
import { FOLDER, filesOf, type LaterParts, layOut } from "./parts";

type Parts = (name: PythonPart) => Promise<ArrayBuffer>;

export async function boot(part: Parts, later: LaterParts): Promise<PyodideAPI> {
  const files = async (name: PythonPart) => filesOf(new Uint8Array(await part(name)));
  const standard = files("stdlib");
  // Pyodide fetches only these two files. Real responses would copy them for nothing.
  self.fetch = (async (url: string | URL) => ({
    ok: true,
    arrayBuffer: async () =>
      String(url).endsWith(".wasm") ? part("wasm") : (await standard).get("library.zip"),
  })) as typeof fetch;
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    jsglobals: Object.create(null), // so that `import js` finds nothing
    async fsInit(FS) {
      FS.mkdirTree(FOLDER);
      layOut(FS, await standard);
      layOut(FS, await files("course"));
    },
  });
  layOut(pyodide.FS, await files("numpy"));
  pyodide.pyimport("sitecustomize").unpack = (file: string) => later.unpack(pyodide.FS, file);
  pyodide.pyimport("site_tools.host.start").finish(`${FOLDER}/data-index.json`);
  return pyodide;
}
