/** What lies behind the table: mistakes, written answers, and one learner's work. */

import { copied, type Words } from "../questions/answer_words";
import { make, siteRoot } from "../site";
import { counted, dateAndTime } from "../words";
import { type Mistake, type Reading, readAnswer } from "./answers";
import { type Course, copies, type Item, type Lesson } from "./course";
import { inWords, type Result, resultOf, STATES, type State, strangers, tried } from "./results";
import type { Learner } from "./roster";

const MISTAKES_SHOWN = 3;

export interface Tally {
  item: Item;
  /** How many learners have a first answer. */
  answered: number;
  /** The commonest first. */
  mistakes: (Mistake & { who: Learner[] })[];
}

const note = (...content: Words) => make("p", { className: "nn-note" }, ...content);
const partOf = ({ form }: Item, selector: string) =>
  copies(form?.querySelector(selector)?.childNodes);

/** Its content is made when it is first opened. */
function fold(title: Words, content: () => Node[]): HTMLElement {
  const details = make("details", { className: "nn-fold" }, make("summary", {}, ...title));
  details.addEventListener("toggle", () => details.append(make("div", {}, ...content())), {
    once: true,
  });
  return details;
}

function card(item: Item, ...content: Node[]): HTMLElement {
  const { id, number, lesson, prompt, marks } = item;
  // In a new tab, because a page that reloads forgets the files.
  const link = { href: new URL(`${lesson.address}#${id}`, siteRoot).href, target: "_blank" };
  const source = note(
    make("a", link, `${lesson.title}, question ${number}`),
    marks ? ` · ${counted(marks, "mark")}` : "",
  );
  const asked = make("div", { className: "nn-asked" }, ...copies(prompt));
  const article = make("article", { className: "nn-class-card" }, source, asked, ...content);
  article.dataset.id = id;
  return article;
}

/** No code is run here, so this is all that can be said of it. */
const CODE_MISTAKES: Partial<Record<State, string>> = {
  wrong: "Checked code that failed, and has not passed yet",
  later: "Checked code that failed, and passed later",
};

function mistakesIn({ first, state }: Result, { form }: Item): Mistake[] {
  if (form) return first?.mistakes ?? [];
  const words = CODE_MISTAKES[state];
  return words ? [{ key: state, words: [words], why: null }] : [];
}

export function tallyOf(item: Item, learners: Learner[]): Tally {
  const [found, tally] = [new Map<string, Tally["mistakes"][0]>(), { item, answered: 0 }];
  for (const learner of learners) {
    const result = resultOf(learner, item);
    if (!result.first || result.state === "changed") continue;
    tally.answered++;
    for (const mistake of mistakesIn(result, item)) {
      if (!found.has(mistake.key)) found.set(mistake.key, { ...mistake, who: [] });
      found.get(mistake.key)?.who.push(learner);
    }
  }
  return { ...tally, mistakes: [...found.values()].sort((a, b) => b.who.length - a.who.length) };
}

export function mistakeCard({ item, answered, mistakes }: Tally): HTMLElement {
  const entry = ({ words, why, who }: Tally["mistakes"][0]) =>
    make(
      "div",
      { className: "nn-mistake" },
      make("p", {}, make("strong", {}, String(who.length)), make("small", {}, ` of ${answered}`)),
      make("p", { className: "what" }, ...copied(words)),
      ...(why ? [make("p", { className: "why" }, ...copies(why.childNodes))] : []),
      note(...who.flatMap(({ label }, index) => [index ? ", " : "", make("bdi", {}, label)])),
    );
  const rest = mistakes.slice(MISTAKES_SHOWN);
  const answer = () => [...partOf(item, ".nn-answer"), ...partOf(item, ".nn-explanation")];
  const code = () => mistakes.flatMap(({ who }) => who.map((each) => learnerEntry(each, item)));
  return card(
    item,
    ...mistakes.slice(0, MISTAKES_SHOWN).map(entry),
    ...(mistakes.length ? [] : [note("There are no mistakes to show.")]),
    ...(rest.length ? [fold([counted(rest.length, "rarer mistake")], () => rest.map(entry))] : []),
    ...(item.form ? [fold(["The right answer"], answer)] : []),
    ...(!item.form && mistakes.length ? [fold(["Their code"], code)] : []),
  );
}

function shownAnswer({ form }: Item, { lines }: Reading): HTMLElement {
  const rows = lines.map((line) => make("div", { dir: "auto" }, ...copied(line)));
  return make("div", { className: form ? "nn-given" : "nn-given code" }, ...rows);
}

function verdict(result: Result, item: Item): Words {
  const { state, latest, attempt } = result;
  const points = state === "written" ? (latest?.points ?? []) : [];
  return [
    make("span", { className: `nn-verdict ${state}` }, inWords(result, item)),
    points.length ? ` Ticked point${points.length > 1 ? "s" : ""} ${points.join(", ")}.` : "",
    attempt?.hints ? ` Opened ${counted(attempt.hints, "hint")}, counting the solution.` : "",
  ];
}

/** The first answer that was marked, and the latest if it is different. */
function answers({ first, latest, state, attempt }: Result, item: Item): Node[] {
  if (!latest || state === "untried" || (state === "changed" && item.kind !== "written")) return [];
  const [was, now] = [first && shownAnswer(item, first), shownAnswer(item, latest)];
  const others = (attempt?.others ?? []).flatMap((answer) => [
    note("Another version"),
    shownAnswer(item, readAnswer(item, answer)),
  ]);
  if (!was || was.isEqualNode(now)) return [now, ...others];
  const later = item.kind === "written" ? "After seeing the model answer" : "Latest answer";
  return [note("First answer"), was, note(later), now, ...others];
}

function learnerEntry(learner: Learner, item: Item): HTMLElement {
  const result = resultOf(learner, item);
  const name = make("strong", {}, make("bdi", {}, learner.label));
  const heading = make("p", {}, name, " ", ...verdict(result, item));
  return make("div", { className: "nn-entry" }, heading, ...answers(result, item));
}

export function writtenCard(item: Item, learners: Learner[]): HTMLElement {
  const writers = learners.filter((learner) => tried(learner, item));
  const scheme = () => {
    const model = [...(item.form?.querySelector(".nn-scheme")?.children ?? [])].slice(1, -2);
    const points = [...(item.form?.querySelectorAll(".nn-scheme li label > span") ?? [])];
    const rows = points.map((point) => make("li", {}, ...copies(point.childNodes)));
    return [...copies(model), make("ol", {}, ...rows)];
  };
  return card(
    item,
    fold(["Model answer and marking points"], scheme),
    writers.length
      ? fold([counted(writers.length, "answer")], () =>
          writers.map((each) => learnerEntry(each, item)),
        )
      : note("Nobody has answered this."),
  );
}

export function learnerCards(learner: Learner, lessons: Lesson[], course: Course): Node[] {
  const cardsOf = ({ items }: Lesson) =>
    items.map((item) => {
      const result = resultOf(learner, item);
      return card(item, make("p", {}, ...verdict(result, item)), ...answers(result, item));
    });
  const begun = (lesson: Lesson) => lesson.items.some((item) => tried(learner, item));
  const [only] = lessons.length === 1 ? lessons : [];
  const work = only
    ? cardsOf(only)
    : lessons.filter(begun).map((lesson) => fold([lesson.title], () => cardsOf(lesson)));
  const others = strangers(learner, course);
  const raw = () =>
    others.flatMap(([id, { answer }]) => [
      note(id),
      make("div", { className: "nn-given" }, ...copied([answer.map(([, v]) => v).join("\n")])),
    ]);
  return [
    note(
      `From ${learner.file.path}. `,
      learner.at ? `Last worked on ${dateAndTime(learner.at)}.` : STATES.untried.words,
    ),
    ...work,
    ...(others.length ? [fold(["Questions that this copy does not have"], raw)] : []),
  ];
}
