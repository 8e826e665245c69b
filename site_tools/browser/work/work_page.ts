/** `<nn-work>`: profiles, progress, and moving work to and from a file. */

import { field, listenToButtons, slot } from "../parts";
import { make } from "../site";
import { progress } from "./progress";
import { GUEST, savedWork } from "./saved_work";
import { exportWork, importWork, merge } from "./transfer";
import { FileError, tidyName } from "./work_format";

export class WorkElement extends HTMLElement {
  constructor() {
    super();
    listenToButtons(this, {
      use: ({ value }) => savedWork.use(value),
      export: exportWork,
      choose: () => field(this, "file").click(),
      finish: () => this.querySelector("dialog")?.showModal(),
      cancel: () => this.querySelector("dialog")?.close(),
      clear: () => this.clear(),
    });
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      this.addName();
    });
    this.addEventListener(
      "change",
      ({ target }) => target === field(this, "file") && this.import(),
    );
  }

  async connectedCallback(): Promise<void> {
    await savedWork.ready;
    if (!this.isConnected) return;
    savedWork.addEventListener("change", this.show);
    this.show();
  }

  disconnectedCallback(): void {
    savedWork.removeEventListener("change", this.show);
  }

  private show = (): void => {
    const { profile, profiles } = savedWork;
    const hadFocus = slot(this, "profiles").contains(document.activeElement);
    slot(this, "profiles").replaceChildren(
      ...[...profiles, GUEST].map((value) => {
        const className = value === profile ? "nn-button primary" : "nn-button";
        const button = make("button", { className, name: "use", value }, value || "Guest");
        button.setAttribute("aria-pressed", String(value === profile));
        return button;
      }),
    );
    if (hadFocus) this.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    slot(this, "owner").textContent = profile || "Guest";
    slot(this, "adopt").hidden = profile !== GUEST || savedWork.all().size === 0;
    slot(this, "progress").replaceChildren(
      ...progress().map(({ title, href, done, total }) =>
        make(
          "li",
          {},
          make("a", { href }, title),
          make("progress", { max: total, value: done, ariaHidden: "true" }),
          make("span", {}, `${done} of ${total}`),
        ),
      ),
    );
  };

  private addName(): void {
    const name = tidyName(field(this, "name").value);
    if (name === GUEST) return;
    const adopting = !slot(this, "adopt").hidden && field(this, "adopt").checked;
    savedWork.use(name.toLowerCase() === "guest" ? GUEST : name);
    if (adopting && savedWork.profile !== GUEST) {
      merge(savedWork.all(GUEST), savedWork.profile);
      // If the copy could not be stored, the original is all that there is.
      savedWork.settled().then(() => savedWork.canSave && savedWork.clear(GUEST));
    }
    field(this, "name").value = "";
  }

  private async import(): Promise<void> {
    const [file] = field(this, "file").files ?? [];
    if (!file) return;
    try {
      const { added, updated, kept, undo } = await importWork(file);
      const onclick = () => {
        undo();
        this.say("status", "The import was undone.");
      };
      this.say(
        "status",
        `Opened as ${savedWork.profile || "Guest"}. New answers: ${added}. Replaced by a newer one from the file: ${updated}. Kept, because this device's is newer: ${kept}. `,
        make("button", { className: "nn-button", onclick }, "Undo"),
      );
    } catch (error) {
      const reason = error instanceof FileError ? error.message : "It could not be read.";
      this.say("alert", `${file.name} was not opened. ${reason} Nothing here has changed.`);
    }
    field(this, "file").value = "";
  }

  private clear(): void {
    const name = savedWork.profile || "Guest";
    savedWork.clear(savedWork.profile);
    this.querySelector("dialog")?.close();
    this.say("status", `${name}'s work has been removed from this device.`);
  }

  private say(role: "status" | "alert", ...content: (string | Node)[]): void {
    for (const each of this.querySelectorAll("[role=status], [role=alert]")) {
      each.replaceChildren(...(each.getAttribute("role") === role ? content : []));
    }
  }
}
