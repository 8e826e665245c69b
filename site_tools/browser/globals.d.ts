/** The script files of each asset, in order. Filled in by bundle/browser_code.py. */
declare const ASSETS: Record<import("./python/protocol").AssetName, string[]>;
/** The size of Python's download, in bytes. */
declare const BYTES: { first: number; later: number };

/** Material for MkDocs: fires for each page that it swaps in, which it never does on a disk. */
declare var document$: { subscribe(listener: () => void): void } | undefined;

/** Material's search index, once its script has loaded, and its way of reading storage. */
declare var __index: object | undefined;
declare function __md_get(key: "__palette"): { color?: import("./theme/palette").Colours } | null;

/** These two are only in Chromium. */
interface Navigator {
  connection?: { saveData?: boolean; effectiveType?: string };
}
interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
declare module "papaparse" {
  export function unparse(
    rows: (string | number)[][],
    options: { delimiter: string; quotes(cell: unknown): boolean },
  ): string;
}
declare module "iframe-worker/shim/index.js";

/** Set in a worker by python/worker/fast_product.ts. */
declare var useFastProduct: (pyodide: import("pyodide").PyodideAPI) => Promise<void>;
