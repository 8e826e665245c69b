// Usage: node in_pyodide.mjs NODE_MODULES FOLDER
// Runs FOLDER/job.py in Pyodide, for work that only the browser's own Python can do.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide/pyodide.mjs")));
// Left to itself, Pyodide reads its folder from a stack trace, and brackets in the path confuse it.
const indexURL = join(packages, "pyodide");
const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.pyimport("runpy").run_path("/job/job.py", undefined, "__main__");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
