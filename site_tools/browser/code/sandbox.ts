/** Runs learners' code in a Python of its own, and trusts nothing that comes back. */

import { DownloadError } from "../python/assets";
import { agreeTo, bytesToAskFor, mayHaveToAsk } from "../python/consent";
import { FAST_PRODUCT, type Limits } from "../python/protocol";
import { Python } from "../python/python";
import { FORBIDDEN, isForbidden, walledOff } from "../python/workers";
import { browserLacks } from "../shared/site";
import { megabytes } from "../shared/words";
import { onNewTurn } from "../work/saved_work";
import {
  checkedNumbers,
  checkedReport,
  checkedText,
  MOST_PRINTED,
  type Numbers,
  type Report,
} from "./reports";

const GRADER = "site_tools.runtime.grading.grader";
const SCRIPT = "site_tools.runtime.grading.script";
const SCRIPT_SECONDS = 10;
const MEMORY_BYTES = 380e6;
/** The deadline cannot break into one long numpy call. After this, the worker is ended. */
const GRACE_SECONDS = 3;
const DOUBLE_CLICK_MS = 500;

export interface Request {
  /** The function asked for, or "" in a scratchpad or a project. */
  name: string;
  sources: Record<string, string>;
  code: string;
  /** The learner's code for the earlier exercises that they have passed. */
  own: Record<string, string>;
  check: boolean;
  /** From markup/project.py. Only Python looks inside it. */
  project?: unknown;
}

/** From 0 to 1 while Python loads, and then "running". */
export type OnProgress = (progress: number | "running") => void;

interface Listeners {
  /** Gets each set of numbers that a project shows as it runs. */
  onShown?(numbers: Numbers): void;
  onPrinted?(text: string): void;
}

class Stopped extends Error {}
class Overran extends Error {}

let python: Python | undefined;
let running = false;
/** When the learner was told of the download. A double click is no answer. */
let toldAt: number | undefined;

export function stopRunning(): void {
  if (running) python?.stop(new Stopped("Stopped. Your code is still here."));
}

// Code can leave files and values behind in its Python.
onNewTurn(() => python?.stop(new Stopped("Stopped, because the name has changed.")));

export async function runCode(
  request: Request,
  seconds: number,
  onProgress: OnProgress,
  { onShown, onPrinted }: Listeners = {},
): Promise<Report> {
  let printed = "";
  const showing = (text: string) => onShown?.(checkedNumbers(text));
  const printing = (text: string) => {
    printed += checkedText(text);
    if (!text || printed.length > 2 * MOST_PRINTED) throw new Error("It printed too much.");
    onPrinted?.(text);
  };
  const report = await inSandbox(seconds, onProgress, async (sandbox, limits) => {
    const values = [JSON.stringify(request)];
    const reply = checkedReport(
      await sandbox.call(GRADER, "answer", values, limits, [showing, printing]),
    );
    printed = reply.output;
    return reply;
  });
  return { ...report, output: printed };
}

/** A project as one file of Python, or a report of why not. None of it is run. */
export function writeScript(request: Request, onProgress: OnProgress): Promise<string | Report> {
  return inSandbox(SCRIPT_SECONDS, onProgress, async (sandbox, limits) =>
    checkedText(await sandbox.call(SCRIPT, "write", [JSON.stringify(request)], limits)),
  );
}

/** One job at a time: a new one stops the last. */
async function inSandbox<Result>(
  seconds: number,
  onProgress: OnProgress,
  job: (sandbox: Python, limits: Limits) => Promise<Result>,
): Promise<Result | Report> {
  if (browserLacks) {
    return failure(new Stopped("This browser cannot run Python. The top of the page says why."));
  }
  if (!python && mayHaveToAsk("later")) {
    const bytes = await bytesToAskFor("first", "later");
    toldAt ??= performance.now();
    if (bytes && performance.now() - toldAt < DOUBLE_CLICK_MS) {
      const size = megabytes(bytes);
      return failure(
        new Stopped(`Running code needs a download of ${size}. To agree, press again.`),
      );
    }
    agreeTo("first", "later");
  }
  stopRunning();
  if (!python || python.stopped) python = new Python(walledOff);
  const mine = python;
  mine.onProgress = () => onProgress(mine.progress);
  running = true;
  let backstop: number | undefined;
  try {
    onProgress(mine.progress);
    await Promise.all([mine.ready, mine.provide([FAST_PRODUCT], () => {})]);
    onProgress("running");
    const tooLong =
      "Your code ran for too long, so it was stopped. Look for a loop that never ends.";
    backstop = window.setTimeout(
      () => mine.stop(new Overran(tooLong)),
      (seconds + GRACE_SECONDS) * 1000,
    );
    return await job(mine, { seconds, bytes: MEMORY_BYTES });
  } catch (error) {
    mine.stop(error as Error);
    return failure(error, backstop !== undefined);
  } finally {
    clearTimeout(backstop);
    if (python === mine) running = false;
  }
}

/** Only what went wrong once the code had `begun` can be the code's fault. */
function failure(error: unknown, begun = false): Report {
  const verdict = begun && !(error instanceof Stopped) ? "failed" : "stopped";
  return { verdict, message: explain(error), details: [], line: null, output: "", series: [] };
}

function explain(error: unknown): string {
  if (error instanceof Stopped || error instanceof Overran) return error.message;
  if (error instanceof DownloadError) {
    return "Python did not finish downloading. Check your connection, then try again.";
  }
  if (isForbidden(error)) return FORBIDDEN;
  return String(error).includes("KeyboardInterrupt")
    ? "Your code ran for too long, so it was stopped."
    : "Python had to stop. Your code is still here, and the next run starts afresh.";
}
