/** An element whose work is kept under its id, for the current profile. */

import { askToKeep } from "./keeping";
import { type Choice, showOtherVersions } from "./other_versions";
import { savedWork, watchWork } from "./saved_work";
import { deleted, edited, NO_WORK, othersOf, portable, switched } from "./versions";
import type { Answer, Content, Version, Work } from "./work_format";

export abstract class SavedElement extends HTMLElement {
  protected connection?: AbortController;
  /** What is on show, as text, so that only a change made elsewhere redraws it. */
  private shown?: string;
  private saving = false;

  protected abstract show(content: Content | undefined): void;

  /** What was typed before saved work had loaded, if anything was. */
  protected abstract earlyInput(): Answer | undefined;

  /** A version as it is offered, or undefined if there is nothing in it. */
  protected abstract offer(version: Version): Choice | undefined;

  connectedCallback(): void {
    this.connection = new AbortController();
    watchWork(() => this.refresh(), this.connection.signal);
  }

  disconnectedCallback(): void {
    this.connection?.abort();
  }

  protected get work(): Work {
    return savedWork?.get(this.id) ?? NO_WORK;
  }

  protected get otherVersions(): Choice[] {
    return othersOf(this.work).flatMap((version) => this.offer(version) ?? []);
  }

  /** The learner has changed what is on show. `also` adds whatever else that changes. */
  protected save(content: Content, also: Partial<Work> = {}): void {
    this.update((work) => ({ ...edited(work, content, savedWork.author), ...also }));
  }

  /** Something else goes on show, and what was there is kept. */
  protected switchTo(content: Content): void {
    this.update((work) => switched(work, content, savedWork.author));
    this.show(this.work.versions[0]);
  }

  protected update(how: (work: Work) => Work): void {
    // Until then, a save could replace work that has not been shown yet.
    if (this.shown === undefined) return;
    this.saving = true;
    savedWork.change(this.id, how);
    this.saving = false;
    askToKeep();
  }

  protected find<T extends HTMLElement>(selector: string): T {
    return this.querySelector(selector) as T;
  }

  /** After every change to its work, wherever that was made. */
  protected showVersions(): void {
    showOtherVersions(
      this.find(":is(:scope, .nn-notices) > [data-slot=versions]"),
      this.otherVersions,
      {
        use: ({ answer, checked }) => this.switchTo({ answer, checked }),
        remove: (content) => this.update((work) => deleted(work, content)),
      },
    );
  }

  private refresh(): void {
    const now = JSON.stringify([savedWork.profile, portable(this.work)]);
    if (now === this.shown) return;
    const early = this.shown === undefined && this.earlyInput();
    this.shown = now;
    if (early) this.switchTo({ answer: early, checked: false });
    else if (!this.saving) this.show(this.work.versions[0]);
    this.showVersions();
  }
}
