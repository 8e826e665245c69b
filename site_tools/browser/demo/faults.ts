/** Why a figure stopped or did nothing, and what the learner can do about it. */

import { DownloadError } from "../python/assets";
import { PythonError } from "../python/python";
import { FORBIDDEN, isForbidden } from "../python/workers";
import { onDisk } from "../shared/site";
import { causeOf } from "../shared/words";

const notInThisCopy = ({ message }: DownloadError) =>
  `Part of the course is missing from this copy (${message}). Copy or unzip the whole folder, then retry.`;

/** For a figure that goes on, without the action that needed this. */
export const explainRefusal = (error: DownloadError) =>
  onDisk
    ? notInThisCopy(error)
    : "That needs a download, which did not arrive. Check your connection, then do it again.";

export function explain(error: Error): string {
  if (error instanceof DownloadError) {
    return onDisk
      ? notInThisCopy(error)
      : "The live figures did not finish downloading. Check your connection and retry. If that fails again, reload the page.";
  }
  if (isForbidden(error)) return FORBIDDEN;
  const cause = causeOf(error);
  return error instanceof PythonError
    ? `This figure has hit a fault (${cause}). Retry starts it again.`
    : `Python could not run in this browser (${cause}). Close other tabs and retry, or try a newer browser.`;
}
