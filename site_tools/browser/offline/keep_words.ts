/** What the page for keeping the course says about each state of things. */

import { megabytes } from "../shared/words";
import type { ChoiceStatus, Fault, Status } from "./messages";
import { COURSE } from "./release";

export const OBSTACLES = {
  disk: "This copy is on a disk, so it already works with no network.",
  preview: "This is a preview of the course. Only a built and published copy can be kept.",
  insecure:
    "A browser keeps a site only if its address starts with https://, and this one does not. Ask your teacher for a copy on a USB stick.",
  browser:
    "This browser cannot keep the course. A private window, or a setting that blocks site data, can be the cause.",
  unlisted:
    "The course’s list of files did not arrive, so nothing can be kept yet. Check your connection.",
};

export type Stage = "offered" | "fetching" | "stopped" | "kept";

/** A little is not shown as nothing, and a number stays on the same line as its unit. */
const size = (bytes: number) => megabytes(Math.max(bytes, 100_000)).replace(" ", "\u00a0");

export function stageOf({ kept, chosen }: ChoiceStatus, { fault }: Status): Stage {
  if (kept) return "kept";
  if (!chosen) return "offered";
  return fault ? "stopped" : "fetching";
}

export function sizeWords({ bytes, arrived, room }: ChoiceStatus, stage: Stage): string {
  if (stage === "kept") return `Kept. It takes ${size(room)} on this device.`;
  if (stage !== "offered") return `${size(arrived)} of ${size(bytes)} is here.`;
  return arrived > bytes / 20
    ? `${size(bytes - arrived)} to download. The other ${size(arrived)} is here already.`
    : `${size(bytes - arrived)} to download.`;
}

/** For a screen reader too, so it changes only when the stage does. One line, so no button moves. */
export function summary(status: Status): string {
  const stages = status.choices.map((choice) => stageOf(choice, status));
  if (stages.includes("fetching")) return "Downloading. You may leave this page.";
  if (!status.choices.some(({ name, kept }) => name === COURSE && kept))
    return "The course is not kept yet.";
  return status.updateBytes !== undefined && status.working
    ? "A newer version is downloading. Until it is all here, you have the one that you kept."
    : "The course is on this device.";
}

export function faultWords({ kind, path }: Fault, { updateBytes, choices }: Status): string {
  const cause = {
    cut: "The connection dropped. What has arrived is safe, and the rest will follow when you are connected.",
    full: "There is no more room on this device. Free some space, then try again. Your saved work is safe.",
    host: `The website did not send one file as it should (${path}). Try again later, or tell your teacher.`,
  }[kind];
  return updateBytes && choices.some(({ kept }) => kept)
    ? `A newer version still needs ${size(updateBytes)}. The one that you kept still works. ${cause}`
    : cause;
}
