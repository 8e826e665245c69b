/** Each check really does something that a lesson does, and says in plain words how it went. */

import { FROM_THE_HOST } from "../offline/messages";
import type { Python } from "../python/python";
import { FORBIDDEN, isForbidden } from "../python/workers";
import type { Lent } from "../shared/on_demand";
import { browserLacks, make, onDisk, siteRoot } from "../shared/site";
import { causeOf, firstFew, percent } from "../shared/words";
import { saving } from "./saving";

export interface Finding {
  verdict: "pass" | "note" | "fail" | "skipped";
  words: string;
  advice?: string;
}

export interface Trial extends Lent {
  say(progress: string): void;
  left: AbortSignal;
  /** Whether to fetch every data file, which is too much to ask of a shared connection. */
  everyFile: boolean;
  /** Left running by one check for the next. */
  python?: Python;
}

interface Speed {
  pace: number;
  lessonSeconds: number;
  accuracy: number;
}

const SPEED_CHECK = "site_tools.host.speed_check";
/** From outputs/site_folder.py. */
const FILE_LIST = "files.js";
const TRAINING_SECONDS = 2;
const SLOW_START_SECONDS = 20;
const SLOW_LESSON_SECONDS = 20;
const NEWER_BROWSER = "Use Chrome or Edge 112, Firefox 121, Safari 16.4, or anything newer.";
const GET_THE_FILES = onDisk
  ? "Copy or unzip the whole course folder again."
  : "Check the connection, and ask whether a web filter blocks large scripts. Or use a copy on a USB stick.";
const NEEDS_PYTHON: Finding = { verdict: "skipped", words: "This needs Python." };

const secondsSince = (start: number) => (performance.now() - start) / 1000;

async function browser(): Promise<Finding> {
  if (browserLacks) {
    const words = `It has no ${browserLacks}, so figures will be still pictures and code will not run.`;
    const advice = `${NEWER_BROWSER} If it is newer already, ask whether a security setting has switched this off.`;
    return { verdict: "fail", words, advice };
  }
  const looks = {
    formulas: "MathMLElement" in window,
    "the layout of figures": CSS.supports("container-type: inline-size"),
    "some colours": CSS.supports("color: color-mix(in srgb, red, blue)"),
    "chosen answers": CSS.supports("selector(:has(a))"),
  };
  const spoilt = Object.entries(looks).flatMap(([part, fine]) => (fine ? [] : part));
  if (!spoilt.length) return { verdict: "pass", words: "It has all that the course uses." };
  const words = `It can run the course, but these will not look right: ${spoilt.join(", ")}.`;
  return { verdict: "note", words, advice: "Update the browser." };
}

async function python(trial: Trial): Promise<Finding> {
  if (browserLacks) return { verdict: "skipped", words: "This needs a browser that can run it." };
  const [start, started] = [performance.now(), trial.newPython()];
  started.onProgress = () =>
    trial.say(started.progress < 1 ? `Loading ${percent(started.progress)}` : "Starting…");
  trial.left.addEventListener("abort", () => started.stop(new Error("The check is over.")));
  try {
    await started.ready;
  } catch (error) {
    if (isForbidden(error)) return { verdict: "fail", words: FORBIDDEN };
    const missing = error instanceof trial.DownloadError;
    const cause = missing ? `${causeOf(error)} is missing or cut short` : causeOf(error);
    return {
      verdict: "fail",
      words: `It did not start (${cause}). Figures will be still pictures.`,
      advice: missing ? GET_THE_FILES : "Close other tabs and check again, or try another browser.",
    };
  } finally {
    started.onProgress = () => {};
  }
  trial.python = started;
  const seconds = secondsSince(start);
  const words = `It started in ${seconds.toFixed(1)} seconds, with any download.`;
  if (seconds < SLOW_START_SECONDS) return { verdict: "pass", words };
  const advice =
    "Check again. If that is quick, the connection is the cause: open a lesson before the class starts, or use a copy on a USB stick.";
  return { verdict: "note", words: `${words} Learners will wait for the figures.`, advice };
}

async function training({ python, say, DownloadError }: Trial): Promise<Finding> {
  if (!python) return NEEDS_PYTHON;
  try {
    const needs = JSON.parse(await python.call(SPEED_CHECK, "needs", []));
    await python.provide(needs, (share) => say(`Loading digits ${percent(share)}`));
    say("Training…");
    const speed: Speed = JSON.parse(await python.call(SPEED_CHECK, "measure", [TRAINING_SECONDS]));
    const pace = Number(speed.pace.toPrecision(2)).toLocaleString("en-GB");
    const words = `A network studied ${pace} digits a second, then read ${Math.round(speed.accuracy)}% of new ones. At that speed, lesson 10’s first run has about ${Math.ceil(speed.lessonSeconds)} seconds of training.`;
    if (speed.lessonSeconds < SLOW_LESSON_SECONDS) return { verdict: "pass", words };
    const advice =
      "That is slow. Plug in the charger and close other programs, or show the long runs on a quicker computer.";
    return { verdict: "note", words, advice };
  } catch (error) {
    const missing = error instanceof DownloadError;
    return {
      verdict: "fail",
      words: `${missing ? "The digits did not load" : "Training stopped"} (${causeOf(error)}). Lesson 10’s figures will not work.`,
      advice: missing ? GET_THE_FILES : "Close other tabs and check again.",
    };
  }
}

async function code({ runCode, say }: Trial): Promise<Finding> {
  if (browserLacks) return NEEDS_PYTHON;
  const program = "import numpy as np\nprint(np.array([1, 2, 3]) @ np.array([4, 5, 6]))";
  const request = { name: "", sources: {}, code: program, own: {}, check: false };
  const start = performance.now();
  const { output, message } = await runCode(request, 5, (progress) =>
    say(progress === "running" ? "Running…" : "Starting a second Python…"),
  );
  if (output.trim() === "32") {
    const seconds = secondsSince(start).toFixed(1);
    return { verdict: "pass", words: `A short program ran in the sandbox, in ${seconds} seconds.` };
  }
  return {
    verdict: "fail",
    words: `Exercises will not run. An exercise would say: “${message}”`,
    advice:
      "If Python passed above, close other tabs, and ask whether an extension blocks frames. The exam route needs no code.",
  };
}

/** A page on a disk may not read a file, but it can find out whether one is there. */
function isThere(file: string): Promise<boolean> {
  const href = new URL(file.split("/").map(encodeURIComponent).join("/"), siteRoot).href;
  if (!onDisk)
    return fetch(href, { method: "HEAD", cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    );
  return new Promise((resolve) => {
    // The query makes it look again, and not answer from memory.
    const link = make("link", { rel: "preload", as: "script", href: `${href}?${Date.now()}` });
    link.onload = link.onerror = (event) => {
      link.remove();
      resolve((event as Event).type === "load");
    };
    document.head.append(link);
  });
}

const hostAnswers = () =>
  fetch(siteRoot, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);

async function files({ assets, load, say, everyFile, left }: Trial): Promise<Finding> {
  const listed = (await load(FILE_LIST).catch(() => undefined)) as string[] | undefined;
  if (!listed && !onDisk && !(await hostAnswers())) {
    const words = "The website cannot be reached, so its files were not checked.";
    return { verdict: "note", words, advice: "Connect, and check again." };
  }
  const scripts = new Map(
    Object.entries(assets).flatMap(([name, pieces]) =>
      pieces.map((piece) => [`assets/course/${piece}`, everyFile || !name.startsWith("data/")]),
    ),
  );
  // What this device has kept says nothing of what the host would send to another.
  const query = !onDisk && navigator.serviceWorker?.controller ? `?${FROM_THE_HOST}` : "";
  const isWhole = (file: string) => load(`../../${file}${query}`).catch(() => false);
  const [wanted, missing] = [listed ?? [...scripts.keys()], listed ? [] : [FILE_LIST]];
  for (const [index, file] of wanted.entries()) {
    if (left.aborted) break;
    say(`File ${index + 1} of ${wanted.length}`);
    const good = scripts.get(file) ? isWhole(file) : isThere(file);
    if (!(await good)) missing.push(file);
  }
  if (missing.length) {
    const total = wanted.length + (listed ? 0 : 1);
    const words = `Missing or cut short: ${missing.length} of ${total} (${firstFew(missing)}). Whatever needs them will not work.`;
    return { verdict: "fail", words, advice: GET_THE_FILES };
  }
  const whole = everyFile
    ? "code and data are whole."
    : "code are whole. The large data files were not fetched.";
  return { verdict: "pass", words: `All ${wanted.length} files are there, and those of ${whole}` };
}

/** By the `data-check` of their rows in docs/teachers/check.md. */
export const CHECKS: Record<string, (trial: Trial) => Promise<Finding>> = {
  browser,
  saving,
  python,
  training,
  code,
  files,
};
