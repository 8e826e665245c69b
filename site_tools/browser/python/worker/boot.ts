/** Starts Pyodide inside a worker from bytes, with no request of its own. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { PythonPart } from "../protocol";

type Parts = (name: PythonPart) => Promise<ArrayBuffer>;

export async function boot(part: Parts): Promise<PyodideAPI> {
  // Pyodide fetches only these two files. Real responses would copy 17 MB for nothing.
  self.fetch = (async (url: string | URL) => ({
    ok: true,
    arrayBuffer: () => part(String(url).endsWith(".wasm") ? "wasm" : "stdlib"),
  })) as typeof fetch;
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule,
    jsglobals: Object.create(null), // so that `import js` finds nothing
  });
  const folder = `/lib/python${info.python.split(".", 2).join(".")}/site-packages`;
  for (const name of ["numpy", "course"] as const) {
    install(pyodide, new Uint8Array(await part(name)), folder);
  }
  pyodide.pyimport("numpy").destroy();
  pyodide.pyimport("site_tools.runtime.data").use_index_file(`${folder}/data-index.json`);
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return pyodide;
}

/** Unpack a `file_pack` from bundle/python/runtime.py. */
function install({ FS }: PyodideAPI, pack: Uint8Array, folder: string): void {
  let start = pack.indexOf(10) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  for (const [name, size] of index) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(start, start + size));
    start += size;
  }
}
