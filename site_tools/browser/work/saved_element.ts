/** An element whose work is kept under its id, for the current profile. */

import { savedWork } from "./saved_work";
import type { Work } from "./work_format";

export abstract class SavedElement extends HTMLElement {
  /** What is on show, as text, so that only a change made elsewhere redraws it. */
  private shown?: string;
  private restored = false;

  protected abstract show(work: Work | undefined): void;

  /** Keep what was typed before saved work had loaded, and say whether there was any. */
  protected abstract keepEarlyInput(): boolean;

  async connectedCallback(): Promise<void> {
    await savedWork.ready;
    if (!this.isConnected) return;
    savedWork.addEventListener("change", this.refresh);
    this.restored = true;
    if (this.work || !this.keepEarlyInput()) this.refresh();
  }

  disconnectedCallback(): void {
    savedWork.removeEventListener("change", this.refresh);
  }

  protected get work(): Work | undefined {
    return savedWork.get(this.id);
  }

  protected save(changes: Partial<Work>): void {
    // Until then, a save could replace work that has not been shown yet.
    if (!this.restored) return;
    const work = { answer: [], checked: false, done: false, ...this.work, ...changes };
    // A clock that has been set back must not make new work look old.
    work.at = Math.max(Date.now(), (this.work?.at ?? 0) + 1);
    this.shown = JSON.stringify([savedWork.profile, work]);
    savedWork.put(this.id, work as Work);
  }

  protected find<T extends HTMLElement>(selector: string): T {
    return this.querySelector(selector) as T;
  }

  private refresh = (): void => {
    const now = JSON.stringify([savedWork.profile, this.work]);
    if (now === this.shown) return;
    this.shown = now;
    this.show(this.work);
  };
}
