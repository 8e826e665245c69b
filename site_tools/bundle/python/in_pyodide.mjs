// Usage: node in_pyodide.mjs NODE_MODULES FOLDER [LIBRARY]
// Calls `run` in FOLDER/job.py, for work that only the browser's own Python can do.
// With LIBRARY, Python starts as it does in the browser, from the modules there and in FOLDER/modules.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [packages, folder, library] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(packages, "pyodide/pyodide.mjs")));
const asInTheBrowser = library && {
  stdLibURL: join(library, "library.zip"),
  async fsInit(FS) {
    FS.mkdir("/python");
    for (const from of [join(library, "modules"), join(folder, "modules")])
      for (const name of readdirSync(from))
        FS.writeFile(`/python/${name}`, readFileSync(join(from, name)));
  },
};
// Left to itself, Pyodide reads its folder from a stack trace, and brackets in the path confuse it.
const indexURL = join(packages, "pyodide");
const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" }, ...asInTheBrowser });
pyodide.mountNodeFS("/job", folder);
// The build's Python may be older, so the reply is in an old version of marshal's format.
const program = `
import marshal
job = {"__name__": "job"}
exec(open("/job/job.py", "rb").read(), job)
reply = job["run"](marshal.loads(open("/job/in", "rb").read()))
with open("/job/out", "wb") as out: out.write(marshal.dumps(reply, 2))
`;
try {
  pyodide.pyimport("builtins").exec(program, pyodide.toPy({}));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
