/** Marking and tabulating, with no page. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { readCourse } from "../../site_tools/browser/class/course";
import { measuresOf, resultOf } from "../../site_tools/browser/class/results";
import { rosterOf } from "../../site_tools/browser/class/roster";
import { tallyOf } from "../../site_tools/browser/class/tally";
import { belongsTo, mark, marksEarned } from "../../site_tools/browser/questions/marking";
import { sameAnswer } from "../../site_tools/browser/questions/typed_answers";

const parts = (rights: object) => Object.entries(rights).map(([key, right]) => ({ key, right }));
const KEYS = {
  choice: { parts: parts({ a: [], b: ["b"] }) },
  several: { parts: parts({ a: ["a"], b: ["b"], c: [] }) },
  match: { parts: parts({ a: ["x"], b: ["y"] }), values: { x: "X", y: "Y" } },
  order: { parts: parts({ b: ["1"], a: ["0"], c: ["2"] }) },
  blanks: { parts: [{ key: "g", right: ["weight"], slips: [["bias"]] }, ...parts({ h: ["0"] })] },
  number: { parts: [{ key: "number", right: ["0.75"], slips: [["0.25"]] }], tolerance: 0.01 },
  written: { parts: parts({ p: [], q: [] }) },
};
const keyOf = (kind: string) => ({ kind, ...KEYS[kind] });
const answer = (fields: string) =>
  fields
    .split("&")
    .filter(Boolean)
    .map((x) => x.split("="));

for (const [kind, fields, right, reasons] of [
  ["choice", "pick=b", true, ["b"]],
  ["choice", "pick=a", false, ["a"]],
  ["several", "pick=b&pick=a", true, []],
  ["several", "pick=a&pick=c", false, ["b", "c"]],
  ["match", "a=x&b=y", true, []],
  ["match", "a=x&b=x", false, ["b"]],
  ["order", "order=a&order=b&order=c", true, []],
  ["order", "order=a&order=c&order=b", false, ["c"]],
  ["order", "", false, ["b"]],
  ["blanks", "g=The Weights&h=0.0", true, []],
  ["blanks", "g=biases&h=1", false, ["g/0", "h"]],
  ["number", "number=3/4", true, []],
  ["number", "number=76%", true, []],
  ["number", "number=0,25", false, ["number/0"]],
  ["number", "number=0.75%", false, ["number"]],
  ["written", "text=So.&point=q", true, []],
  ["written", "text=So.", false, []],
]) {
  test(`${kind}: ${fields}`, () => {
    const marking = mark(keyOf(kind), answer(fields));
    assert.equal(marking.right, right);
    assert.deepEqual(
      marking.verdicts.flatMap(({ reason }) => reason ?? []),
      reasons,
    );
    assert.ok(belongsTo(keyOf(kind), answer(fields)));
  });
}

test("what is unfinished, or is about another question, is not marked", () => {
  for (const [kind, fields, belongs] of [
    ["choice", "", true],
    ["choice", "pick=gone", false],
    ["match", "a=x", true],
    ["match", "a=x&b=constructor", false],
    ["blanks", "gone=weight", false],
    ["number", "number=three", true],
    ["written", "text= &point=p", true],
  ]) {
    assert.equal(typeof mark(keyOf(kind), answer(fields)), "string", fields);
    assert.equal(belongsTo(keyOf(kind), answer(fields)), belongs, fields);
    assert.ok(!marksEarned(keyOf(kind), answer(fields)).includes(true));
  }
});

test("a gap forgives an ampersand and a stray apostrophe", () => {
  assert.ok(sameAnswer("weights & biases", "weights and biases") && sameAnswer("GPU’s", "GPUs"));
});

test("a class is tabulated by its first answers, with spellings of one slip counted together", () => {
  const question = { key: keyOf("number"), wording: {}, reasons: { "number/0": "Subtracted." } };
  const items = [{ id: "q", kind: "number", number: "1", counted: true, marks: 1, question }];
  const course = readCourse(JSON.stringify([{ title: "1", paper: "", items }]));
  const tries = [
    ["0.75", "0.75"],
    ["1/4", "0.75"],
    ["25%", "25%"],
    ["9", "9"],
  ];
  const files = tries.map(([first, last], at) => {
    const versions = [{ line: `${at}`, at: at + 1, answer: [["number", last]], checked: true }];
    const work = {
      versions,
      replaced: {},
      done: last === "0.75",
      first: { at, answer: [["number", first]] },
    };
    return { path: `${at}`, work: { name: `Learner ${at}`, items: new Map([["q", work]]) } };
  });
  const [{ learners }, item] = [rosterOf(files), course.items.get("q")];
  assert.deepEqual(
    learners.map((each) => resultOf(each, item).state),
    ["first", "later", "wrong", "wrong"],
  );
  assert.deepEqual(
    measuresOf(course.lessons).map(({ of }) => learners.map(of)),
    [
      [1, 1, 0, 0],
      [1, 0, 0, 0],
    ],
  );
  assert.deepEqual(
    tallyOf(item, learners).mistakes.map(({ words, why, who }) => [...words, why, who.length]),
    [
      ["Answered 0.25", "Subtracted.", 2],
      ["Answered 9", undefined, 1],
    ],
  );
});
