/** `<nn-work>`: profiles, progress, and moving work to and from a file. */

import { field, listenToButtons, slot } from "../shared/parts";
import { make, siteRoot } from "../shared/site";
import { counted } from "../shared/words";
import { downloadWork } from "./download";
import { unclaimedUntil } from "./guests";
import { type Joined, joining, openFile, takeFromGuest } from "./joining";
import { askToKeep, keptByPath } from "./keeping";
import { idsOn, outline, papers } from "./outline";
import { answersIn } from "./papers";
import { type Progress, progress } from "./progress";
import { savedWork, watchWork, workLoaded } from "./saved_work";
import { clearProfile } from "./upgrade";
import { FileError, readWorkFile } from "./work_file";
import { GUEST, tidyName } from "./work_format";

const button = (label: string, onclick: () => void) =>
  make("button", { className: "nn-button", onclick }, label);
const offer = (words: string, ...buttons: HTMLElement[]) =>
  make("div", { className: "nn-notice" }, make("p", {}, words), ...buttons);

function progressRow({ title, href, done, total, words, extras }: Progress): HTMLElement {
  return make(
    "li",
    {},
    make("div", {}, make("a", { href }, title), extras && make("small", {}, extras)),
    make("progress", { max: total, value: done, ariaHidden: "true" }),
    make("span", {}, words),
  );
}

/** Links to the pages that have these items. */
function placesOf(ids: string[]): (Node | string)[] {
  return outline()
    .flatMap((page) => {
      const id = ids.find((each) => each === page.paper || idsOn(page).includes(each));
      return id
        ? make("a", { href: new URL(`${page.address}#${id}`, siteRoot).href }, page.title)
        : [];
    })
    .flatMap((link, index) => [index ? ", " : " Look in ", link]);
}

export class WorkElement extends HTMLElement {
  private connection?: AbortController;
  /** Made here, so that a teacher's own copy of the page needs no place for it. */
  private offers = make("div");

  constructor() {
    super();
    listenToButtons(this, {
      use: ({ value }) => {
        this.say("status");
        savedWork.use(value);
      },
      export: () => workLoaded.then(downloadWork),
      choose: () => field(this, "file").click(),
      finish: () => this.querySelector("dialog")?.showModal(),
      cancel: () => this.querySelector("dialog")?.close(),
      clear: () => this.clear(),
    });
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      workLoaded.then(() => this.addName());
    });
    this.addEventListener(
      "change",
      ({ target }) => target === field(this, "file") && this.import(),
    );
  }

  connectedCallback(): void {
    this.connection = new AbortController();
    watchWork(() => this.show(), this.connection.signal);
  }

  disconnectedCallback(): void {
    this.connection?.abort();
  }

  private show(): void {
    const { profile, profiles } = savedWork;
    const hadFocus = slot(this, "profiles").contains(document.activeElement);
    slot(this, "profiles").replaceChildren(
      ...[...profiles, GUEST].map((value) => {
        const className = value === profile ? "nn-button primary" : "nn-button";
        const choice = make("button", { className, name: "use", value }, value || "Guest");
        choice.setAttribute("aria-pressed", String(value === profile));
        return choice;
      }),
    );
    if (hadFocus) this.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    slot(this, "owner").textContent = profile || "Guest";
    // Work that nobody has claimed is offered afterwards, and never taken by default.
    slot(this, "adopt").hidden =
      profile !== GUEST || savedWork.all().size === 0 || unclaimedUntil(savedWork) > 0;
    slot(this, "progress").replaceChildren(...progress().map(progressRow));
    this.offers.replaceChildren(...this.otherWork());
    if (!this.offers.isConnected) this.querySelector("[role=alert]")?.after(this.offers);
  }

  /** Work in this browser that may be this learner's, and is not on show. */
  private otherWork(): HTMLElement[] {
    const { profile } = savedWork;
    const offers: HTMLElement[] = [];
    const unnamed = profile === GUEST ? [] : [...savedWork.all(GUEST).values()];
    const guests = unnamed.reduce((count, work) => count + answersIn(work), 0);
    if (guests) {
      const take = async () => this.report(`Added to ${profile}.`, await takeFromGuest(savedWork));
      const words = `This device also has ${counted(guests, "answer")} saved as Guest. Is that your work, ${profile}?`;
      offers.push(offer(words, button("Add it to mine", take)));
    }
    // A course that has moved to a new address starts with a new store.
    for (const other of savedWork.profiles.length || savedWork.all().size
      ? []
      : savedWork.neighbours) {
      const names = [GUEST, ...other.profiles].filter((name) => other.all(name).size);
      const copy = () =>
        savedWork.entries.write(
          names.flatMap((name) => [
            ...savedWork.toAdd(name),
            ...joining(savedWork, other.all(name), name).updates,
          ]),
        );
      const place = other.course.startsWith("/") ? `at ${other.course}` : "on a disk";
      const words = `Has the course moved? This browser has work from a copy of it ${place}.`;
      if (names.length) offers.push(offer(words, button("Copy that work here", copy)));
    }
    if (keptByPath && !savedWork.profiles.length && !savedWork.all().size) {
      const words =
        "Is your work missing? Firefox keeps it under this folder's address, which changes with a USB stick's drive letter. Open the file that you downloaded, or give the stick its old letter.";
      offers.push(offer(words));
    }
    return offers;
  }

  private async addName(): Promise<void> {
    const typed = tidyName(field(this, "name").value);
    if (typed === GUEST) return;
    const name = typed.toLowerCase() === "guest" ? GUEST : typed;
    const known = savedWork.known(name);
    const adopting = !slot(this, "adopt").hidden && field(this, "adopt").checked;
    field(this, "name").value = "";
    savedWork.use(name);
    if (known) {
      this.say(
        "status",
        `${known} is already on this device, so that work is now open. If that is someone else, add your name with an initial or a number.`,
      );
    } else this.say("status");
    if (known === undefined && adopting) await takeFromGuest(savedWork);
  }

  private async import(): Promise<void> {
    const [file] = field(this, "file").files ?? [];
    if (!file) return;
    try {
      const joined = await openFile(await workLoaded, await readWorkFile(file, papers()));
      this.report(`Opened as ${savedWork.profile || "Guest"}.`, joined);
      askToKeep();
    } catch (error) {
      const reason = error instanceof FileError ? error.message : "It could not be read.";
      this.say("alert", `${file.name} was not opened. ${reason} Nothing here has changed.`);
    }
    field(this, "file").value = "";
  }

  private report(opening: string, { added, updated, both, stored, undo }: Joined): void {
    if (!stored) {
      const outcome = savedWork.entries.canSave
        ? "Nothing here has changed. To make room, download and clear a name that has finished."
        : "It is open on this page only, so keep the file.";
      this.say("alert", `This browser has no room to store that work. ${outcome}`);
      return;
    }
    const counts = [
      `New answers: ${added}.`,
      updated ? `Brought up to date: ${updated}.` : "",
      both.length
        ? `Both versions are kept for ${counted(both.length, "answer")} that differed.`
        : "",
    ];
    const places = placesOf(both);
    this.say(
      "status",
      [opening, ...counts].filter(Boolean).join(" "),
      ...places,
      places.length ? ". " : " ",
      button("Undo", () => undo().then(() => this.say("status", "That was undone."))),
    );
  }

  private async clear(): Promise<void> {
    const name = savedWork.profile || "Guest";
    this.querySelector("dialog")?.close();
    await clearProfile(savedWork, new Set(outline().flatMap(idsOn)));
    this.say("status", `${name}'s work has been removed from this device.`);
  }

  private say(role: "status" | "alert", ...content: (string | Node)[]): void {
    for (const each of this.querySelectorAll("[role=status], [role=alert]")) {
      each.replaceChildren(...(each.getAttribute("role") === role ? content : []));
    }
    if (content.length) this.querySelector(`[role=${role}]`)?.scrollIntoView({ block: "nearest" });
  }
}
