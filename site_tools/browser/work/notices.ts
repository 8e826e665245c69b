/** What any page may need to say about saved work. */

import { make } from "../shared/site";
import { downloadWork } from "./download";
import { KEEPS_WORK, whoseWork } from "./guest_question";
import { mustAsk } from "./guests";
import { isPromised, keptByPath } from "./keeping";
import { savedWork } from "./saved_work";

const article = () => document.querySelector(".md-content__inner");
const downloadButton = (className = "") =>
  make("button", { className, onclick: downloadWork }, "Download my work");

export function showNotices(): void {
  showCannotSave();
  showGuestQuestion();
  offerDownloadAtEnd();
}

/** Whether closing the page would lose work. */
export const workAtRisk = () =>
  Boolean(savedWork) &&
  !savedWork.entries.canSave &&
  [...savedWork.all().values()].some(({ unsent }) => unsent);

function showCannotSave(): void {
  const shown = document.querySelector(".nn-cannot-save");
  if (savedWork.entries.canSave) shown?.remove();
  if (savedWork.entries.canSave || shown) return;
  const words =
    "This browser cannot save your work: its storage is blocked or full. New answers will be lost when you leave this page.";
  const warning = make("div", { className: "nn-cannot-save" }, words, downloadButton());
  warning.setAttribute("role", "alert");
  document.querySelector(".md-header")?.append(warning);
}

function showGuestQuestion(): void {
  const shown = document.querySelector(".nn-whose-work");
  if (!mustAsk(savedWork)) shown?.remove();
  else if (!shown && document.querySelector(`${KEEPS_WORK}, nn-work, .nn-continue`)) {
    const answered = (outcome: string) => {
      if (!outcome) return;
      const notice = make("p", { className: "nn-notice", tabIndex: -1 }, outcome);
      article()?.prepend(notice);
      notice.focus();
    };
    article()?.prepend(
      make("div", { className: "nn-notice nn-whose-work" }, ...whoseWork(answered)),
    );
  }
}

async function offerDownloadAtEnd(): Promise<void> {
  const items = [...document.querySelectorAll(KEEPS_WORK)];
  const unsent = () => items.some(({ id }) => savedWork.get(id)?.unsent);
  const wanted = unsent() && !(await isPromised()) && unsent();
  const shown = document.querySelector(".nn-download-offer");
  if (!wanted) shown?.remove();
  else if (!shown && items[0]?.isConnected) {
    const risk = keptByPath
      ? "Firefox finds your work by this folder's address, which can change on a USB stick."
      : "This browser has not promised to keep your work, and may erase it.";
    article()?.append(
      make(
        "div",
        { className: "nn-notice nn-download-offer" },
        make("p", {}, make("strong", {}, "Keep a copy. "), risk),
        downloadButton("nn-button primary"),
      ),
    );
  }
}
