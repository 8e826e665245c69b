/** Which files an update must fetch for a learner who has only part of the course. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { filesOf, type Release, successors } from "../../site_tools/browser/offline/release";

/** Each name ends with its version, as "name:1". That goes into an asset's name, as a hash would. */
function release(...names: string[]): Release {
  const files = names.map((each) => {
    const [name = "", version = ""] = each.split(":");
    const hash = version.repeat(16);
    const path = name.endsWith(".html") ? name : `assets/course/${name}.${hash}.js`;
    return [path, [hash, 1, 1]];
  });
  return {
    format: 1,
    version: "",
    name: "",
    titles: {},
    choices: { a: Object.fromEntries(files) },
  };
}

const LAST = release(
  ...["one.html:1", "two.html:1", "python-wasm-00:1", "python-neuron:1", "python-race:1"],
  ...["data-digits-00:1", "data-digits-rest-00:1"],
);

function assertFetches(held: string[], next: string[], wanted: string[]): void {
  const found = successors(filesOf(release(...held)), LAST, release(...next));
  assert.deepEqual(found, filesOf(release(...wanted)));
}

test("a changed page is fetched only if it was opened", () => {
  assertFetches(["one.html:1"], ["one.html:2", "two.html:2", "three.html:2"], ["one.html:2"]);
});

test("an asset that has grown is fetched in all its pieces, without its namesake", () => {
  const grown = ["data-digits-00:2", "data-digits-01:2"];
  assertFetches(["data-digits-00:1"], [...grown, "data-digits-rest-00:2"], grown);
});

test("changed Python brings any part that is new, and no unused part that has only changed", () => {
  const needed = ["python-neuron:2", "python-helper:2"];
  const next = ["python-wasm-00:1", ...needed, "python-race:2"];
  assertFetches(["python-wasm-00:1", "python-neuron:1"], next, needed);
  assertFetches(["python-wasm-00:1"], next, []);
});
