/** Shows who is working and how far they have got: in the header, the menu and the home page. */

import { make, siteRoot } from "../shared/site";
import { type OutlinePage, outline } from "./outline";
import { isUnanswered } from "./papers";
import { savedWork } from "./saved_work";
import { lastChanged } from "./versions";
import { GUEST } from "./work_format";

export interface Progress {
  title: string;
  href: string;
  done: number;
  total: number;
  /** How far it has got, in full and for the menu. */
  words: string;
  badge: string;
  /** What has been done in its extensions, if anything has. */
  extras: string;
  /** When it was last worked on, or 0. */
  at: number;
  /** The first item that is not done. */
  next?: string;
}

const WORK_PAGE = new URL("my-work.html", siteRoot).href;

export const progress = (): Progress[] =>
  outline()
    .filter(({ items }) => items.length)
    .map((page) => ({
      title: page.title,
      href: new URL(page.address, siteRoot).href,
      ...(page.paper ? examProgress(page.paper) : lessonProgress(page)),
    }));

function lessonProgress({ items, extras }: OutlinePage): Omit<Progress, "title" | "href"> {
  const isDone = (id: string) => savedWork.get(id)?.done;
  const [done, total] = [items.filter(isDone).length, items.length];
  const more = extras.filter(isDone).length;
  const count = done === total ? "✓" : `${done}/${total}`;
  return {
    done,
    total,
    words: `${done} of ${total}`,
    badge: [done && count, more && `+${more}`].filter(Boolean).join(" "),
    extras: more ? `Extensions: ${more} of ${extras.length} done` : "",
    at: Math.max(...[...items, ...extras].map((id) => lastChanged(savedWork.get(id)))),
    next: items.find((id) => !isDone(id)),
  };
}

/** An exam has marks, which its own page shows. Any other count would contradict them. */
function examProgress(paper: string): Omit<Progress, "title" | "href"> {
  const work = savedWork.get(paper);
  const done = Number(Boolean(work?.versions.some(({ checked }) => checked)));
  const begun = work?.versions.some(({ answer }) => !isUnanswered(answer));
  return {
    done,
    total: 1,
    words: done ? "Handed in" : begun ? "Started" : "Not sat",
    badge: done ? "✓" : "",
    extras: "",
    at: lastChanged(work),
    next: done ? undefined : paper,
  };
}

export function showProgress(): void {
  const lessons = progress();
  showProfile();
  showCounts(lessons);
  showContinue(lessons);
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
    if (!lesson?.badge) continue;
    const title = [lesson.words, lesson.extras].filter(Boolean).join(". ");
    const count = () => make("span", { className: "nn-count", title }, lesson.badge);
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
