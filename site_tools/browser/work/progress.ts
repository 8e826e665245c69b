/** Shows who is working and how far they have got: in the header, the menu and the home page. */

import { make, siteRoot } from "../site";
import { GUEST, savedWork } from "./saved_work";
import { exportWork } from "./transfer";

/** From markup/outline.py. */
interface Lesson {
  address: string;
  title: string;
  items: string[];
}

export interface Progress {
  title: string;
  href: string;
  done: number;
  total: number;
  /** When it was last worked on, or 0. */
  at: number;
  /** The first item that is not done. */
  next?: string;
}

const WORK_PAGE = new URL("my-work.html", siteRoot).href;

export function progress(): Progress[] {
  const lessons: Lesson[] = JSON.parse(
    document.getElementById("nn-outline")?.dataset.lessons ?? "[]",
  );
  return lessons.map(({ address, title, items }) => {
    const works = items.map((id) => savedWork.get(id));
    return {
      title,
      href: new URL(address, siteRoot).href,
      done: works.filter((work) => work?.done).length,
      total: items.length,
      at: Math.max(...works.map((work) => work?.at ?? 0)),
      next: items.find((_, index) => !works[index]?.done),
    };
  });
}

export function showProgress(): void {
  const lessons = progress();
  showProfile();
  showCounts(lessons);
  showContinue(lessons);
  showWarning();
}

function showProfile(): void {
  const link =
    document.querySelector(".nn-profile") ??
    make("a", { className: "nn-profile", href: WORK_PAGE });
  const name = savedWork.profile === GUEST ? "My work" : savedWork.profile;
  link.classList.toggle("named", savedWork.profile !== GUEST);
  link.replaceChildren(make("span", {}, name));
  link.setAttribute("aria-label", name === "My work" ? name : `${name}: my work`);
  if (!link.isConnected) document.querySelector(".md-header__title")?.after(link);
}

function showCounts(lessons: Progress[]): void {
  for (const old of document.querySelectorAll(".nn-count")) old.remove();
  const links = document.querySelectorAll<HTMLAnchorElement>("a.md-nav__link, .grid.cards a");
  for (const link of links) {
    const lesson = lessons.find(({ href }) => href === link.href);
    if (!lesson?.done) continue;
    const finished = lesson.done === lesson.total;
    const count = () =>
      make(
        "span",
        { className: "nn-count", title: `${lesson.done} of ${lesson.total} done` },
        finished ? "✓" : `${lesson.done}/${lesson.total}`,
      );
    link.append(count());
    // On a phone, the open page is listed by a label in place of its link.
    const label = link.previousElementSibling;
    if (label?.matches("label")) label.querySelector(".md-ellipsis")?.after(count());
  }
}

function showContinue(lessons: Progress[]): void {
  const main = document.querySelector<HTMLAnchorElement>("a.nn-continue");
  if (!main) return;
  const routes = [...document.querySelectorAll(".nn-route")].map((route) => {
    const stops = [...route.querySelectorAll<HTMLAnchorElement>(".nn-pills a")];
    const own = lessons.filter(({ href }) => stops.some((stop) => stop.href === href));
    const next = nextOf(own);
    point(route.querySelector("a.nn-button"), next && [`Next: ${next.title}`, placeIn(next)]);
    return { next, holdsAllWork: lessons.every((each) => !each.at || own.includes(each)) };
  });
  const [next = nextOf(lessons), ...others] = routes
    .filter(({ holdsAllWork }) => holdsAllWork)
    .map((route) => route.next);
  // Where the routes part, only the learner knows which one they are on.
  if (others.some((other) => other !== next)) point(main, ["Continue your route", "#routes"]);
  else point(main, next && [`Continue with ${next.title}`, placeIn(next)]);
}

/** The first unfinished lesson, looking on from the one that was last worked on. */
function nextOf(lessons: Progress[]): Progress | undefined {
  const newest = Math.max(...lessons.map(({ at }) => at));
  const from = lessons.findIndex(({ at }) => at === newest);
  return newest > 0 ? [...lessons.slice(from), ...lessons].find(({ next }) => next) : undefined;
}

const placeIn = ({ at, href, next }: Progress) => (at ? `${href}#${next}` : href);

/** With no target, a link goes back to what the page gave it. */
function point(link: HTMLAnchorElement | null, target?: [words: string, href: string]): void {
  if (!link) return;
  link.dataset.start ??= JSON.stringify([link.textContent, link.href]);
  [link.textContent, link.href] = target ?? JSON.parse(link.dataset.start);
}

function showWarning(): void {
  if (savedWork.canSave || document.querySelector(".nn-cannot-save")) return;
  const warning = make(
    "div",
    { className: "nn-cannot-save" },
    "This browser cannot save your work: its storage is blocked or full. New answers will be lost when you leave this page.",
  );
  const download = make("button", { onclick: exportWork }, "Download my work");
  warning.setAttribute("role", "alert");
  warning.append(download);
  document.querySelector(".md-header")?.append(warning);
}
