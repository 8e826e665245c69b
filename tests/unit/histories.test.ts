/** Random histories on two devices whose clocks disagree. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { claim, mustAsk, setAside } from "../../site_tools/browser/work/guests";
import { takeFromGuest } from "../../site_tools/browser/work/joining";
import { SAT_AGAIN } from "../../site_tools/browser/work/papers";
import { edited, othersOf, switched } from "../../site_tools/browser/work/versions";
import { Device, PAPER } from "./device";

const ITEMS = ["scratchpad", "code-forward", "02-why"];
const NAMES = ["", "Learner 1", "LEARNER 1", "Learner 2"];

function generator(seed: number) {
  let state = seed * 7919 + 1;
  const below = (count: number) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  return { below, pick: <T>(things: T[]) => things[below(things.length)] };
}

async function play(seed: number) {
  const { below, pick } = generator(seed);
  const devices = [await new Device().load(), await new Device().load()];
  devices[1].time += pick([0, -86_400_000, 86_400_000]);
  const files: string[] = [];
  const typedOver = new Set<string>();
  const sittings = new Set([JSON.stringify({ answer: [SAT_AGAIN], checked: false })]);
  const undos = new Map<Device, { undo(): Promise<unknown>; brought: string[] }>();
  let count = 0;

  const shown = ({ store }: Device, id: string) => store.get(id)?.versions[0];
  const type = ({ store }: Device, id: string, content) =>
    store.change(id, (work) => edited(work, content, store.author));
  const show = ({ store }: Device, id: string, content) =>
    store.change(id, (work) => switched(work, content, store.author));
  const sit = (device: Device, content) => {
    sittings.add(JSON.stringify(content));
    return type(device, PAPER.id, content);
  };

  const moves: Record<string, (device: Device) => unknown> = {
    edit(device) {
      const id = pick(ITEMS);
      typedOver.add(shown(device, id)?.answer[0]?.[1]);
      return type(device, id, { answer: [["code", `text${count++}`]], checked: false });
    },
    check(device) {
      const id = pick(ITEMS);
      return type(device, id, { answer: shown(device, id)?.answer ?? [], checked: true });
    },
    hint: ({ store }) => store.change(pick(ITEMS), (w) => ({ ...w, hints: (w.hints ?? 0) + 1 })),
    reset: (device) => show(device, pick(ITEMS), { answer: [], checked: false }),
    bringBack(device) {
      const id = pick([...ITEMS, PAPER.id]);
      const work = device.store.get(id);
      const other = work && pick(othersOf(work));
      return other && show(device, id, { answer: other.answer, checked: other.checked });
    },
    answerExam(device) {
      const { answer = [], checked = false } = shown(device, PAPER.id) ?? {};
      if (checked) return show(device, PAPER.id, { answer: [SAT_AGAIN], checked: false });
      const field = `${pick(PAPER.questions)}/text`;
      typedOver.add(answer.find(([name]) => name === field)?.[1]);
      const rest = answer.filter(([name]) => name !== field);
      return sit(device, { answer: [...rest, [field, `text${count++}`]], checked });
    },
    handIn: (device) =>
      sit(device, { answer: shown(device, PAPER.id)?.answer ?? [], checked: true }),
    changeName: ({ store }) => store.use(pick(NAMES)),
    async takeFromGuest(device) {
      if (!device.store.profile) return;
      undos.set(device, { undo: (await takeFromGuest(device.store)).undo, brought: [] });
    },
    download: (device) => files.push(device.download()),
    async open(device) {
      if (!files.length) return;
      const [file, before] = [pick(files), device.texts];
      const { undo } = await device.open(file);
      undos.set(device, { undo, brought: [...device.texts].filter((text) => !before.has(text)) });
      const once = new Map(device.storage);
      const again = await device.open(file);
      assert.deepEqual(device.storage, once, "opening a file twice changed something");
      assert.deepEqual([again.added, again.updated, again.both], [0, 0, []]);
    },
    undo: (device) => undos.get(device)?.undo(),
    async comeBack(device) {
      device.time += pick([1000, 3_600_000]);
      undos.delete(device);
      await device.load("/course/", below(2) === 0);
    },
    answerWhose: ({ store }) =>
      mustAsk(store) && (below(2) ? setAside(store) : claim(store, false)),
  };

  const names = [...Object.keys(moves), "edit", "edit", "answerExam", "open", "open", "download"];
  for (let step = 0; step < 80; step++) {
    const [device, move] = [pick(devices), pick(names)];
    const before = device.texts;
    const sentBack = move === "undo" ? (undos.get(device)?.brought ?? []) : [];
    device.time += pick([0, 1, 5000, -20]);
    await moves[move](device);
    if (move === "undo") undos.delete(device);
    const after = device.texts;
    const lost = [...before].filter(
      (t) => !after.has(t) && !typedOver.has(t) && !sentBack.includes(t),
    );
    assert.deepEqual(lost, [], `lost by ${move}, at step ${step}`);
    for (const { answer, checked } of device.store.get(PAPER.id)?.versions ?? []) {
      assert.ok(sittings.has(JSON.stringify({ answer, checked })), "two sittings were mixed");
    }
  }

  const everywhere = new Set(devices.flatMap((device) => [...device.texts]));
  const written = Array.from({ length: count }, (_, index) => `text${index}`);
  assert.deepEqual(
    written.filter((text) => !everywhere.has(text) && !typedOver.has(text)),
    [],
  );
  return { files: files.map((file) => JSON.stringify({ ...JSON.parse(file), name: "" })), below };
}

for (let seed = 0; seed < 300; seed++) {
  test(`history ${seed} loses nothing, and its files open alike in any order`, async () => {
    const { files, below } = await play(seed);
    const shuffled = files.map((file) => ({ file, place: below(1000) }));
    shuffled.sort((a, b) => a.place - b.place);
    const results = [];
    for (const order of [files, files.toReversed(), shuffled.map(({ file }) => file)]) {
      const device = await new Device().load();
      for (const file of order) await device.open(file);
      results.push(device.download());
    }
    assert.equal(new Set(results).size, 1);
  });
}
