/** What a run found, printed and plotted. Everything from the sandbox goes in as text. */

import { demoPython } from "../demo/session";
import { make } from "../shared/site";
import type { Report, Series } from "./reports";

export function showResults({ details, output, series }: Report, results: HTMLElement): void {
  const facts = details.flatMap(([label, text]) => [
    make("dt", {}, label),
    make("dd", {}, make("code", {}, text)),
  ]);
  results.replaceChildren();
  if (facts.length) results.append(make("dl", { className: "nn-facts" }, ...facts));
  if (output) addPrinted(results).append(output);
  if (series.length) drawPlot(series, results.appendChild(make("div", {}, "Drawing…")));
}

function addPrinted(results: HTMLElement): HTMLElement {
  const printed = make("pre", { className: "nn-printed", tabIndex: 0 });
  results.append(make("p", { className: "nn-kind" }, "Printed"), printed);
  return printed;
}

/** Shows printing while the code is still running. A loop can print far faster than a page can paint. */
export function livePrinter(results: HTMLElement): (text: string) => void {
  let [printed, waiting] = [undefined as HTMLElement | undefined, ""];
  return (text) => {
    printed ??= addPrinted(results);
    if (!waiting) {
      requestAnimationFrame(() => {
        printed?.append(waiting);
        printed?.scrollTo(0, printed.scrollHeight);
        waiting = "";
      });
    }
    waiting += text;
  };
}

async function drawPlot(series: Series[], holder: HTMLElement): Promise<void> {
  try {
    const module = "site_tools.host.learner_plot";
    holder.innerHTML = await demoPython().call(module, "draw", [JSON.stringify(series)]);
  } catch {
    holder.textContent = "The plot could not be drawn. Run the code again.";
  }
}
