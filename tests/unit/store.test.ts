import assert from "node:assert/strict";
import { test } from "node:test";
import { attemptsIn, paperState } from "../../site_tools/browser/class/attempts";
import { rosterOf } from "../../site_tools/browser/class/roster";
import { mustAsk, setAside } from "../../site_tools/browser/work/guests";
import { dateOf, gathered, handedInAt } from "../../site_tools/browser/work/papers";
import { clearProfile } from "../../site_tools/browser/work/upgrade";
import { edited, othersOf, switched } from "../../site_tools/browser/work/versions";
import { Device, PAPER } from "./device";

const type = ({ store }: Device, id: string, text: string) =>
  store.change(id, (work) =>
    edited(work, { answer: [["code", text]], checked: false }, store.author),
  );
const old = (text: string, more = {}) => ({
  at: 50,
  answer: text ? [["text", text]] : [],
  checked: false,
  done: false,
  ...more,
});
const oldFile = (items: object) =>
  JSON.stringify({ format: "neural-networks-by-hand", version: 1, name: "", items });

test("an answer that was carried to another device and typed over leaves no stale copy", async () => {
  const [a, b] = [await new Device().load(), await new Device().load()];
  await type(a, "pad", "text1");
  await b.open(a.download());
  await type(b, "pad", "text2");
  const { updated, both } = await a.open(b.download());
  assert.deepEqual([[...a.texts], updated, both], [["text2"], 1, []]);
});

test("typing does not make an item grow", async () => {
  const device = await new Device().load();
  for (let key = 0; key < 500; key++) await type(device, "pad", `text${key}`);
  assert.ok(JSON.stringify(device.store.get("pad")).length < 250);
});

test("a file that does not fit changes nothing, and typing that did not fit is stored later", async () => {
  const [a, b] = [await new Device().load(), await new Device().load()];
  await a.store.use("Learner 1");
  for (let item = 0; item < 200; item++) await type(a, `item-${item}`, `text${item}`);
  b.room = 20_000;
  assert.equal((await b.open(a.download())).stored, false);
  assert.deepEqual([b.storage.size, b.texts.size, b.store.profiles], [0, 0, []]);
  b.room = 0;
  await type(b, "pad", "text-late");
  assert.equal(b.store.entries.canSave, false);
  b.room = Infinity;
  await type(b, "other", "text-later");
  assert.equal(b.store.entries.canSave, true);
  assert.deepEqual([...(await b.load()).texts].sort(), ["text-late", "text-later"]);
});

test("each course gets the work of format 1 once, and clearing one leaves the other", async () => {
  const device = new Device();
  device.storage = new Map([
    ["1/current", "Learner 1"],
    ["1/name/learner%201", "Learner 1"],
    ["1/work/learner%201/a", JSON.stringify(old("text-a"))],
    ["1/work//b", JSON.stringify(old("text-guest"))],
  ]);
  for (const course of ["/year11/", "/year12/"]) {
    assert.equal((await device.load(course)).store.profile, "Learner 1");
    assert.deepEqual([...device.texts], ["text-guest", "text-a"]);
  }
  await clearProfile(device.store, new Set(["a", "b"]));
  assert.deepEqual([...(await device.load("/year12/")).texts], ["text-guest"]);
  assert.equal((await device.load("/year11/")).store.get("a").versions[0].answer[0][1], "text-a");
  await clearProfile(device.store, new Set(["a", "b"]));
  assert.doesNotMatch([...device.storage].join(), /text-a|learner/i);

  device.storage.set("1/work//b", JSON.stringify(old("text-from-an-old-tab", { at: 60 })));
  assert.ok((await device.load("/year11/")).texts.has("text-from-an-old-tab"));
});

test("format 1's exams become whole sittings, in every state", async () => {
  const handed = { checked: true, first: [["text", "text-first"]] };
  const again = { ...handed, previous: [["text", "text-first"]] };
  for (const [work, state, marked] of [
    [old("text-draft"), "Not handed in", "text-draft"],
    [old("text-first", handed), "Handed in", "text-first"],
    [old("text-draft", { ...again, checked: false }), "Sitting again", "text-first"],
    [old("text-second", again), "Sat again", "text-second"],
    [old("text-second", { ...handed, previous: [], resat: true }), "Sat again", "text-second"],
  ]) {
    const device = await new Device().load();
    await device.open(oldFile({ q1: work, q2: work }));
    assert.deepEqual([...device.store.all().keys()], [PAPER.id]);
    assert.equal(paperState(device.store.get(PAPER.id)), state);
    assert.deepEqual(attemptsIn(device.store.all()).get("q2").answer, [["text", marked]]);
  }
});

test("sittings follow their questions to a renamed page", async () => {
  const device = await new Device().load();
  await device.open(oldFile({ q1: old("text1"), other: old("text2") }));
  const moved = gathered(device.store.all(), [{ id: "paper-new", questions: ["q1"] }]);
  assert.deepEqual([...moved.keys()], ["other", "paper-new"]);
});

test("a file cannot make its code count as checked here", async () => {
  const [a, b] = [await new Device().load(), await new Device().load()];
  await type(a, "pad", "text1");
  const file = JSON.parse(a.download());
  file.items.pad.passedHere = "text1";
  await b.open(JSON.stringify(file));
  await b.open(oldFile({ old: old("text2", { passed: "text2", imported: false }) }));
  assert.deepEqual(
    [b.store.get("pad").passedHere, b.store.get("old").passedHere],
    [undefined, undefined],
  );
});

test("the next Guest keeps what they typed before being asked, and nothing else", async () => {
  const device = await new Device().load();
  await type(device, "a", "text-first-a");
  await type(device, "b", "text-first-b");
  device.time += 60_000;
  assert.equal(mustAsk((await device.load("/course/", true)).store), false);
  device.time += 600_000;
  assert.equal(mustAsk((await device.load("/course/", true)).store), true);
  const early = { answer: [["code", "text-second"]], checked: false };
  await device.store.change("a", (work) => switched(work, early, device.store.author));
  assert.equal(othersOf(device.store.get("a")).length, 1);
  const name = await setAside(device.store);
  assert.deepEqual(device.download().match(/text-[\w-]+/g), ["text-second"]);
  assert.deepEqual(device.download(name).match(/text-[\w-]+/g), ["text-first-a", "text-first-b"]);
});

test("a long answer that goes at one stroke is kept, and one that is typed away is not", async () => {
  const [device, essay] = [await new Device().load(), "text ".repeat(20)];
  for (const text of [essay, "x", "xy"]) await type(device, "slip", text);
  assert.deepEqual([...device.texts], [essay]);
  for (let end = essay.length; end >= 0; end--) await type(device, "meant", essay.slice(0, end));
  assert.deepEqual(othersOf(device.store.get("meant")), []);
});

test("code that passed outlives an edit, and then a later pass on another device", async () => {
  const [a, b] = [await new Device().load(), await new Device().load()];
  for (const [device, code] of [
    [a, "text-a"],
    [b, "text-b"],
  ]) {
    await type(device, "relu", code);
    await device.store.change("relu", (work) => ({ ...work, passed: { at: device.time, code } }));
    b.time += 1000;
  }
  await type(a, "relu", "text-broken");
  await a.open(b.download());
  assert.deepEqual([...a.texts].sort(), ["text-a", "text-b", "text-broken"]);
});

const sitting = (text: string, handedIn?: number) => ({
  answer: [["q1/text", text], ...(handedIn ? [handedInAt(handedIn)] : [])],
  checked: Boolean(handedIn),
});

test("looking at an old paper changes neither its date nor the teacher's mark", async () => {
  const { store } = await new Device().load();
  for (const paper of [sitting("old", 1), sitting("new", 2), sitting("old", 1)]) {
    await store.change(PAPER.id, (work) => switched(work, paper, store.author));
  }
  assert.equal(dateOf(store.get(PAPER.id).versions[0]), 1);
  assert.deepEqual(attemptsIn(store.all()).get("q1").answer, [["text", "new"]]);
});

test("two files from one sitting are one learner, and a namesake is another", async () => {
  const [a, b, files] = [await new Device().load(), await new Device().load(), []];
  for (const [{ store }, paper] of [
    [a, sitting("half")],
    [a, sitting("all", 1)],
    [b, sitting("half")],
  ]) {
    await store.change(PAPER.id, (work) => edited(work, paper, store.author));
    files.push({ path: `${files.length}.json`, work: { name: "Learner 1", items: store.all() } });
  }
  assert.deepEqual(
    rosterOf(files).learners.map(({ file }) => file.path),
    ["1.json", "2.json"],
  );
});
