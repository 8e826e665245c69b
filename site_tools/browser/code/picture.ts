/** A project's live picture. The sandbox gives numbers, and the demos' Python draws them. */

import { patchPanels } from "../demo/patch";
import { demoPython } from "../demo/session";
import type { Numbers } from "./reports";

export class Picture {
  private newest?: Numbers;
  private busy = false;
  private clearings = 0;
  private readonly blank: string;

  static within(element: Element): Picture | undefined {
    const grid = element.querySelector<HTMLElement>("[data-picture]");
    return grid ? new Picture(grid) : undefined;
  }

  private constructor(private grid: HTMLElement) {
    this.blank = grid.innerHTML;
  }

  clear(): void {
    this.clearings++;
    this.newest = undefined;
    this.grid.innerHTML = this.blank;
  }

  /** Numbers that arrive during a drawing wait, and only the newest of them are drawn. */
  async show(numbers: Numbers): Promise<void> {
    this.newest = numbers;
    if (this.busy) return;
    this.busy = true;
    while (this.newest !== undefined) {
      const values = JSON.stringify(this.newest);
      this.newest = undefined;
      await this.draw(values);
    }
    this.busy = false;
  }

  private async draw(values: string): Promise<void> {
    const { grid, clearings } = this;
    const reply = await demoPython()
      .call(grid.dataset.picture ?? "", "draw", [values])
      .catch(() => undefined);
    if (clearings !== this.clearings) return;
    if (reply === undefined) {
      grid.textContent = "The picture could not be drawn. Run the code again.";
      return;
    }
    const panels = JSON.parse(reply);
    patchPanels(grid, { order: Object.keys(panels), panels }, () => false);
  }
}
