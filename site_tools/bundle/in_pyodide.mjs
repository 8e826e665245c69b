// Usage: node in_pyodide.mjs NODE_MODULES FOLDER
// Runs FOLDER/job.py in Pyodide, for work that only the browser's own Python can do.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.pyimport("runpy").run_path("/job/job.py", undefined, "__main__");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
