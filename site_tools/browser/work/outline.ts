/** What outputs/outline.py tells every page about the course. */

import type { Paper } from "./papers";

export interface OutlinePage {
  address: string;
  title: string;
  /** The ids that count towards progress. */
  items: string[];
  /** The questions and exercises in its extensions. */
  extras: string[];
  /** Everything else that keeps work, such as a prediction. */
  others: string[];
  /** In an exam, the id that its sittings are kept under. */
  paper: string | null;
}

const data = () => document.getElementById("nn-outline")?.dataset ?? {};

export const courseId = () => data().course ?? "";
export const outline = (): OutlinePage[] => JSON.parse(data().lessons ?? "[]");
export const idsOn = ({ items, extras, others }: OutlinePage) => [...items, ...extras, ...others];

export const papers = (): Paper[] =>
  outline().flatMap((page) => (page.paper ? { id: page.paper, questions: idsOn(page) } : []));
