/** What lies behind the table: mistakes, written answers, and one learner's work. */

import { nodesOf, shown } from "../questions/shown_words";
import { make, siteRoot } from "../shared/site";
import { counted, dateAndTime } from "../shared/words";
import { type Reading, readAnswer } from "./answers";
import type { Course, Item, Lesson } from "./course";
import { inWords, type Result, resultOf, STATES, strangers, tried } from "./results";
import type { Learner } from "./roster";
import type { Tally } from "./tally";

const MISTAKES_SHOWN = 3;

type Content = (Node | string)[];

const note = (...content: Content) => make("p", { className: "nn-note" }, ...content);

/** Its content is made when it is first opened. */
function fold(title: Content, content: () => Node[]): HTMLElement {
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
  const asked = make("div", { className: "nn-asked" }, nodesOf(prompt));
  const article = make("article", { className: "nn-class-card" }, source, asked, ...content);
  article.dataset.id = id;
  return article;
}

export function mistakeCard({ item, answered, mistakes }: Tally): HTMLElement {
  const entry = ({ words, why, who }: Tally["mistakes"][0]) =>
    make(
      "div",
      { className: "nn-mistake" },
      make("p", {}, make("strong", {}, String(who.length)), make("small", {}, ` of ${answered}`)),
      make("p", { className: "what" }, ...shown(words)),
      ...(why ? [make("p", { className: "why" }, nodesOf(why))] : []),
      note(...who.flatMap(({ label }, index) => [index ? ", " : "", make("bdi", {}, label)])),
    );
  const rest = mistakes.slice(MISTAKES_SHOWN);
  const answer = () => [nodesOf(`${item.question?.answer}${item.question?.explanation}`)];
  const code = () => mistakes.flatMap(({ who }) => who.map((each) => learnerEntry(each, item)));
  return card(
    item,
    ...mistakes.slice(0, MISTAKES_SHOWN).map(entry),
    ...(mistakes.length ? [] : [note("There are no mistakes to show.")]),
    ...(rest.length ? [fold([counted(rest.length, "rarer mistake")], () => rest.map(entry))] : []),
    ...(item.question ? [fold(["The right answer"], answer)] : []),
    ...(!item.question && mistakes.length ? [fold(["Their code"], code)] : []),
  );
}

function shownAnswer({ question }: Item, { lines }: Reading): HTMLElement {
  const rows = lines.map((line) => make("div", { dir: "auto" }, ...shown(line)));
  return make("div", { className: question ? "nn-given" : "nn-given code" }, ...rows);
}

function verdict(result: Result, item: Item): Content {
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
    const { key, wording = {}, explanation = "" } = item.question ?? {};
    const rows = (key?.parts ?? []).map(({ key }) => make("li", {}, nodesOf(wording[key] ?? "")));
    return [nodesOf(explanation), make("ol", {}, ...rows)];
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
      make("div", { className: "nn-given" }, ...shown([answer.map(([, v]) => v).join("\n")])),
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
