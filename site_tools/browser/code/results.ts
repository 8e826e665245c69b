/** What a run found, printed and plotted. Everything from the sandbox goes in as text. */

import { demoPython } from "../demo";
import { make } from "../site";
import type { Report, Series } from "./reports";

export function showResults({ details, output, series }: Report, results: HTMLElement): void {
  const facts = details.flatMap(([label, text]) => [
    make("dt", {}, label),
    make("dd", {}, make("code", {}, text)),
  ]);
  if (facts.length) results.append(make("dl", { className: "nn-facts" }, ...facts));
  if (output) {
    const printed = make("pre", { className: "nn-printed", tabIndex: 0 }, output);
    results.append(make("p", { className: "nn-kind" }, "Printed"), printed);
  }
  if (series.length) drawPlot(series, results.appendChild(make("div", {}, "Drawing…")));
}

async function drawPlot(series: Series[], holder: HTMLElement): Promise<void> {
  try {
    const module = "site_tools.demos._learner_plot";
    holder.innerHTML = await demoPython().call(module, "draw", [JSON.stringify(series)]);
  } catch {
    holder.textContent = "The plot could not be drawn. Run the code again.";
  }
}
