/** `<nn-check>`: runs the checks in turn, and shows what they find. */

import type { Mount } from "../shared/on_demand";
import { make, offerDownload, onDisk } from "../shared/site";
import { CHECKS, type Finding, type Trial } from "./checks";

const STATES = {
  waiting: { sign: "", tone: "muted", label: "Waiting" },
  running: { sign: "…", tone: "positive", label: "Checking" },
  pass: { sign: "✓", tone: "signal", label: "Pass" },
  note: { sign: "!", tone: "target", label: "Works, with a limit" },
  fail: { sign: "✗", tone: "negative", label: "Fails" },
  skipped: { sign: "–", tone: "muted", label: "Not tried" },
};

function show(row: HTMLElement, state: keyof typeof STATES, words = "", advice = ""): void {
  const { sign, tone, label } = STATES[state];
  Object.assign(row.dataset, { state, sign });
  row.className = `t-${tone}`;
  row.lastElementChild?.replaceChildren(
    make("b", {}, `${label}. `),
    words,
    ...(advice ? [make("span", { className: "nn-note" }, ` ${advice}`)] : []),
  );
}

function summary(rows: HTMLElement[]): string {
  const those = (state: string) =>
    rows
      .filter((row) => row.dataset.state === state)
      .map((row) => row.firstElementChild?.textContent)
      .join(", ");
  if (those("fail")) return `Part of the course will not work here. See: ${those("fail")}.`;
  if (those("note")) return `The course will work here, with limits. See: ${those("note")}.`;
  return "This computer is ready for the course.";
}

const mount: Mount = (element, left, lent) => {
  const find = <T extends HTMLElement>(selector: string) => element.querySelector(selector) as T;
  const rows = [...element.querySelectorAll<HTMLElement>("[data-check]")];
  const [start, report] = [find<HTMLButtonElement>("[name=start]"), find("[name=report]")];
  const [status, everyFile] = [find("[role=status]"), find<HTMLInputElement>("[name=every-file]")];

  async function checkAll(): Promise<void> {
    const trial: Trial = { ...lent, left, everyFile: everyFile.checked, say() {} };
    lent.agreeTo("first", "later"); // trying those downloads is part of what was asked for
    for (const row of rows) show(row, "waiting");
    for (const row of rows) {
      if (left.aborted) return;
      show(row, "running");
      trial.say = (progress) => {
        if (row.dataset.state === "running") show(row, "running", progress);
      };
      const finding = await CHECKS[row.dataset.check ?? ""]?.(trial).catch(
        (error): Finding => ({ verdict: "fail", words: `The check itself stopped (${error}).` }),
      );
      if (finding) show(row, finding.verdict, finding.words, finding.advice);
    }
    trial.python?.stop(new Error("The check is over."));
  }

  start.onclick = async () => {
    // Not `disabled`, which would take the keyboard's focus away.
    if (start.hasAttribute("aria-disabled")) return;
    start.setAttribute("aria-disabled", "true");
    report.hidden = true;
    status.textContent = "Checking. Keep this tab in front.";
    await checkAll();
    status.textContent = summary(rows);
    start.textContent = "Check again";
    start.removeAttribute("aria-disabled");
    report.hidden = false;
  };
  report.onclick = () => {
    const found = rows.map((row) => [...row.children].map((part) => part.textContent).join(": "));
    const lines = [status.textContent, ...found, location.href, navigator.userAgent, new Date()];
    offerDownload("computer-check.txt", `${lines.join("\n\n")}\n`);
  };
  // From a disk, reading every file costs nothing.
  everyFile.checked = onDisk;
  (everyFile.parentElement as HTMLElement).hidden = everyFile.checked;
  start.disabled = false;
};

Object.assign(document.currentScript as HTMLScriptElement, { piece: mount });
